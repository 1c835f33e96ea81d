// The draft's text, and the texts before and after it. They live in storage alone, so every tab of the browser has the same.
import { recall, remember, watch } from "../lib/storage.js";

const KEY = "draft";
const MOST_STEPS = 200;
const MOST_CHARACTERS = 400_000; // of earlier texts

/** @typedef {{text: string | null, past: string[], future: string[]}} History The text is null until there is a draft. */

/** @returns {History} */
export function readHistory() {
  const stored = recall(KEY);
  const texts = (/** @type {unknown} */ list) => (Array.isArray(list) ? list.filter((text) => typeof text === "string") : []);
  return { text: typeof stored?.text === "string" ? stored.text : null, past: texts(stored?.past), future: texts(stored?.future) };
}

/** @param {string[]} texts */
function latest(texts) {
  let room = MOST_CHARACTERS;
  const tooOld = [...texts].reverse().findIndex((text, age) => age > 0 && (room -= text.length) < 0);
  return texts.slice(-(tooOld < 0 ? MOST_STEPS : Math.min(tooOld, MOST_STEPS)));
}

/** @param {string} text @param {boolean} isSameStep One undo then takes back both this change and the last. */
export function write(text, isSameStep = false) {
  const old = readHistory();
  if (text === old.text) return;
  remember(KEY, { text, past: isSameStep || old.text === null ? old.past : latest([...old.past, old.text]), future: [] });
}

/** @param {"past" | "future"} towards */
export function travel(towards) {
  const history = readHistory();
  const text = history[towards].pop();
  if (text === undefined) return;
  history[towards === "past" ? "future" : "past"].push(history.text ?? "");
  remember(KEY, { ...history, text });
}

/** @param {() => void} changed By another tab. @param {AbortSignal} signal */
export const watchHistory = (changed, signal) => watch(KEY, changed, signal);
