// Moving between the screens without loading the page again.
import { el } from "./dom.js";

/** @typedef {(root: HTMLElement, signal: AbortSignal) => Promise<void> | void} Screen `signal` aborts when the reader leaves. */

export const HOME = "/";
export const SETUP = "/#new";
export const WORKSHOP = "/workshop";

/** Draws the present address afresh. */
export const redraw = () => dispatchEvent(new PopStateEvent("popstate"));

/** @param {string} address */
export function go(address) {
  history.pushState(null, "", address);
  redraw();
}

/** @param {string} href @param {Record<string, import("./dom.js").Value>} attributes @param {import("./dom.js").Child[]} children */
export function link(href, attributes, ...children) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(href);
  }
  return el("a", { ...attributes, href, onclick }, ...children);
}
