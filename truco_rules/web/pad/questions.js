// What the pad asks, where a rule depends on cards that it cannot see.
import { labelled } from "../lib/fields.js";
import { h } from "../lib/render.js";
import { PRIMARY, button } from "../lib/widgets.js";
import { capitalized, say } from "../lib/words.js";

/** @import {LivePad} from "./live.js" */
/** @import {Line, Question} from "./types.js" */

const MOST = 10_000;

/** @param {string} id @param {string} label @param {{min: number, max: number, placeholder?: string}} bounds @param {(number: number) => void} give */
export function numberForm(id, label, bounds, give) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    const number = Number(event.target.querySelector("input")?.value);
    event.target.reset();
    give(number);
  }
  const props = { id, class: "form-input", type: "number", inputmode: "numeric", required: true };
  return h(
    "form",
    { key: id, class: "form-line", onsubmit },
    labelled(label, h("input", { ...props, ...bounds })),
    h("button", PRIMARY, say("pad.ok")),
  );
}

/** The question and the answer that counts now. @param {Question} question */
export const asItStands = ({ text, choices, value }) =>
  `${capitalized(text)} ${choices?.[value] ?? value}`;

/** @param {LivePad} pad @param {Line} line @param {Question} question @param {string} id Unique in the page. */
export function questionField(pad, line, question, id) {
  const { key, choices, value, about, is_answered, is_pressing } = question;
  const text = capitalized(question.text);
  const answer = (/** @type {number} */ given) =>
    pad.tap({ op: "answer", line: line.id, question: key, value: given });
  const buttons = choices?.map((label, index) =>
    button(
      () => answer(index),
      { "aria-pressed": index === value && (is_answered || !is_pressing) },
      capitalized(label),
    ),
  );
  return h(
    "div",
    { key: `${line.id} ${key}`, class: "pad-question", role: "group", "aria-label": text },
    about && h("small", {}, capitalized(about)),
    buttons
      ? [h("p", {}, text), h("div", { class: "pad-choices" }, buttons)]
      : numberForm(id, text, { min: 0, max: MOST, placeholder: `${value}` }, answer),
  );
}
