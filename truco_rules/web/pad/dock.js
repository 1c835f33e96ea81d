// What lies under the columns: the last line with Undo, and then the calls, a question or the ending.
import { icon } from "../lib/icons.js";
import { link } from "../lib/navigation.js";
import { h } from "../lib/render.js";
import { PRIMARY, button, buttonRow, unlessBusy } from "../lib/widgets.js";
import { capitalized, say } from "../lib/words.js";
import { askGame, askMano, askNames, playAgain, setMano } from "./changing.js";
import { lineWords, openLine } from "./lines.js";
import { asItStands, numberForm, questionField } from "./questions.js";

/** @import {Part} from "../lib/render.js" */
/** @import {Shown} from "./counting.js" */
/** @import {LivePad} from "./live.js" */
/** @import {Saying} from "./saying.js" */

const QUIET = { class: "button is-quiet" };
const CALLS_ACROSS = 3;

/** The line that Undo strikes. A refused one goes first, or it might count once an earlier one had gone. @param {Shown} shown */
export const lastLine = ({ lines }) =>
  lines.filter(({ status }) => status === "counted" || status === "refused").at(-1);

/** @param {Saying} saying */
function sayingRow(saying) {
  const prompts = { paid: say("pad.who_is_paid"), said: say("pad.who_said") };
  const words = [
    h("strong", {}, capitalized(saying.text)),
    " ",
    h("small", { class: "pad-prompt" }, saying.ends ? prompts[saying.ends] : say("pad.and_then")),
  ];
  const isWhole = saying.ends && !saying.choices().length;
  return [
    h("p", { class: ["pad-words", isWhole && "is-whole"], role: "status" }, words),
    button(
      () => saying.back(),
      { key: "undo", id: "pad-undo", ...QUIET },
      icon("back"),
      say("pad.back"),
    ),
  ];
}

/** @param {LivePad} pad @param {Shown} shown */
function lastRow(pad, shown) {
  const line = lastLine(shown);
  if (!shown.may_score) return line && lineWords(shown, line);
  if (!shown.lines.length && !shown.club && !shown.next)
    return [
      button(() => askNames(pad), { key: "names", ...QUIET }, say("pad.names")),
      button(() => askGame(pad), { key: "game", ...QUIET }, say("pad.change_game")),
    ];
  const undo = () => line && pad.tap({ op: "strike", line: line.id });
  return [
    line
      ? button(() => openLine(pad, line.id), { class: "pad-line" }, lineWords(shown, line))
      : h("p", { class: "pad-words" }, say("pad.no_lines")),
    button(
      undo,
      { key: "undo", id: "pad-undo", ...QUIET, "aria-disabled": !line },
      icon("undo"),
      say("bench.undo"),
    ),
  ];
}

/** The last line's questions that are not put at once, with the answers that it was priced by. @param {LivePad} pad @param {Shown} shown */
export function offeredQuestions(pad, shown) {
  const line = lastLine(shown);
  const offered = line?.questions.filter((each) => each.is_answered || !each.is_pressing) ?? [];
  const text = h("span", {}, offered.map(asItStands).join(" · "));
  return (
    line &&
    offered.length > 0 &&
    button(() => openLine(pad, line.id), { class: "pad-offered" }, text, icon("pencil"))
  );
}

/** @param {Saying} saying */
function calls(saying) {
  const { numbered } = saying;
  if (numbered) {
    const bounds = { min: 1, max: numbered.takes_amount };
    return numberForm("pad-amount", say("pad.how_many"), bounds, (n) => saying.choose(numbered, n));
  }
  const buttons = saying
    .choices()
    .map((choice) =>
      button(
        () => saying.choose(choice),
        { key: choice.code },
        capitalized(choice.label),
        choice.takes_amount > 0 && "…",
      ),
    );
  return h("div", { class: "pad-choices", role: "group", "aria-label": say("pad.calls") }, buttons);
}

/** @param {LivePad} pad @param {Shown} shown */
function pressingQuestion(pad, shown) {
  for (const line of shown.lines) {
    const question = line.questions.find((each) => each.is_pressing && !each.is_answered);
    if (question && line.status === "counted")
      return [
        line !== lastLine(shown) && lineWords(shown, line),
        questionField(pad, line, question, "pad-answer"),
      ];
  }
  return null;
}

/** @param {LivePad} pad @param {Shown} shown @param {number} team */
function ending(pad, shown, team) {
  const { name } = shown.columns[team];
  const { club, winner, best_of, may_score } = shown;
  // Naming the mano begins the next match on every phone.
  const next = () => (shown.isAhead ? askMano(pad) : setMano(pad, shown, shown.mano));
  /** @type {Part} */
  let ways = club?.id && link(`/c/${club.id}`, PRIMARY, say("pad.to_club"));
  if (winner === null) ways = may_score && button(next, PRIMARY, say("pad.next_match"));
  else if (!club && may_score && !shown.next)
    ways = [
      button(() => askGame(pad), {}, say("pad.another_game")),
      button(
        unlessBusy(() => playAgain(pad, shown)),
        PRIMARY,
        say("pad.again"),
      ),
    ];
  const title = say(winner !== null && best_of > 1 ? "pad.series_won" : "pad.match_won", { name });
  const saved = club?.result === "saved" && !shown.isAhead && h("p", {}, say("pad.club_saved"));
  return h("div", { class: "pad-ending" }, h("h2", {}, title), saved, ways && buttonRow(ways));
}

/** @param {LivePad} pad @param {Shown} shown @param {Saying} saying @param {boolean} isOpen Whether a line may be added. */
export function dock(pad, shown, saying, isOpen) {
  const { may_score, match_winner } = shown;
  const question = may_score && !saying.isBegun && pressingQuestion(pad, shown);
  const end = !isOpen && match_winner !== null && ending(pad, shown, match_winner);
  const panel = question || end || (may_score && calls(saying));
  // The panel keeps the height of the first calls, so that no button moves under a finger.
  const rows = Math.ceil((pad.choices([])?.length ?? 0) / CALLS_ACROSS);
  return h(
    "div",
    { class: "pad-dock", "data-refocus": "pad-panel" },
    h("div", { class: "pad-last" }, saying.isBegun ? sayingRow(saying) : lastRow(pad, shown)),
    panel &&
      h(
        "div",
        {
          id: "pad-panel",
          class: ["pad-panel", (question || saying.numbered) && "is-asking"],
          tabindex: -1,
          style: { "--rows": rows },
        },
        panel,
      ),
  );
}
