// The buttons under a video.

import { clock, svg } from "../charts.js";
import { button, fill, h, select } from "../dom.js";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2];
const ICONS = {
  play: "M7 4v16l13-8z", pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  back: "M6 6h2v12H6zM19 6v12l-10-6z", on: "M16 6h2v12h-2zM5 6v12l10-6z",
};
const icon = (name) => svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
const named = (label) => ({ kind: "icon", ariaLabel: label, title: label });

export const stepButtons = (step) =>
  [button(icon("back"), () => step(-1), named("Previous frame")), button(icon("on"), () => step(1), named("Next frame"))];

export function playButton(video, toggle) {
  const node = button(icon("play"), toggle, named("Play or pause"));
  for (const type of ["play", "pause"]) video.addEventListener(type, () => fill(node, icon(video.paused ? "play" : "pause")));
  return node;
}

export function controls(player) {
  const { video, game: { data } } = player, now = h("time");
  const slider = h("input.grow", { type: "range", max: data.duration, step: "any", value: 0, ariaLabel: "Time in the video" });
  const speed = select(SPEEDS.map((rate) => [rate, `${rate}×`]), 1, { ariaLabel: "Speed" });
  slider.oninput = () => player.seek(slider.valueAsNumber);
  speed.onchange = () => (video.playbackRate = speed.value);
  video.onratechange = () => (speed.value = video.playbackRate);
  for (const type of ["frame", "seek"]) {
    player.addEventListener(type, () => {
      now.textContent = `${clock(player.time)} / ${clock(data.duration)}`;
      Object.assign(slider, { value: player.time, ariaValueText: clock(player.time) });
    });
  }
  return h("div.controls", playButton(video, player.toggle), stepButtons((by) => player.step(by)), slider, now, speed);
}
