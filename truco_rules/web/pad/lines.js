// The list of a pad's lines, and what can be done with one.
import { openDialog } from "../lib/dialog.js";
import { icon } from "../lib/icons.js";
import { link } from "../lib/navigation.js";
import { h } from "../lib/render.js";
import { PRIMARY, button, buttonRow, stack } from "../lib/widgets.js";
import { capitalized, say } from "../lib/words.js";
import { allOf } from "../pages/people.js";
import { asItStands, questionField } from "./questions.js";

/** @import {Closing} from "../lib/dialog.js" */
/** @import {Part} from "../lib/render.js" */
/** @import {Shown} from "./counting.js" */
/** @import {LivePad} from "./live.js" */
/** @import {Line} from "./types.js" */

/** @param {number} points */
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/** @param {Shown} shown */
export const heldLines = ({ lines }) => lines.filter(({ status }) => status === "held");

/** Opens a dialog that is drawn again as the pad changes. @param {LivePad} pad @param {string} title @param {(shown: Shown, closing: Closing) => Part} content */
export function openLive(pad, title, content) {
  const { element, redraw } = openDialog(
    title,
    (closing) => pad.shown && content(pad.shown, closing),
  );
  pad.addEventListener("change", redraw);
  element.addEventListener("close", () => pad.removeEventListener("change", redraw));
}

/** Who was paid what, or why nobody was. @param {Shown} shown @param {Line} line */
export function outcome({ columns }, { team, paid, status, why }) {
  const name = team === null ? "" : columns[team]?.name;
  const payments = paid?.flatMap((points, each) =>
    points ? `${signed(points)} ${columns[each].name}` : [],
  );
  const note = {
    counted: !paid && say("pad.unpriced"),
    struck: say("pad.struck"),
    held: say("pad.held"),
    refused: say("pad.refused", { why }),
  }[status];
  // The name comes last, since a long one is cut short.
  return note ? [note, name].filter(Boolean).join(" · ") : allOf(payments ?? []) || name;
}

/** @param {Shown} shown @param {Line} line */
export const lineWords = (shown, line) =>
  h(
    "span",
    { class: "pad-words", "data-status": line.status },
    h("strong", {}, capitalized(line.text)),
    " ",
    h("small", {}, outcome(shown, line)),
  );

/** @param {LivePad} pad @param {"strike" | "count"} op @param {Line[]} lines */
const marking = (pad, op, lines) => () => {
  for (const { id } of lines) pad.tap({ op, line: id });
};

/** @param {LivePad} pad @param {Line} line @param {Closing} then */
const verdicts = (pad, line, then) => [
  ["held", "struck"].includes(line.status) &&
    button(
      then(marking(pad, "count", [line])),
      { key: "count" },
      say(line.status === "held" ? "pad.count" : "pad.bring_back"),
    ),
  line.status !== "struck" &&
    button(then(marking(pad, "strike", [line])), { key: "strike" }, say("pad.strike")),
];

/** @param {LivePad} pad @param {string} id */
export function openLine(pad, id) {
  openLive(pad, say("pad.line"), (shown, closing) => {
    const line = shown.lines.find((each) => each.id === id);
    if (!line) return null;
    const questions = line.questions.map((question, number) =>
      shown.may_score
        ? questionField(pad, line, question, `line-answer-${number}`)
        : h("p", {}, asItStands(question)),
    );
    const address = `/s/${pad.id}?hand=${encodeURIComponent(id)}`;
    return stack(
      lineWords(shown, line),
      questions,
      shown.may_score && buttonRow(verdicts(pad, line, closing)),
      line.hand_number !== null &&
        link(address, { class: "button pad-link" }, say("pad.test_hand")),
    );
  });
}

/** @param {LivePad} pad @param {Shown} shown @param {Line} line */
function item(pad, shown, line) {
  const { id, status, score } = line;
  const isStruck = status === "struck";
  const label = `${say(isStruck ? "pad.bring_back" : "pad.strike")}: ${line.text}`;
  const beside =
    status === "held"
      ? buttonRow(verdicts(pad, line, (act) => () => act?.()))
      : button(
          marking(pad, isStruck ? "count" : "strike", [line]),
          { class: "button pad-beside", "aria-label": label },
          icon(isStruck ? "redo" : "cross"),
        );
  return h(
    "li",
    { key: id, "data-status": status },
    button(
      () => openLine(pad, id),
      { class: "pad-line" },
      lineWords(shown, line),
      " ",
      status === "counted" && h("b", {}, score.join("–")),
      icon("next"),
    ),
    shown.may_score && beside,
  );
}

/** @param {Shown} shown @param {Line} line */
function placeOf({ best_of }, { match_number: match, hand_number: hand }) {
  if (hand === null) return say("pad.unsent");
  return best_of > 1 ? say("pad.match_and_hand", { match, hand }) : say("pad.hand", { hand });
}

/** @param {LivePad} pad @param {Line[]} held */
const heldNotice = (pad, held) =>
  h(
    "div",
    { class: "pad-held" },
    h("p", {}, say("pad.held_why")),
    held.length > 1 &&
      buttonRow(
        button(marking(pad, "count", held), PRIMARY, say("pad.count_all")),
        button(marking(pad, "strike", held), {}, say("pad.strike_all")),
      ),
  );

/** The latest comes first. @param {LivePad} pad */
export function openLines(pad) {
  openLive(pad, say("pad.lines"), (shown) => {
    const [held, lines] = [heldLines(shown), [...shown.lines].reverse()];
    const places = lines.map((line) => placeOf(shown, line));
    const items = lines.map((line, at) => [
      places[at] !== places[at - 1] && h("li", { class: "pad-place" }, h("h3", {}, places[at])),
      item(pad, shown, line),
    ]);
    return [
      shown.may_score && held.length > 0 && heldNotice(pad, held),
      lines.length ? h("ul", { class: "pad-lines" }, items) : h("p", {}, say("pad.no_lines")),
    ];
  });
}
