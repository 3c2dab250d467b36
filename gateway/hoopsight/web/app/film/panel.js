// The tabs beside the video.

import { button, complain, fill, h } from "../dom.js";
import { eventList, historyList, peopleList, reviewList } from "./lists.js";

const LISTS = { Review: reviewList, Events: eventList, People: peopleList, History: historyList };

export function panel(room, signal) {
  const { game, player, filter, timeline } = room, tabs = h("div.tabs"), body = h("div.list");
  let open = game.data.review.length ? "Review" : "Events", inView, turn = 0;

  async function draw() {
    const count = game.data.review.length, own = ++turn;
    fill(tabs, Object.keys(LISTS).map((name) => button([name, name === "Review" && count > 0 && h("span.count", count)],
      () => ((open = name), draw()), { kind: "tab", ariaPressed: name === open })));
    const content = await LISTS[open](room);
    if (own === turn) fill(body, content);
  }

  game.follow(signal, () => draw().catch(complain));
  filter.addEventListener("change", () => ((open = "Events"), draw()));
  timeline.addEventListener("actions", () => open === "Events" && filter.kind === "action" && draw());
  player.addEventListener("frame", () => {
    const now = player.frame.tracks.map((row) => [row.track_id, row.team]).join();
    if (inView !== (inView = now) && open === "People") draw();
  });
  return h("section.card.panel", tabs, body);
}
