// Puts the charts on the report's page, for the chosen team or player.

const ROWS = 200;
const game = JSON.parse(document.getElementById("game").textContent);
const whose = document.getElementById("whose"), play = window.playFrom;

function html(tag, ...children) {
  const node = document.createElement(tag);
  for (const child of children.flat()) node.append(child);
  return node;
}

function row(event) {
  const when = html(play ? "button" : "span", (play ? "▶ " : "") + clock(event.time));
  if (play) when.onclick = () => play(event.play);
  const name = html("b", who(game, event));
  name.style.color = colour(game, event);
  return html("tr", [when, event.title, name, event.note ?? ""].map((cell) => html("td", cell)));
}

// A whole game has thousands of rows, so they are added as the reader scrolls.
function list(events) {
  const table = html("table"), place = document.getElementById("event-list");
  const more = () => table.append(...events.slice(table.rows.length, table.rows.length + ROWS).map(row));
  place.onscroll = () => place.scrollTop + 2 * place.clientHeight > place.scrollHeight && more();
  more();
  return table;
}

const byTeam = (events) => [...new Set(events.map((event) => event.team))].sort()
  .map((team) => events.filter((event) => event.team === team));

function fill(id, wanted, ...nodes) {
  const place = document.getElementById(id);
  place.replaceChildren(...nodes.filter(Boolean));
  place.parentElement.hidden = !wanted;
}

function show() {
  const [what, id] = whose.value.split(" ");
  const events = game.events.filter((event) => !what || event[what] === Number(id) ||
    (what === "player" && event.other === Number(id) && !["shot", "rebound"].includes(event.kind)));
  const [shots, passes] = ["shot", "pass"].map((kind) => events.filter((event) => event.kind === kind));
  fill("shot-chart", shots.length, ...byTeam(shots).map((own) => shotChart(game, own, play)));
  fill("pass-map", passes.length, ...byTeam(passes).map((own) => passNetwork(game, own)), passMap(game, passes, play));
  fill("event-timeline", events.length, timeline(game, events, play));
  fill("event-list", events.length, list(events));
}

game.teams.forEach((team, id) => whose.add(new Option(team.name, `team ${id}`)));
for (const [id, { name, team }] of Object.entries(game.players).sort(([, a], [, b]) => a.team - b.team)) {
  whose.add(new Option(team in game.teams ? `${name}, ${game.teams[team].name}` : name, `player ${id}`));
}
whose.onchange = show;
show();
