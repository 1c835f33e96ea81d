// Moving between the screens without loading the page again.
import { h } from "./render.js";
import { keepInHistory } from "./storage.js";

/** @import {Part, Tag} from "./render.js" */

/** @typedef {(root: HTMLElement, signal: AbortSignal) => Promise<void> | void} Screen `signal` aborts when the reader leaves. */

export const HOME = "/";
export const SETUP = "/#new";
export const ME = "/me";
export const NEW_CLUB = "/club";
export const WORKSHOP = "/workshop";

/**
 * A screen has an entry in the history for itself, at depth 0, and one for each dialog that has been open
 * at once. A dialog that closes leaves its entry for the next, since going back takes time, and would
 * cancel any navigation that followed. Back and Forward pass over the entries that are left.
 * @type {{screen: number, depth: number} | undefined}
 */
let place;
let underDialog = ""; // the address when a dialog last opened
let shownPath = ""; // a screen that replaces another takes over its entries
let showScreen = () => {};

const openDialogs = () =>
  /** @type {NodeListOf<HTMLDialogElement>} */ (document.querySelectorAll("dialog[open]"));

/** Calls `show` now, and whenever the reader goes to another screen. @param {() => void} show */
export function followAddress(show) {
  showScreen = show;
  history.scrollRestoration = "manual"; // or closing a dialog would scroll the screen under it
  addEventListener("popstate", travel);
  showAgain();
}

/** Builds the screen of the present address afresh. */
export function showAgain() {
  [place, shownPath] = [history.state?.place, location.pathname];
  keepInHistory();
  showScreen();
}

function travel() {
  const [from, to] = [place, history.state?.place];
  if (!from || from.screen !== to?.screen || location.pathname !== shownPath) return showAgain();
  place = to;
  keepInHistory();
  const dialog = [...openDialogs()].at(-1);
  if (!dialog) return history.go(to.depth < from.depth ? -1 : 1);
  history.replaceState(history.state, "", underDialog);
  dialog.close();
}

/** Makes Back close the dialog that has just opened. */
export function catchBack() {
  underDialog = location.href;
  if (!place) {
    place = { screen: Math.random(), depth: 0 };
    history.replaceState({ ...history.state, place }, "");
  }
  if (place.depth >= openDialogs().length) return;
  place = { ...place, depth: place.depth + 1 };
  history.pushState({ ...history.state, place }, "");
}

/** @param {string} address */
export function go(address) {
  history.pushState(null, "", address);
  showAgain();
}

/** @param {string} href @param {Tag["props"]} attributes @param {Part[]} children */
export function link(href, attributes, ...children) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(href);
  }
  return h("a", { ...attributes, href, onclick }, children);
}
