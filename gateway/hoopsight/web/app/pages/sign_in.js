import { call } from "../api.js";
import { field, fill, h, sentence } from "../dom.js";

const UNKNOWN = "That key is not known. Check it, or ask whoever runs this server for a new one.";

export function signInPage(done) {
  const key = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const problem = h("p.problem", { role: "alert" });
  function onsubmit(event) {
    event.preventDefault();
    call("POST", "session", { headers: { Authorization: `Bearer ${key.value.trim().replace(/[^ -~]/g, "?")}` } })
      .then(done, (error) => fill(problem, error.status === 401 ? UNKNOWN : sentence(error)));
  }
  return h("form.card.sign-in", { onsubmit },
    h("img", { src: "/app/icon.svg", alt: "", width: 56, height: 56 }),
    h("h1", "Sign in"), h("p.note", "Use your team's key. The server prints one when it first starts."),
    field("Key", key), problem, h("button.primary", "Sign in"));
}
