// The lists beside the video. Each is a function of the film room's parts.

import { get } from "../api.js";
import { clock, who } from "../charts.js";
import { button, h, state } from "../dom.js";
import { OUTCOME_NAMES, ZONE_NAMES } from "../game.js";
import { personDialog } from "../parts/person_dialog.js";
import { shotDialog } from "../parts/shot_dialog.js";
import { teamMark } from "../parts/team.js";

const ROWS = 100;

/** A whole game has thousands of rows, so they are added as they are asked for. */
function growing(items, row) {
  const list = h("ul.rows"), more = button("Show more", add, { kind: "quiet" });
  function add() {
    list.append(...items.slice(list.children.length, list.children.length + ROWS).map(row));
    more.hidden = list.children.length === items.length;
  }
  add();
  return [list, more];
}

const moment = (data, time, title, team, words, action) =>
  button([h("time", clock(time)), h("span.grow", h("b", title), h("small", teamMark(data, team), words))], action, { kind: "row" });

export const shotOf = ({ shots }, event) => event.kind === "shot" && shots.find((shot) => Math.abs(shot.release_s - event.time) < 0.006);

export function reviewList({ game, player, watch }) {
  const { data } = game, doubtful = data.review.map((time) => data.shots.find((shot) => shot.release_s === time));
  if (!data.shots.length) return state("No shots were found", "If one was taken, pause at its release and press Add shot.");
  if (!doubtful.length) return state("Nothing left to review", "Every shot is sure or confirmed. Change any of them under Events.");
  return [h("p.note", "The least sure calls come first. Watch one, and say how it ended."), growing(doubtful, (shot) => {
    const { release_s, outcome, score } = shot, say = (outcome) => () => game.correct({ change_shot: { release_s, outcome } });
    const title = score === null ? OUTCOME_NAMES[outcome] : `${OUTCOME_NAMES[outcome]}? ${Math.round(100 * score)}% sure`;
    return h("li.doubt", moment(data, release_s, title, shot.team, `${game.name(shot.track_id)} · ${ZONE_NAMES[shot.zone]}`, () => watch(shot)),
      h("div.answers", button("● Made", say("made"), { kind: "made" }), button("✕ Missed", say("missed"), { kind: "missed" }),
        button("Edit", () => shotDialog(game, player, shot), { kind: "quiet" })));
  })];
}

export function eventList({ game, player, filter, timeline, jump }) {
  const { data } = game, events = (filter.kind === "action" ? timeline.actions : data.events).filter(filter.keeps);
  if (!events.length) return state("No events", data.events.length ? "Widen the filters under the video." : "Pause at a shot's release and press Add shot.");
  return growing(events, (event) => {
    const shot = shotOf(data, event), words = [who(data, event), event.note].filter(Boolean).join(" · ");
    return h("li", moment(data, event.time, event.title, event.team, words, () => jump(event.play, event)),
      shot && button("Edit", () => shotDialog(game, player, shot), { kind: "quiet" }));
  });
}

export function peopleList({ game, player }) {
  const people = player.frame?.tracks.toSorted((a, b) => (a.team ?? 2) - (b.team ?? 2)) ?? [];
  if (!people.length) return state("Nobody is in view", "Move to a moment with players in it.");
  return [h("p.note", "Those in view. A click on someone in the video edits them too."), h("ul.rows", people.map(({ track_id, team, role }) =>
    h("li", h("span.grow.name", teamMark(game.data, team), game.name(track_id, role)),
      track_id in game.data.players && h("a", { href: game.link("players", track_id) }, "Stats"),
      button("Edit", () => personDialog(game, track_id, player), { kind: "quiet", ariaLabel: `Edit ${game.name(track_id, role)}` }))))];
}

export async function historyList({ game }) {
  const { corrections } = await get(`jobs/${game.id}/corrections`), made = corrections.filter(({ edit }) => !edit.undo);
  if (!made.length) return state("No corrections yet", "What you and your staff change is listed here, and can be undone.");
  return growing(made.reverse(), ({ number, description, undone, created_at }) => {
    const undo = undone ? corrections.find((later) => later.edit.undo === number && !later.undone).number : number;
    const when = new Date(created_at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return h("li", h("span.grow", h(undone ? "s" : "span", description), h("small", `No. ${number} · ${when}`)),
      button(undone ? "Redo" : "Undo", () => game.correct({ undo }), { kind: "quiet" }));
  });
}
