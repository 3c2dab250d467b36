// One job's corrected game, kept up with everyone's corrections.

import { call, every, get } from "./api.js";
import { button, complain, h, toast } from "./dom.js";

export const OUTCOME_NAMES = { made: "Made", missed: "Missed", unknown: "Outcome unknown" };
export const ZONE_NAMES = {
  two: "Close two", mid_range: "Mid-range two", three: "Three", free_throw: "Free throw", unknown: "Zone unknown",
};

export class Game extends EventTarget {
  #mine = [];

  /** Where the film room was left. */
  time = 0;

  static async open(id, signal) {
    const game = Object.assign(new Game(), { id, job: await get(`jobs/${id}`) });
    await game.#read();
    every(1, signal, async () => {
      const { corrections } = await get(`jobs/${id}/corrections`, { after: game.data.revision });
      if (corrections.length) await game.#read();
    });
    return game;
  }

  view = (name, query) => get(`jobs/${this.id}/views/${name}`, query);

  link = (page, ...more) => ["#/jobs", this.id, page, ...more].join("/");

  /** Calls `draw` now, and after each correction until the page is left. */
  follow(signal, draw) {
    this.addEventListener("change", () => draw(), { signal });
    draw();
  }

  async correct(edit) {
    const { number, description } = await call("POST", `jobs/${this.id}/corrections`, { body: edit });
    if (!edit.undo) this.#mine.push(number);
    this.#mine = this.#mine.filter((own) => own !== edit.undo);
    await this.#read();
    toast(h("span", description), button(edit.undo ? "Redo" : "Undo", () => this.correct({ undo: number })));
  }

  /** Never someone else's. */
  undoMine = async () => this.#mine.length ? this.correct({ undo: this.#mine.pop() }) : toast("You have nothing to undo.");

  name = (id, role) => this.data.players[id]?.name ?? (id == null ? "Shooter unknown" : role === "referee" ? `Ref ${id}` : `P${id}`);

  /** Ids by team, and within a team those who were seen for longest first. */
  get roster() {
    const { players } = this.data, seen = (id) => players[id].movement?.observed_s ?? 0;
    return Object.keys(players).map(Number).sort((a, b) => (players[a].team ?? 2) - (players[b].team ?? 2) || seen(b) - seen(a));
  }

  get playerOptions() {
    const { players, teams } = this.data;
    return this.roster.map((id) => [id, [players[id].name, teams[players[id].team]?.name].filter(Boolean).join(", ")]);
  }

  async #read() {
    const data = await this.view("game");
    if (data.revision <= (this.data?.revision ?? -1)) return;
    this.data = data;
    this.dispatchEvent(new Event("change"));
    if (data.unmeasured) this.#measure(data).catch(complain);
  }

  /** After a calibration, distances and speeds come later than the rest. */
  async #measure(data) {
    for (const [id, movement] of Object.entries(await this.view("movement"))) {
      if (id in data.players) data.players[id].movement = movement;
    }
    if (data === this.data) this.dispatchEvent(new Event("change"));
  }
}
