// The film room.

import { button, fill, h, toast } from "../dom.js";
import { SPEEDS, controls } from "../film/controls.js";
import { Filter } from "../film/filter.js";
import { shotOf } from "../film/lists.js";
import { miniMap } from "../film/mini_map.js";
import { panel } from "../film/panel.js";
import { Player } from "../film/player.js";
import { shortcuts } from "../film/shortcuts.js";
import { Timeline } from "../film/timeline.js";
import { personDialog } from "../parts/person_dialog.js";
import { shotDialog } from "../parts/shot_dialog.js";
import { teamMark } from "../parts/team.js";

const LAYERS = { boxes: "Boxes", names: "Names", skeletons: "Skeletons", ball: "Ball", map: "Map" };
const LEAD_S = 1.5, NEAR_S = 4;
const layers = new Set(["boxes", "names", "ball", "map"]);

export function filmPage(game, signal, start) {
  const player = new Player(game, signal, layers), filter = new Filter(game, signal), { video } = player;
  const slow = game.data.slow_motion, map = h("section.card.map");
  let current = null; // the event that was last jumped to

  const jump = (time, event) => ((current = event), player.seek(time), player.play());
  const watch = ({ release_s }) => jump(release_s - LEAD_S * slow, { kind: "shot", time: release_s });
  const timeline = new Timeline(player, filter, jump, signal);
  const addShot = () => shotDialog(game, player);
  const switches = Object.entries(LAYERS).map(([name, label], n) =>
    button(label, () => flip(n), { kind: "chip", ariaPressed: layers.has(name) }));

  function flip(n) {
    const name = Object.keys(LAYERS)[n];
    if (!layers.delete(name)) layers.add(name);
    switches[n].ariaPressed = layers.has(name);
    map.hidden = !layers.has("map");
    player.draw();
  }

  const near = (time) => Math.abs(time - player.time) < NEAR_S * slow;

  function skip(forward) {
    const events = game.data.events.filter(filter.keeps), from = current && near(current.time) ? current.time : player.time;
    const next = forward ? events.find(({ time }) => time > from) : events.findLast(({ time }) => time < from);
    if (next) jump(next.play, next);
  }

  /** The one that was jumped to, or else the nearest. */
  function withShot(action) {
    const apart = (shot) => Math.abs(shot.release_s - player.time);
    const shot = (current && near(current.time) && shotOf(game.data, current)) || game.data.shots.toSorted((a, b) => apart(a) - apart(b))[0];
    return shot && near(shot.release_s) ? action(shot) : toast("There is no shot here. Press A to add one.");
  }

  const help = shortcuts([
    [[" ", "k"], "Play or pause", player.toggle],
    [["ArrowLeft", "ArrowRight"], "One frame back or on", (n) => player.step(n ? 1 : -1)],
    [["j", "l"], "Five seconds back or on", (n) => player.seek(player.time + (n ? 5 : -5))],
    [["p", "n"], "Previous or next event", skip],
    [["-", "+"], "Slower or faster", (n) => (video.playbackRate = SPEEDS[SPEEDS.indexOf(video.playbackRate) + (n ? 1 : -1)] ?? video.playbackRate)],
    [["1", "2", "3", "4", "5"], Object.values(LAYERS).join(", "), flip],
    [["r"], "Watch the least sure shot", () => game.data.review.length && watch({ release_s: game.data.review[0] })],
    [["m", "x"], "This shot was made, or missed", (n) =>
      withShot(({ release_s }) => game.correct({ change_shot: { release_s, outcome: n ? "missed" : "made" } }))],
    [["e"], "Edit this shot", () => withShot((shot) => shotDialog(game, player, shot))],
    [["a"], "Add a shot here", addShot],
    [["u"], "Undo your last correction", game.undoMine],
  ], signal);

  player.chosen = filter.keepsPerson;
  filter.addEventListener("change", () => player.draw());
  player.addEventListener("frame", () => (game.time = player.time));
  player.canvas.onclick = (event) => {
    const [x, y] = player.pixel(event), off = (row) => Math.hypot(row.x1 + row.x2 - 2 * x, row.y1 + row.y2 - 2 * y);
    const [hit] = (player.frame?.tracks ?? []).filter((row) => x > row.x1 && x < row.x2 && y > row.y1 && y < row.y2).sort((a, b) => off(a) - off(b));
    if (hit) personDialog(game, hit.track_id, player);
    else player.toggle();
  };

  let mapping = new AbortController();
  const notes = h("div");
  game.follow(signal, () => {
    const { court, teams } = game.data;
    mapping.abort(), (mapping = new AbortController());
    fill(map, court ? [miniMap(player, mapping.signal), h("p.legend", teams.map(({ name }, team) => h("span", teamMark(game.data, team), name)))]
      : h("p.note", "The court was not found. ", h("a", { href: game.link("court") }, "Mark it"), " for a map, distances and zones."));
    fill(notes, game.data.notes.map((text) => h("p.note", `${text}.`)));
  });
  map.hidden = !layers.has("map");

  const bar = controls(player);
  player.seek(start ?? game.time);
  if (start !== undefined) video.autoplay = true;
  return h("div.room",
    h("div.column",
      h("section.card.screen", h("div.backdrop", player.element), bar,
        h("div.toolbar", switches, h("span.grow"), button("Shortcuts", help, { kind: "quiet" }), button("Add shot", addShot, { kind: "primary" }))),
      h("section.card", h("div.toolbar", filter.element, h("span.grow"), timeline.zoom), timeline.element, notes)),
    h("div.column.side", map, panel({ game, player, filter, timeline, jump, watch }, signal)));
}
