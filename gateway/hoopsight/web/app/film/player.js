// A job's clean video, with its rows drawn over the very frame that is on screen.

import { prepared } from "../api.js";
import { button, complain, fill, h, sentence, state } from "../dom.js";
import { Frames } from "./frames.js";
import { drawFrame } from "./overlay.js";

const TRAIL_S = 0.5, AHEAD_S = 2;
const INSIDE_S = 0.001; // past a frame's start, so that rounding cannot show the one before

export class Player extends EventTarget {
  video = h("video", { playsInline: true, preload: "auto", disablePictureInPicture: true });
  canvas = h("canvas");
  #cover = h("div.cover", state("Loading the video…"));
  element = h("div.stage", this.video, this.canvas, this.#cover);

  /** Where it is or is going, and the time and rows of what is on screen. */
  time = 0;
  shown = null;
  frame = null;

  chosen = () => true;

  constructor(game, signal, layers) {
    super();
    Object.assign(this, { game, layers, frames: new Frames(game.id) });
    this.look({ x: 0, y: 0, width: game.data.width, height: game.data.height });
    const onFrame = (_, { mediaTime }) => {
      this.video.requestVideoFrameCallback(onFrame);
      this.shown = mediaTime;
      if (!this.video.seeking) this.time = mediaTime;
      this.draw();
    };
    this.video.requestVideoFrameCallback(onFrame);
    const resizing = new ResizeObserver(() => this.draw());
    resizing.observe(this.canvas);
    game.addEventListener("change", () => (this.frames.forget(), this.#fetch(this.time)), { signal });
    signal.addEventListener("abort", () => {
      resizing.disconnect();
      this.video.onerror = null;
      this.video.removeAttribute("src"), this.video.load();
    });
    this.#open(signal, "original.mp4");
  }

  /** Shows this part of the picture. */
  look(view) {
    const { width, height } = this.game.data, share = (part, whole) => `${(100 * part) / whole}%`;
    this.view = view;
    this.element.style.setProperty("--aspect", view.width / view.height);
    Object.assign(this.video.style, {
      left: share(-view.x, view.width), top: share(-view.y, view.height),
      width: share(width, view.width), height: share(height, view.height),
    });
    this.draw();
  }

  /** The picture's pixel under a pointer. */
  pixel({ clientX, clientY }) {
    const { left, top, width } = this.canvas.getBoundingClientRect(), zoom = this.view.width / width;
    return [this.view.x + (clientX - left) * zoom, this.view.y + (clientY - top) * zoom];
  }

  seek(time) {
    this.time = Math.min(Math.max(time, 0), this.game.data.duration - 2 * INSIDE_S);
    this.video.currentTime = this.time + INSIDE_S;
    this.#fetch(this.time);
    this.dispatchEvent(new Event("seek"));
  }

  play = () => this.video.play().catch(() => {}); // a pause or a seek may overtake it

  toggle = () => (this.video.paused ? this.play() : this.video.pause());

  /** By 1 or -1. The rows have each frame's own time, which a variable rate needs. */
  async step(by) {
    this.video.pause();
    await this.frames.load(this.time - 1, this.time + 1);
    const { duration, frames } = this.game.data, index = this.frames.at(this.time)?.index;
    const next = this.frames.between(this.time - 1, this.time + 1).find((frame) => frame.index === index + by);
    this.seek(next?.time ?? this.video.currentTime - INSIDE_S + (by * duration) / frames);
  }

  draw() {
    if (this.shown === null) return;
    const rows = this.frames.at(this.shown), { data } = this.game;
    if (!this.video.seeking && (!rows || !this.video.paused)) this.#fetch(this.shown, !rows);
    this.frame = rows ?? { tracks: [], poses: [], objects: [] };
    const trail = this.frames.between(this.shown - TRAIL_S, this.shown - INSIDE_S)
      .flatMap(({ objects }) => objects.filter(({ kind }) => kind === "ball"));
    this.pen = drawFrame(this.canvas, this.view, this.frame, { data, trail, layers: this.layers, chosen: this.chosen });
    Object.assign(this.element.dataset, { time: rows ? this.shown : "", frame: rows?.index ?? "" });
    this.dispatchEvent(new Event("frame"));
  }

  /** What is needed now is not kept waiting by what will be. */
  async #fetch(time, redraw = true) {
    try {
      await this.frames.load(time);
      if (redraw) this.draw();
      if (Math.abs(this.time - time) < AHEAD_S) await this.frames.load(time, time + AHEAD_S * !this.video.paused);
    } catch (error) {
      complain(error);
    }
  }

  /** Only trying tells whether this browser plays the original. If not, the server encodes it. */
  async #open(signal, name) {
    const failed = (error) => {
      if (signal.aborted) return;
      const retry = button("Try again", () => this.#open(signal, "original.mp4"));
      if (name === "original.mp4" && error.status === 409) this.#open(signal, "encoded.mp4");
      else fill(this.#cover, state("The video cannot be played", sentence(error), h("br"), retry));
    };
    const waiting = (value) => fill(this.#cover, state("Preparing the video for this browser…",
      h("progress", { value }), h("br"), "That happens once. The statistics are ready meanwhile."));
    const unplayable = () => failed(this.video.error?.code === MediaError.MEDIA_ERR_NETWORK
      ? new Error("The connection to the server was lost") : { status: 409, message: "This browser has no H.264 decoder: use another" });
    this.video.onerror = unplayable;
    this.video.onloadeddata = () => (this.video.videoWidth ? (fill(this.#cover), this.seek(this.time)) : unplayable());
    await prepared(this.game.id, name, signal, waiting).then((src) => (this.video.src = src), failed);
  }
}
