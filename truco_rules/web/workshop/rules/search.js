// Finding a question by a word in it, whatever its accents.

/** @import {Control} from "./types.js" */

/** @param {string} text */
const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {string} text */
export const wordsOf = (text) => bare(text).split(/[^\p{L}\p{N}]+/u).filter(Boolean);

/** @param {string[]} sought @param {string[]} texts */
export function mentions(sought, ...texts) {
  const whole = bare(texts.join(" "));
  return sought.every((word) => whole.includes(word));
}

/** Its own words, or those of a control within it. @param {Control} control @param {string[]} sought @returns {boolean} */
export function isFound(control, sought) {
  const answers = control.kind === "payout" ? [] : (control.options ?? []).map((option) => option.label); // every payout has the same
  const inner = [...(control.controls ?? []), ...(control.entry ? [control.entry] : [])];
  return mentions(sought, control.label, control.add ?? "", ...answers) || inner.some((child) => isFound(child, sought));
}
