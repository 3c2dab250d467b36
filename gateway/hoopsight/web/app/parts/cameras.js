import { call } from "../api.js";
import { button, dialog, field, h, state } from "../dom.js";

export const streamName = (stream) => stream.name || stream.camera || "A stream";
export const streamBadge = (stream) =>
  h(`span.badge.${stream.state}`, { waiting: "Waiting", live: "Live", stopped: "Stopped" }[stream.state]);

export function cameraList(streams, refresh) {
  function add() {
    const name = h("input", { maxLength: 255 }), address = h("input", { required: true, placeholder: "rtsp://…" });
    dialog("Add a camera", [field("Name", name), field("Address", address),
      h("p.note", "Whoever runs this server must have allowed the camera's address.")],
    { Add: () => call("POST", "streams", { body: { name: name.value, address: address.value.trim() } }).then(refresh) });
  }
  function row(stream) {
    const act = (method, path) => () => call(method, `streams/${stream.id}${path}`).then(refresh);
    const remove = () => dialog("Delete this stream?", h("p", "Its results will be gone for good."), { Delete: act("DELETE", "") });
    return h("li",
      h("div.grow", h("a.name", { href: `#/streams/${stream.id}` }, streamName(stream)),
        h("small", `${stream.frames.toLocaleString()} frames`), stream.error && h("small.problem", stream.error)),
      streamBadge(stream), stream.state !== "stopped" && button("Stop", act("POST", "/stop")),
      button("Delete", remove, { kind: "quiet" }));
  }
  return [streams.length ? h("ul.rows", streams.map(row)) : state("No cameras", "Add an RTSP camera to follow a session as it happens."),
    button("Add a camera", add)];
}
