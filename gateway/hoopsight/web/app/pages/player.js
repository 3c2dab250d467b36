// One player's game.

import { clock } from "../charts.js";
import { button, card, fill, h, select, state } from "../dom.js";
import { involves } from "../film/filter.js";
import { COLUMNS, distance, lineOf, speed } from "../parts/box_score.js";
import { heatCard, playIn, shotsCard } from "../parts/maps.js";
import { personDialog } from "../parts/person_dialog.js";
import { teamMark } from "../parts/team.js";

export function playerPage(game, signal, wanted) {
  const page = h("div.stack");
  game.follow(signal, () => {
    const { data } = game, scored = (each) => data.lines[each] ? data.lines[each].points ?? 0 : -1;
    const id = wanted in data.players ? wanted : game.roster.sort((a, b) => scored(b) - scored(a))[0];
    if (id === undefined) return fill(page, state("No players were found", "Try a video in which whole bodies are in view."));
    const { name, team, movement } = data.players[id], line = lineOf(data, [id]), heat = game.view("heat", { track_id: id });
    const events = data.events.filter((event) => involves(event, id)), play = playIn(game);
    const figures = COLUMNS.filter(([, , cell, optional]) => !optional || cell(line)).map(([, title, cell]) => [title, cell(line)]);
    const motion = movement && [["Tracked for", clock(movement.observed_s)], ["Distance", distance(movement.distance_m)],
      ["Mean speed", speed(movement.mean_speed_m_s)], ["Top speed", speed(movement.top_speed_m_s)], ["Sprints", movement.sprints]];
    const tiles = (pairs) => h("dl.tiles", pairs.map(([title, value]) => h("div", h("dt", title), h("dd", value))));
    const onchange = ({ target }) => (location.hash = game.link("players", target.value));
    fill(page,
      h("div.heading", h("h1", teamMark(data, team), name), h("span.note.grow", data.teams[team]?.name),
        select(game.playerOptions, id, { ariaLabel: "Player", onchange }),
        button("Find in the film", async () => play((await heat).first_s ?? 0)), button("Edit", () => personDialog(game, id))),
      tiles(figures), motion && tiles(motion),
      h("div.grid", shotsCard(game, events.filter(({ kind }) => kind === "shot")), heatCard(game, heat),
        card("Plays", events.length ? h("ul.rows.short", events.map((event) => h("li", button(
          [h("time", clock(event.time)), h("span.grow", h("b", event.title), h("small", [event.player !== id && game.name(event.player), event.note].filter(Boolean).join(" ")))],
          () => play(event.play), { kind: "row" })))) : state("No plays", "If this is part of another player's track, press Edit and merge them."))));
  });
  return page;
}
