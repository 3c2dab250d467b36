// A stream's results as they come. The server keeps no pictures of it.

import { address, every, get } from "../api.js";
import { clock } from "../charts.js";
import { card, fill, h, state } from "../dom.js";
import { drawFrame } from "../film/overlay.js";
import { streamBadge, streamName } from "../parts/cameras.js";

const TEAMS = [{ colour: "#ffeb82" }, { colour: "#4696ff" }], MOST_EVENTS = 50;
// Of the 29 joints: arms, legs, trunk and head.
const BONES = [[5, 7], [7, 9], [6, 8], [8, 10], [11, 13], [13, 15], [12, 14], [14, 16], [5, 6], [11, 12], [5, 11], [6, 12], [27, 28]];

export async function livePage(id, signal) {
  const stream = await get(`streams/${id}`), badge = h("span", streamBadge(stream));
  const canvas = h("canvas.live", { role: "img", ariaLabel: "Players and ball" }), status = h("p.note"), events = h("ul.rows");
  const view = { x: 0, y: 0, width: 640, height: 360 }, layers = new Set(["boxes", "names", "skeletons", "ball"]);
  const waiting = state("Nothing has happened yet", "Shots and passes appear here. If no players show, check the camera.");
  const source = new EventSource(address(`streams/${id}/events`, { after_frame: Math.max(-1, stream.frames - 30) }));
  signal.addEventListener("abort", () => source.close());
  source.onmessage = ({ data }) => {
    const frame = JSON.parse(data);
    // A stream does not tell its size, so the view grows to hold what is seen.
    view.width = Math.max(view.width, ...[...frame.tracks, ...frame.objects].flatMap((box) => [box.x2, (box.y2 * 16) / 9]));
    view.height = (view.width * 9) / 16;
    drawFrame(canvas, view, frame, { data: { teams: TEAMS, players: {}, bones: BONES }, layers });
    fill(status, `${clock(frame.time_s)} · ${frame.tracks.length} in view · ${frame.latency_s.toFixed(1)} s behind`);
    for (const { time_s, kind, detail, track_id } of frame.events.filter((event) => event.kind !== "possession")) {
      waiting.remove();
      const words = [kind, detail?.replace("_", " "), track_id != null && `P${track_id}`].filter(Boolean);
      events.prepend(h("li", h("time", clock(time_s)), words.join(" · ")));
      events.children[MOST_EVENTS]?.remove();
    }
  };
  every(2, signal, async () => {
    const now = await get(`streams/${id}`);
    fill(badge, streamBadge(now), " ", now.error && h("small.problem", now.error));
    if (now.state === "stopped") source.close();
  });
  return h("div", h("div.heading", h("h1", streamName(stream)), badge),
    h("div.room", card(null, canvas, status), card("Events", waiting, events)));
}
