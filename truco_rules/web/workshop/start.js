// Coming to the workshop with some rules.
import { WORKSHOP, go } from "../lib/navigation.js";
import { write } from "./history.js";

/** Undo brings back the draft that it replaces. @param {string} text */
export function startDraft(text) {
  write(text);
  go(WORKSHOP);
}
