// Sends videos, one after another. That goes on while other pages are shown.

import { upload } from "../api.js";
import { button, field, fill, h, select, sentence } from "../dom.js";

export const COURT_NAMES = { fiba: "FIBA", nba: "NBA", wnba: "WNBA", ncaa: "NCAA", "high-school": "US high school" };
const sending = h("ul.rows");
let queue = Promise.resolve();

addEventListener("beforeunload", (event) => sending.querySelector("progress") && event.preventDefault());

function send(videos, options, done) {
  const form = new FormData(), bar = h("progress", { value: 0, ariaLabel: "Uploaded so far" });
  const name = h("span.name", videos.map((video) => video.name).join(", ")), row = h("li");
  for (const [key, values] of Object.entries({ ...options, video: videos })) {
    for (const value of [values].flat().filter(Boolean)) form.append(key, value);
  }
  const failed = (error) => fill(row, h("div.grow", name, h("small.problem", sentence(error))),
    button("Try again", start), button("Dismiss", () => row.remove(), { kind: "quiet" }));
  function start() {
    fill(row, h("div.grow", name), bar, h("span.badge.running", "Uploading"));
    queue = queue.then(() => upload(form, (share) => (bar.value = share)))
      .then(() => done().catch(() => {}).then(() => row.remove()), failed);
  }
  sending.append(row);
  start();
}

export function dropZone(done, signal) {
  const quality = select([["fast", "Fast"], ["best", "Best, several times slower"]], "fast");
  const court = select([["", "Find it"], ...Object.entries(COURT_NAMES)], "");
  const slow = h("input", { type: "number", min: 0.01, max: 1000, step: "any", value: 1 });
  const [roster, calibration] = [false, true].map((multiple) => h("input", { type: "file", multiple }));
  const [annotate, scene] = [0, 1].map(() => h("input", { type: "checkbox" }));
  const games = (videos) => (scene.checked && videos.length ? [videos] : videos.map((video) => [video]));
  const take = (videos) => games([...videos]).forEach((views) => send(views, {
    quality: quality.value, court: court.value, slow_motion: slow.value, annotate: String(annotate.checked),
    roster: roster.files[0], calibration: [...calibration.files], lift: String(scene.checked && views.length === 1),
  }, done));
  const chooser = h("input.unseen", { type: "file", multiple: true, onchange: () => (take(chooser.files), (chooser.value = "")) });
  const zone = h("label.drop", chooser, h("strong", "Drop videos here, or choose them"),
    h("span.note", "Games or shooting practice, in any format. Each video becomes a game."));
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      event.preventDefault();
      zone.classList.toggle("over", type === "dragover");
      if (type === "drop") take(event.dataTransfer.files);
    }, { signal });
  }
  return h("section.card", zone, sending, h("details", h("summary", "Options for the next upload"),
    h("div.fields", field("Quality", quality), field("Court", court), field("Slow motion: times slower than life", slow),
      field("Roster: number, name, team", roster), field("Calibration file", calibration),
      h("label.check", scene, "Analyse in 3D: the videos are views of one scene"),
      h("label.check", annotate, "Also make a video with the overlays drawn in"))));
}
