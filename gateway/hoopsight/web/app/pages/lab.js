// The shot lab: two shots side by side, lined up at the release.

import { rows } from "../api.js";
import { angleChart, clock, pathChart } from "../charts.js";
import { card, complain, fill, h, select, state } from "../dom.js";
import { SPEEDS, playButton, stepButtons } from "../film/controls.js";
import { Player } from "../film/player.js";
import { shortcuts } from "../film/shortcuts.js";
import { OUTCOME_NAMES } from "../game.js";
import { solidView } from "../parts/solid.js";

const FROM_S = -1.2, UNTIL_S = 0.8, ASPECT = 4 / 3, HEADROOM = 0.3;
const JOINTS = { elbow_deg: "Elbow", knee_deg: "Knee", shoulder_deg: "Shoulder" };

export function labPage(game, signal) {
  const { shots, slow_motion: slow, duration, frames } = game.data;
  if (!shots.length) return state("No shots to study", "Add one in the ", h("a", { href: game.link("film") }, "film room"), ", or upload a video of shooting practice.");
  const measured = shots.some((shot) => shot.measured) ? shots.filter((shot) => shot.measured) : shots;
  const model = measured.find(({ outcome }) => outcome === "made") ?? measured[0];
  const others = measured.filter((shot) => shot !== model), own = others.find(({ outcome }) => outcome === "missed") ?? others[0] ?? model;
  const sides = [own, model].map((shot) => ({ shot, release: shot.release_s, heading: h("div.heading"), player: new Player(game, signal, new Set(["skeletons", "ball"])) }));
  const [lead] = sides, findings = h("div.stack"), now = h("time");
  const solids = game.data.solid ? sides.map(({ player }) => solidView(game, player)) : [];
  const slider = h("input.grow", { type: "range", min: FROM_S, max: UNTIL_S, step: "any", value: 0, ariaLabel: "Seconds from the release" });
  const speed = select(SPEEDS.map((rate) => [rate, `${rate}×`]), 0.25, { ariaLabel: "Speed", onchange: () => hold(slider.valueAsNumber) });

  function tell(offset) {
    slider.value = offset;
    now.textContent = Math.abs(offset) < 0.005 ? "Release" : `${offset > 0 ? "+" : "−"}${Math.abs(offset).toFixed(2)} s`;
  }
  function hold(offset) {
    tell(offset);
    for (const { player, release } of sides) player.video.pause(), player.seek(release + slider.valueAsNumber * slow + duration / frames / 2);
  }
  function toggle() {
    const playing = !lead.player.video.paused, offset = slider.valueAsNumber;
    hold(playing || (offset && offset < UNTIL_S - 0.1) ? offset : FROM_S);
    if (!playing) for (const { player } of sides) (player.video.playbackRate = speed.value), player.play();
  }
  const step = (by) => hold(slider.valueAsNumber + (by * duration) / frames / slow);
  slider.oninput = () => hold(slider.valueAsNumber);
  lead.player.addEventListener("frame", () => {
    const offset = (lead.player.time - lead.release) / slow;
    if (!lead.player.video.paused) (offset < UNTIL_S ? tell : hold)(offset);
  });
  shortcuts([[[" ", "k"], "Play or pause", toggle], [["ArrowLeft", "ArrowRight"], "One frame back or on", (n) => step(n ? 1 : -1)]], signal);

  let turn = 0;
  async function compare() {
    const { shots: all } = game.data, mine = ++turn;
    if (!all.length) return fill(findings, state("The shots were deleted", "Undo that under History in the film room."));
    sides.forEach((side, n) => {
      side.shot = all.find(({ release_s }) => release_s === side.shot.release_s) ?? all[0];
      const options = all.map((shot, index) => [index, `${clock(shot.release_s)} · ${game.name(shot.track_id)} · ${OUTCOME_NAMES[shot.outcome]}`]);
      const onchange = ({ target }) => ((side.shot = all[target.value]), compare().catch(complain)), title = n ? "Reference" : "This shot";
      fill(side.heading, h(n ? "h2.model" : "h2.own", title), select(options, all.indexOf(side.shot), { ariaLabel: title, onchange }));
    });
    const [form, ...views] = await Promise.all([game.view("form", { release_s: lead.shot.release_s, reference_s: sides[1].shot.release_s }),
      ...sides.map(({ shot }) => closeUp(game, shot))]);
    if (mine !== turn) return;
    sides.forEach((side, n) => {
      side.release = (n ? form.reference : form.shot)?.release_s ?? side.shot.release_s;
      side.player.chosen = (row) => row.track_id === side.shot.track_id;
      side.player.look(views[n]);
      solids[n]?.show(side.shot).catch(complain);
    });
    hold(0);
    fill(findings, report(form));
  }
  game.follow(signal, () => compare().catch(complain));

  return h("div.stack", h("section.card.lab", h("div.pair", sides.map(({ heading, player }) => h("div", heading, h("div.backdrop", player.element)))),
    h("div.controls", playButton(lead.player.video, toggle), stepButtons(step), slider, now, speed),
    solids.length > 0 && h("div.pair", solids.map(({ element }) => element))), findings);
}

