import { complain, dialog, h } from "../dom.js";

/** `keys` are rows of what to press, what it does, and an action for each key. Returns the help. */
export function shortcuts(keys, signal) {
  const help = () => dialog("Keyboard shortcuts", h("dl.keys", keys.map(([names, meaning]) =>
    [h("dt", names.map((name) => h("kbd", { ArrowLeft: "←", ArrowRight: "→", " ": "Space" }[name] ?? name.toUpperCase()))), h("dd", meaning)])), {});
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event, pressed = key.length > 1 ? key : key.toLowerCase();
    const typing = target.closest("dialog, select, input:not([type=range])") || (key === " " && target.closest("button"));
    if (typing || event.defaultPrevented || ctrlKey || metaKey || altKey) return;
    const [names, , action] = [...keys, [["?"], "", help]].find(([each]) => each.includes(pressed)) ?? [];
    if (!action) return;
    event.preventDefault();
    Promise.try(() => action(names.indexOf(pressed))).catch(complain);
  }, { signal });
  return help;
}
