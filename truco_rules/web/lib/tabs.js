// A row of tabs. The arrow keys move along it.
import { h } from "./render.js";
import { button } from "./widgets.js";

/** @param {string} look Its class. @param {string} label @param {[name: string, title: string][]} tabs @param {string} chosen @param {(name: string) => void} open */
export function tabRow(look, label, tabs, chosen, open) {
  /** @param {KeyboardEvent} event @param {number} place */
  function onKey(event, place) {
    const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    const [name] = tabs[(next + tabs.length) % tabs.length];
    document.getElementById(`tab-${name}`)?.focus();
    open(name);
  }

  const buttons = tabs.map(([name, title], place) => {
    const props = {
      key: `tab ${name}`,
      id: `tab-${name}`,
      class: null,
      role: "tab",
      tabindex: name === chosen ? 0 : -1,
      "data-tab": name,
      "aria-selected": name === chosen,
      onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(event, place),
    };
    return button(() => open(name), props, title);
  });
  return h("div", { class: look, role: "tablist", "aria-label": label }, buttons);
}
