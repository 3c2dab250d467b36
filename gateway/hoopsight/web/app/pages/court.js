// Calibration: the user pairs points of the court's plan with pixels of one frame.

import { svg } from "../charts.js";
import { button, card, field, fill, h, save, select, sentence } from "../dom.js";
import { controls } from "../film/controls.js";
import { courtSvg, marker } from "../film/mini_map.js";
import { outline, tag } from "../film/overlay.js";
import { Player } from "../film/player.js";
import { homography } from "../parts/homography.js";
import { COURT_NAMES } from "../parts/upload.js";

const LEAST = 4, NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const spoken = (name) => name.replaceAll("_", " ");

export async function courtPage(game, signal) {
  const courts = await game.view("courts"), player = new Player(game, signal, new Set()), { width, height } = game.data;
  const kind = select(Object.entries(COURT_NAMES), game.data.court_kind ?? "fiba", { onchange: draw });
  const points = new Map(), plan = h("div"), steps = h("div"), people = svg("g", {}), problem = h("p.problem", { role: "alert" });
  let chosen = null, time = 0; // the landmark to place next, and the frame that the points are in

  function place([x, y]) {
    if (!chosen) return fill(problem, "First choose a point on the plan.");
    if (!points.size) time = player.time;
    if (player.time !== time) return player.seek(time), fill(problem, "All points must be in one frame: here it is again.");
    player.video.pause();
    points.set(chosen, [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)]);
    draw();
  }

  const text = () => ["landmark,x_px,y_px,court,time_s",
    ...[...points].map(([name, [x, y]]) => [name, x.toFixed(1), y.toFixed(1), kind.value, time.toFixed(4)])].join("\n");

  const apply = () => game.correct({ calibrate: { points: text() } }).catch((error) => fill(problem,
    sentence(error).replace(/^points[,:] /, "").replace(/line (\d+)/g, (_, line) => `point ${line - 1}`).replace(/^./, (first) => first.toUpperCase())));

  function draw() {
    const court = courts[kind.value], [node, layer] = courtSvg(court, "The court's plan");
    layer.append(people, ...Object.entries(court.landmarks).map(([name, [cx, cy]]) => {
      const look = name === chosen ? "chosen" : points.has(name) ? "placed" : "";
      const spot = svg("circle", { cx, cy, r: 0.3, class: `landmark ${look}`, tabindex: 0, role: "button", "aria-label": spoken(name) }, svg("title", {}, spoken(name)));
      spot.onclick = () => ((chosen = name), draw());
      spot.onkeydown = ({ key }) => key === "Enter" && (spot.onclick(), player.canvas.focus());
      return spot;
    }));
    fill(plan, node), fill(problem);
    fill(steps,
      h("p", chosen && !points.has(chosen) ? ["Now click ", h("b", spoken(chosen)), " in the video, or move it there with the arrow keys."]
        : points.size < LEAST ? `Choose a point on the plan that you can see in the video. ${LEAST - points.size} more are needed, far apart and not in a line.`
          : "If the drawn lines lie on the painted ones, apply. More points make it more exact."),
      h("ol.points", [...points.keys()].map((name) => h("li", spoken(name), button("Remove", () => (points.delete(name), draw()), { kind: "quiet" })))),
      h("div.toolbar", button("Apply", apply, { kind: "primary", disabled: points.size < LEAST }),
        button("Save as a file", () => save(URL.createObjectURL(new Blob([text()])), "calibration.csv"), { disabled: points.size < LEAST })));
    player.draw();
  }

  player.addEventListener("frame", () => {
    const { pen } = player, zoom = player.canvas.clientWidth / width, court = courts[kind.value];
    people.replaceChildren(...player.frame.tracks.filter((row) => row.court_x_m !== null).map((row) => marker(game.data, row)));
    const shown = [...points].map(([name, [x, y]]) => [court.landmarks[name], [x * zoom, y * zoom]]);
    if (shown.length >= LEAST) drawLines(pen, court.lines, homography(shown));
    shown.forEach(([, [x, y]], n) => (pen.arc(x, y, 4, 0, 7), outline(pen, "#ff9100", 2), tag(pen, n + 1, x, y - 5, "#ff9100")));
  });
  Object.assign(player.canvas, { tabIndex: 0, className: "aim", ariaLabel: "The frame. Arrow keys move the chosen point, faster with Shift" });
  player.canvas.onclick = (event) => place(player.pixel(event));
  player.canvas.onkeydown = (event) => {
    if (!NUDGES[event.key]) return;
    event.preventDefault();
    place((points.get(chosen) ?? [width / 2, height / 2]).map((value, axis) => value + NUDGES[event.key][axis] * (event.shiftKey ? 20 : 1)));
  };
  const bar = controls(player);
  player.seek(game.time);
  draw();
  return h("div.room.even", h("div.column", h("section.card.screen", h("div.backdrop", player.element), bar),
    h("p.note", "A calibration holds for as long as the camera stays still. If it pans, save the points as a file and upload the video again with it, under Options.")),
  card("Mark the court", field("Kind of court", kind), plan, h("p.note", "The near sideline is at the bottom."), steps, problem));
}

/** In steps, so that only what is behind the camera is lost. */
function drawLines(pen, lines, toPixel) {
  for (const line of lines) {
    const pixels = line.slice(1).flatMap((end, n) => Array.from({ length: 11 }, (_, step) =>
      toPixel(end.map((value, axis) => line[n][axis] + ((value - line[n][axis]) * step) / 10))));
    pixels.forEach((pixel, n) => pixel && (pixels[n - 1] ? pen.lineTo(...pixel) : pen.moveTo(...pixel)));
  }
  outline(pen, "#8ec9ff", 1.5);
}
