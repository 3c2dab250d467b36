// The report's timeline, for the part of the game around the video's time, with the players' actions.

import { rows } from "../api.js";
import { TIMELINE, svg, timeline } from "../charts.js";
import { complain, fill, h, select } from "../dom.js";

const SPANS = { 30: "30 seconds", 120: "2 minutes", 600: "10 minutes" }, USUAL_S = 120;
const LOCOMOTION = ["stand", "walk", "run"]; // would bury the rest

export class Timeline extends EventTarget {
  element = h("div.timeline");
  actions = [];
  #head = svg("rect", { width: 2, height: "100%", class: "playhead" });
  #span = [0, 0];

  constructor(player, filter, jump, signal) {
    super();
    const { game } = player, { duration } = game.data;
    Object.assign(this, { player, filter, jump, game });
    const spans = [...Object.entries(SPANS).filter(([seconds]) => seconds < duration), [duration, "Whole video"]];
    this.zoom = select(spans, Math.min(duration, USUAL_S), { ariaLabel: "Timeline's span", hidden: spans.length < 2 });
    this.zoom.onchange = () => this.#turn();
    game.follow(signal, () => this.#turn());
    filter.addEventListener("change", () => this.#draw());
    for (const type of ["frame", "seek"]) {
      player.addEventListener(type, () => (player.time < this.#span[0] || player.time > this.#span[1] ? this.#turn() : this.#point()));
    }
    this.element.onclick = ({ target, clientX }) => {
      const chart = this.element.querySelector("svg"), [from, until] = this.#span;
      if (!chart || target.closest("[data-kind]")) return;
      const { x } = new DOMPoint(clientX).matrixTransform(chart.getScreenCTM().inverse());
      if (x >= TIMELINE.left) player.seek(from + ((x - TIMELINE.left) / TIMELINE.width) * (until - from));
    };
  }

  /** Shows the page of the timeline that holds the video's time. Actions are too many for a long one. */
  async #turn() {
    const length = Number(this.zoom.value), from = Math.floor(this.player.time / length) * length, { data, id } = this.game;
    const span = (this.#span = [from, Math.min(from + length, data.duration)]);
    this.#draw();
    const found = length > USUAL_S ? [] : await rows(id, "actions", { start_s: span[0], end_s: span[1] }).catch((error) => (complain(error), []));
    if (span !== this.#span) return;
    this.actions = found.filter(({ action }) => !LOCOMOTION.includes(action)).map(({ action, time_s, end_s, track_id }) => ({
      kind: "action", title: action[0].toUpperCase() + action.slice(1), time: time_s, end: end_s, play: time_s,
      player: track_id, team: data.players[track_id]?.team,
    }));
    this.#draw();
    this.dispatchEvent(new Event("actions"));
  }

  #draw() {
    const { data } = this.game, chart = timeline(data, [...data.events, ...this.actions].filter(this.filter.keeps), this.jump, this.#span);
    chart.append(this.#head);
    fill(this.element, chart);
    this.#point();
  }

  #point() {
    const [from, until] = this.#span;
    this.#head.setAttribute("x", TIMELINE.left + (TIMELINE.width * (this.player.time - from)) / (until - from) - 1);
  }
}
