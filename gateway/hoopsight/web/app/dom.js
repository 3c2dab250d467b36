// Builds elements. Text is only ever set as text.

const FOCUSABLE = "a[href], button, input, select, [tabindex]";
const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `tag` may carry classes, as in "p.note". The first argument may be an object of properties. */
export function h(tag, ...children) {
  const [name, ...classes] = tag.split("."), node = document.createElement(name);
  const properties = children[0]?.constructor === Object ? children.shift() : {};
  node.classList.add(...classes);
  node.append(...present(children));
  return Object.assign(node, properties);
}

/** Replaces a node's children, and keeps the keyboard's place among them. */
export function fill(node, ...children) {
  const place = [...node.querySelectorAll(FOCUSABLE)].indexOf(document.activeElement);
  node.replaceChildren(...present(children));
  if (place >= 0) [...node.querySelectorAll(FOCUSABLE)].slice(0, place + 1).at(-1)?.focus({ preventScroll: true });
  return node;
}

/** A failure of its action is shown as a message. */
export function button(label, action, { kind = "plain", ...more } = {}) {
  const onclick = () => Promise.try(action).catch(complain);
  return h(`button.${kind}`, { type: "button", onclick, ...more }, label);
}

Promise.try ??= async (action) => action();

export const field = (label, control) => h("label.field", h("span", label), control);

/** `options` are pairs of a value and its label. */
export function select(options, value, more = {}) {
  const node = h("select", more, options.map(([each, label]) => new Option(label, each)));
  node.value = value ?? "";
  return node;
}

export const card = (title, ...children) => h("section.card", title && h("h2", title), children);

/** What stands in for content that is empty, loading or failed. */
export const state = (title, ...advice) => h("div.state", h("strong", title), h("p", advice));

export const sentence = (error) => `${error.message.replace(/\.$/, "")}.`;

let hiding;
export function toast(...content) {
  const node = fill(document.getElementById("toast"), h("div", content));
  clearTimeout(hiding);
  hiding = setTimeout(() => fill(node), 8000);
}

export const complain = (error) => error.name === "AbortError" || toast(h("span.problem", sentence(error)));

/** A modal form. `actions` are by label, and the first is the default. A refusal leaves it open. */
export function dialog(title, content, actions) {
  const problem = h("p.problem", { role: "alert" }), close = () => node.close();
  const run = (action) => Promise.try(action).then(close, (error) => fill(problem, sentence(error)));
  const [first, ...others] = Object.entries(actions).filter(([, action]) => action);
  const form = h("form", { onsubmit: (event) => (event.preventDefault(), run(first[1])) },
    h("h2", title), content, problem,
    h("footer", others.map(([label, action]) => button(label, () => run(action))), h("span.grow"),
      button(first ? "Cancel" : "Close", close, { kind: "quiet" }), first && h("button.primary", first[0])));
  const node = h("dialog", { ariaLabel: title, onclose: () => node.remove() }, form);
  document.body.append(node);
  node.showModal();
}

export function save(href, download) {
  h("a", { href, download }).click();
}
