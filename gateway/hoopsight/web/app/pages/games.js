// The team's videos and cameras.

import { call, every, get } from "../api.js";
import { button, card, dialog, fill, h, state } from "../dom.js";
import { cameraList } from "../parts/cameras.js";
import { dropZone } from "../parts/upload.js";

const STATES = { queued: "Waiting", running: "Analysing", done: "Ready", failed: "Failed", cancelled: "Cancelled" };
const PAGE = 50;

export async function gamesPage(signal) {
  const list = h("div"), cameras = h("div");
  let wanted = PAGE, drawn;

  async function readJobs() {
    const jobs = [];
    let page_token;
    do {
      const page = await get("jobs", { page_size: Math.min(500, wanted - jobs.length), page_token });
      jobs.push(...page.jobs);
      page_token = page.next_page_token;
    } while (page_token && jobs.length < wanted);
    return [jobs, page_token];
  }

  async function refresh() {
    const [[jobs, more], { streams }] = await Promise.all([readJobs(), get("streams")]);
    if (drawn === (drawn = JSON.stringify([jobs, more, streams]))) return;
    fill(list, jobs.length ? h("ul.rows", jobs.map((job) => jobRow(job, refresh)))
      : state("No games yet", "Drop a video above. A phone clip of a few shots is a good start."),
    more && button("Show older games", () => ((wanted += PAGE), refresh())));
    fill(cameras, cameraList(streams, refresh));
  }

  await refresh();
  every(1, signal, refresh);
  return h("div.narrow", h("h1", "Your games"), dropZone(refresh, signal), card("Games", list), card("Live cameras", cameras));
}

function jobRow(job, refresh) {
  const act = (method, path) => () => call(method, `jobs/${job.id}${path}`).then(refresh);
  const open = ["queued", "running"].includes(job.state), href = `#/jobs/${job.id}/film`;
  const when = new Date(job.created_at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const remove = () => dialog("Delete this game?",
    h("p", `${job.name}, its results and its corrections will be gone for good.`), { Delete: act("DELETE", "") });
  return h("li",
    h("div.grow", job.state === "done" ? h("a.name", { href }, job.name) : h("span.name", job.name), h("small", when),
      job.error && h("small.problem", `${job.error}. Retry, or upload another copy of the video.`)),
    job.state === "running" && h("progress", { value: job.progress, ariaLabel: "Analysed so far" }),
    h(`span.badge.${job.state}`, STATES[job.state], job.state === "running" && ` ${Math.round(100 * job.progress)}%`),
    job.state === "done" ? h("a.button", { href }, "Open") : button(open ? "Cancel" : "Retry", act("POST", open ? "/cancel" : "/retry")),
    button("Delete", remove, { kind: "quiet" }));
}
