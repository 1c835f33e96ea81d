// Who is paid what, and the rules that say so.
import { icon } from "../../lib/icons.js";
import { h } from "../../lib/render.js";
import { button } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { sentence } from "../sentences.js";

/** @import {Position, Reveal, Rule} from "./types.js" */

/** @param {Position} position @param {number} team */
export const sideOf = ({ seats }, team) => seats.find((seat) => seat.team === team)?.side;

/** @param {Rule} rule @param {Reveal} reveal */
function cited({ heading, sentence, path, changed }, reveal) {
  const mark = changed && [" ", h("mark", {}, say("settle.changed"))];
  const words = h("span", {}, h("small", {}, heading, mark), sentence);
  if (!path.length || !reveal) return h("li", {}, h("div", { class: "settle-rule" }, words));
  const props = { class: "settle-rule", "data-path": path.join(".") };
  return h(
    "li",
    {},
    button(() => reveal(path), props, words, icon("next")),
  );
}

/** @param {Rule[]} rules @param {Reveal} reveal */
export const citations = (rules, reveal) =>
  rules.length > 0 &&
  h(
    "ul",
    { class: "settle-cited" },
    rules.map((rule) => cited(rule, reveal)),
  );

/** The moves that the seat on turn could make but for a condition. @param {Position} position @param {Reveal} reveal */
export function forbiddenMoves({ forbidden }, reveal) {
  const items = forbidden.map(({ text, rules }) => [
    h("p", {}, sentence(text)),
    citations(rules, reveal),
  ]);
  const title = h("summary", {}, say("settle.forbidden", { count: items.length }));
  return items.length > 0 && h("details", { class: "settle-aside settle-forbidden" }, title, items);
}

/** @param {Position} position */
function outcome({ rulings, turn, winner, teams }) {
  if (winner !== null) return say("settle.match_won", { team: teams[winner] });
  if (turn === null) return say("settle.over");
  return rulings.length ? null : say("settle.nothing_yet");
}

/** Every payment in a line, so that a hand's winner is read before the reasons. @param {Position} position */
function payments({ rulings, turn }) {
  const paid = rulings.flatMap(({ payment, text }) => (payment ? h("li", {}, text) : []));
  return turn === null && rulings.length > 1 && h("ul", { class: "settle-paid" }, paid);
}

/** @param {Position} position @param {Reveal} reveal */
export function verdict(position, reveal) {
  const items = position.rulings.map(({ text, payment, rules }) => {
    const figure = payment && (payment.points < 0 ? `−${-payment.points}` : `+${payment.points}`);
    const points = figure && h("span", { class: "settle-points", "aria-hidden": true }, figure);
    const reasons = rules.map((rule) => cited(rule, reveal));
    const side = payment && sideOf(position, payment.team);
    const props = { class: ["settle-ruling", payment && "is-payment"], "data-side": side };
    return h("li", props, h("h3", {}, points, text), h("ul", {}, reasons));
  });
  const [title, ending] = [say("settle.verdict"), outcome(position)];
  return h(
    "section",
    { class: "page-panel settle-part settle-verdict", tabindex: -1, "aria-label": title },
    h("h2", {}, title),
    ending && h("p", {}, ending),
    payments(position),
    items.length > 0 && [
      h("ol", { class: "settle-rulings" }, items),
      reveal && h("p", { class: "settle-note" }, say("settle.reveal")),
    ],
  );
}
