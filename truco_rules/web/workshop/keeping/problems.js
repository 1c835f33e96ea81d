// Saying what is wrong with a draft that is to be played or kept.
import { post } from "../../lib/api.js";
import { openDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { say } from "../../lib/words.js";

/** @typedef {{severity: "error" | "warning", line: number, message: string, hint: string}} Problem */

const MOST = 3;

/** @param {string} text @returns {Promise<Problem[]>} */
export const problemsOf = async (text) => (await post("/api/rules/check", { text })).diagnostics;

/** The first few, and only errors if there are any. @param {Problem[]} problems */
export function problemList(problems) {
  const errors = problems.filter(({ severity }) => severity === "error");
  const item = (/** @type {Problem} */ { severity, line, message, hint }) => el("li", { class: `keep-problem is-${severity}` }, el("strong", {}, say("keep.line", { line })), " ", message, hint && el("small", {}, hint));
  return el("ul", { class: "keep-problems" }, ...(errors.length ? errors : problems).slice(0, MOST).map(item));
}

/** @param {import("../types.js").Checked} checked @param {string} refusal */
export async function refuseBroken({ text }, refusal) {
  const list = problemList(await problemsOf(text));
  const back = el("button", { class: "button primary", onclick: () => dialog.close() }, say("keep.back"));
  const dialog = openDialog(say("keep.broken"), el("div", { class: "form-stack" }, el("p", {}, refusal), list, back));
}
