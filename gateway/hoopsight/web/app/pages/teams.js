// The score, and each team's box score and charts.

import { passNetwork } from "../charts.js";
import { button, card, dialog, field, fill, h, state } from "../dom.js";
import { boxScore, lineOf, points } from "../parts/box_score.js";
import { heatCard, shotsCard } from "../parts/maps.js";
import { teamMark } from "../parts/team.js";

export function teamsPage(game, signal) {
  const page = h("div.stack");
  game.follow(signal, () => {
    const { data } = game, everyone = [...game.roster, ...(data.lines[-1] ? [-1] : [])];
    const members = (team) => everyone.filter((id) => (data.players[id]?.team ?? null) === team);
    const doubts = data.review.length;
    fill(page,
      data.teams.length > 0 && h("section.card.score", data.teams.map(({ name }, team) =>
        h("div", h("span.name", teamMark(data, team), name), h("strong", points(lineOf(data, members(team))))))),
      h("p.note", "Only what the camera saw. A make from an unknown zone has no points, and + marks that some are missing. ",
        doubts > 0 && h("a", { href: game.link("film") }, `Review ${doubts} unsure ${doubts > 1 ? "shots" : "shot"}.`)),
      everyone.length ? [...data.teams.keys(), null].map((team) => members(team).length > 0 && side(game, team, members(team)))
        : state("No players were found", "Try a video in which whole bodies are in view."));
  });
  return page;
}

function side(game, team, ids) {
  const { data } = game, name = data.teams[team]?.name ?? (data.teams.length ? "Team unknown" : "Players");
  const [shots, passes] = ["shot", "pass"].map((kind) => data.events.filter((event) => event.kind === kind && (event.team ?? null) === team));
  function rename() {
    const input = h("input", { value: name, maxLength: 255 });
    dialog("Name the team", field("Name", input), { Save: () => game.correct({ set_team: { team, name: input.value } }) });
  }
  const strays = team === null && data.teams.length > 0;
  return [
    h("section.card", h("div.heading", h("h2", teamMark(data, team), name), team !== null && button("Rename", rename, { kind: "quiet" })), boxScore(game, ids)),
    (!strays || shots.length > 0) && h("div.grid", shotsCard(game, shots), !strays && heatCard(game, game.view("heat", { team })),
      passes.length > 0 && card("Who passed to whom", h("div.chart", passNetwork(data, passes)))),
  ];
}
