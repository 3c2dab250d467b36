// Puts the charts on the report's page, for the chosen team or player.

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

function fill(id, wanted, ...nodes) {
  const place = document.getElementById(id);
  place.replaceChildren(...nodes.filter(Boolean));
  place.parentElement.hidden = !wanted;
}

function show() {
  const [what, id] = whose.value.split(" ");
  const events = game.events.filter((event) => !what || event[what] === Number(id) ||
    (what === "player" && event.other === Number(id) && !["shot", "rebound"].includes(event.kind)));
  const passes = events.filter((event) => event.kind === "pass");
  const networks = [...new Set(passes.map((pass) => pass.team))].sort()
    .map((team) => passNetwork(game, passes.filter((pass) => pass.team === team)));
  fill("shot-chart", events.some((event) => event.kind === "shot"), shotChart(game, events, play));
  fill("pass-map", passes.length, ...networks, passMap(game, events, play));
  fill("event-timeline", events.length, timeline(game, events, play));
  fill("event-list", events.length, html("table", events.map(row)));
}

game.teams.forEach((team, id) => whose.add(new Option(team.name, `team ${id}`)));
for (const [id, { name, team }] of Object.entries(game.players).sort(([, a], [, b]) => a.team - b.team)) {
  whose.add(new Option(team in game.teams ? `${name}, ${game.teams[team].name}` : name, `player ${id}`));
}
whose.onchange = show;
show();
