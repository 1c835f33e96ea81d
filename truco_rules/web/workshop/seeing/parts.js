// What the parts of the panel are made of.
import { el } from "../../lib/dom.js";
import { language } from "../../lib/words.js";

/** @param {string} name @param {string} title @param {import("../../lib/dom.js").Child[]} content */
export const part = (name, title, ...content) => el("section", { class: `page-panel see-part see-${name}`, "aria-labelledby": `see-${name}` }, el("h2", { id: `see-${name}`, tabindex: -1 }, title), ...content);

/** With a capital and a full stop, which the command line does without. @param {string} text */
export const sentence = (text) => text.charAt(0).toLocaleUpperCase(language()) + text.slice(1) + (/[.?!]\)?$/.test(text) ? "" : ".");
