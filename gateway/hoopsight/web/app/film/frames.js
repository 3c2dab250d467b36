// A job's rows by frame, fetched a second at a time around where the video is.

import { rows } from "../api.js";

const TABLES = ["tracks", "poses", "objects"], MOST_SECONDS = 40, SAME_S = 0.004;
const NOTHING = { tracks: [], poses: [], objects: [] };

export class Frames {
  #seconds = new Map();

  constructor(id) {
    this.id = id;
  }

  forget = () => this.#seconds.clear();

  /** The frame that is stamped with this time: empty if nothing was seen in it, undefined until it is fetched. */
  at(time) {
    const near = [time - SAME_S, time + SAME_S].map((each) => this.#seconds.get(Math.max(0, Math.floor(each)))?.frames);
    const apart = (frame) => Math.abs(frame.time - time);
    const [found] = near.flat().filter((frame) => frame && apart(frame) < SAME_S).sort((a, b) => apart(a) - apart(b));
    return found ?? (near.every(Boolean) ? NOTHING : undefined);
  }

  /** What has been fetched between two times. */
  between(from, until) {
    const seconds = Array.from({ length: Math.floor(until) - Math.floor(from) + 1 }, (_, n) => Math.floor(from) + n);
    return seconds.flatMap((second) => this.#seconds.get(second)?.frames ?? []).filter(({ time }) => time >= from && time <= until);
  }

  async load(from, until = from) {
    const loading = [];
    for (let second = Math.max(0, Math.floor(from - SAME_S)); second <= until + SAME_S; second++) {
      const part = this.#seconds.get(second) ?? this.#fetch(second);
      this.#seconds.delete(second), this.#seconds.set(second, part);
      loading.push(part.loaded);
    }
    for (const second of [...this.#seconds.keys()].slice(0, -MOST_SECONDS)) this.#seconds.delete(second);
    await Promise.all(loading);
  }

  #fetch(second) {
    const part = {}, span = { start_s: second, end_s: second + 1 };
    part.loaded = Promise.all(TABLES.map((table) => rows(this.id, table, span))).then((tables) => {
      const frames = new Map();
      tables.forEach((table, n) => table.filter((row) => !row.camera).forEach((row) => {
        if (!frames.has(row.frame)) frames.set(row.frame, { index: row.frame, time: row.time_s, ...structuredClone(NOTHING) });
        frames.get(row.frame)[TABLES[n]].push(row);
      }));
      part.frames = [...frames.values()].sort((a, b) => a.time - b.time);
    }, (error) => {
      setTimeout(() => this.#seconds.delete(second), 1000);
      throw error;
    });
    return part;
  }
}