/** The part of the picture that holds the shooter throughout, or else all of it. */
async function closeUp({ id, data }, { track_id, release_s }) {
  const span = { start_s: release_s + FROM_S * data.slow_motion / 2, end_s: release_s + UNTIL_S * data.slow_motion / 2 };
  const boxes = track_id === null ? [] : (await rows(id, "tracks", { track_id, ...span })).filter((row) => !row.camera);
  const edge = (pick, name, whole) => (boxes.length ? pick(...boxes.map((box) => box[name])) : whole);
  const [x1, y1, x2, y2] = [edge(Math.min, "x1", 0), edge(Math.min, "y1", 0), edge(Math.max, "x2", data.width), edge(Math.max, "y2", data.height)];
  const height = Math.max((y2 - y1) * (boxes.length ? 1 + HEADROOM : 1), (x2 - x1) / ASPECT), width = height * ASPECT;
  const within = (start, length, whole) => (length > whole ? (whole - length) / 2 : Math.min(Math.max(start, 0), whole - length));
  return { x: within((x1 + x2 - width) / 2, width, data.width), y: within(y2 - 0.95 * height, height, data.height), width, height };
}

function report({ shot, reference, contrast }) {
  if (!shot) return card(null, state("This shot's form could not be measured", "Choose another, or film from the shooting side with the whole body in view."));
  const charts = { shots: [shot.curves], reference: (reference ?? shot).curves };
  const curves = [...Object.entries(JOINTS).map(([joint, title]) => angleChart(charts, shot.curves, joint, title)), pathChart(charts, shot.curves)];
  const advice = shot.feedback.map(({ good, text }) => h(good ? "li.good" : "li.fault", h("b", good ? "Keep: " : "Work on: "), text));
  return [
    h("div.grid",
      card("Feedback", h("ul.advice", advice, contrast.map((text) => h("li", text))), h("p.note", shot.view,
        !advice.length && " Nothing stands out, or this view cannot tell. Angles are judged from square on to the shooting side.")),
      card("Measures", h("table.box", h("thead", h("tr", h("th", "Measure"), h("th.own", "This shot"), h("th.model", "Reference"))),
        h("tbody", Object.entries(shot.measures).map(([label, value]) =>
          h("tr", h("th", { scope: "row" }, label), h("td", value ?? "–"), h("td", reference?.measures[label] ?? "–"))))))),
    curves.some(Boolean) && card("Angles", h("div.curves", curves),
      h("p.note", "Solid is this shot and dashed the reference, lined up at the dip and the release. 180° is straight. Dotted parts were hidden.")),
  ];
}
