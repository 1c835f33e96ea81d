// The form for a result: who played, the points of each match, and the day.
import { labelled, numberRow } from "../lib/fields.js";
import { h } from "../lib/render.js";
import { PRIMARY, button, buttonRow, unlessBusy } from "../lib/widgets.js";
import { say } from "../lib/words.js";
import { openLive, problem } from "./following.js";
import { byName, namesOf, rulesLine } from "./wording.js";

/** @import {Closing} from "../lib/dialog.js" */
/** @import {FieldEvent} from "../lib/fields.js" */
/** @import {Part} from "../lib/render.js" */
/** @import {Club, RuleSet} from "./types.js" */

/** @typedef {{sides: number[][], scores: number[][], day: string}} Result `scores` has one for each match. */
/**
 * @typedef {object} Asking
 * @property {string} title
 * @property {RuleSet} rules
 * @property {(result: Result) => Promise<unknown>} send If it fails, the form stays open and says why.
 * @property {Partial<Result>} [start]
 * @property {boolean} [areSidesFixed] Then `start` has the sides, and the form does not ask for the day.
 * @property {number} [most] How many matches it takes. By default, those of a whole series.
 * @property {(code: string) => {label: string, send: Asking["send"]} | null} [insist] What to offer after a refusal.
 * @property {(closing: Closing) => Part} [extra] It goes under the buttons.
 */

/** Sides with nobody on them yet, where 0 is an empty place. @param {RuleSet} rules @param {number} players */
export const emptySides = (rules, players) =>
  (rules.sides[players] ?? Object.values(rules.sides)[0]).map((size) => Array(size).fill(0));

/** @param {number} count @param {Part[]} cells */
const columns = (count, ...cells) =>
  h("div", { class: "club-sides", style: { "--sides": `${count}` } }, cells);

/**
 * The fields that choose who plays.
 * @param {Club} club @param {RuleSet} rules @param {number[][]} sides @param {(sides: number[][]) => void} change
 */
export function lineUpFields({ state }, rules, sides, change) {
  const chosen = sides.flat();
  const members = byName(state.members);

  /** @param {number} side @param {number} place */
  function picker(side, place) {
    const own = sides[side][place];
    const options = members
      .filter(
        ({ number, is_retired }) => number === own || !(is_retired || chosen.includes(number)),
      )
      .map(({ number, name }) => h("option", { key: number, value: number }, name));
    const props = {
      class: "form-input",
      required: true,
      "aria-label": say("club.place", { side: side + 1, number: place + 1 }),
      value: own || "",
      onchange(/** @type {FieldEvent} */ { target }) {
        const changed = sides.map((each) => [...each]);
        changed[side][place] = Number(target.value);
        change(changed);
      },
    };
    return h("select", props, h("option", { key: 0, value: "" }, say("club.choose")), options);
  }

  const counts = Object.keys(rules.sides).map(Number);
  const resize = (/** @type {number} */ players) =>
    change(
      emptySides(rules, players).map((places, side) =>
        places.map((_, place) => sides[side]?.[place] ?? 0),
      ),
    );
  return [
    counts.length > 1 && numberRow(say("setup.players"), counts, chosen.length, resize),
    columns(
      sides.length,
      sides.map((places, side) =>
        h(
          "div",
          { class: "club-side" },
          h("strong", {}, say("club.side", { number: side + 1 })),
          places.map((_, place) => picker(side, place)),
        ),
      ),
    ),
  ];
}

/** @param {Club} club @param {Asking} asking */
export function openResultForm(club, asking) {
  const { rules, start = {}, areSidesFixed, most = rules.best_of } = asking;
  let sides = start.sides ?? emptySides(rules, club.state.players);
  let day = start.day ?? club.state.today;
  const typed = (start.scores ?? []).map((score) => score.map(String));
  /** @type {(Error & {code?: string}) | null} */
  let refusal = null;

  const rowOf = (/** @type {number} */ match) => sides.map((_, side) => typed[match]?.[side] ?? "");
  const filled = () => typed.map((_, match) => rowOf(match)).filter((row) => row.some(Boolean));

  function changed() {
    refusal = null;
    dialog.redraw();
  }

  /** @param {Asking["send"]} send */
  const sending = (send) =>
    unlessBusy(async () => {
      try {
        await send({ sides, day, scores: filled().map((row) => row.map(Number)) });
        dialog.close();
      } catch (error) {
        refusal = /** @type {Error} */ (error);
        dialog.redraw();
        dialog.element.querySelector(".club-problem + *")?.scrollIntoView({ block: "nearest" });
      }
    });

  /** @param {number} match */
  function scoreRow(match) {
    const row = rowOf(match);
    const label = most > 1 ? say("club.match_points", { number: match + 1 }) : say("club.points");
    const inputs = row.map((value, side) =>
      h("input", {
        class: "form-input club-points",
        type: "number",
        inputmode: "numeric",
        min: 0,
        required: match === 0 || row.some(Boolean),
        "aria-label": `${label}: ${sides[side].every(Boolean) ? namesOf(club, sides[side]) : say("club.side", { number: side + 1 })}`,
        value,
        oninput(/** @type {FieldEvent} */ { target }) {
          typed[match] = rowOf(match);
          typed[match][side] = target.value;
          changed();
        },
      }),
    );
    return h(
      "fieldset",
      { key: match, class: "form-field" },
      h("legend", {}, label),
      columns(sides.length, inputs),
    );
  }

  const dayField = () =>
    labelled(
      say("club.day"),
      h("input", {
        id: "result-day",
        class: "form-input",
        type: "date",
        required: true,
        value: day,
        oninput(/** @type {FieldEvent} */ { target }) {
          day = target.value;
          changed();
        },
      }),
    );

  const dialog = openLive(club, asking.title, (closing) => {
    const last = typed.map((_, match) => rowOf(match).some(Boolean)).lastIndexOf(true) + 1;
    const rows = Array.from({ length: Math.min(most, last + 1) }, (_, match) => scoreRow(match));
    const offer = refusal?.code ? asking.insist?.(refusal.code) : null;
    const who = areSidesFixed
      ? columns(
          sides.length,
          sides.map((side) => h("strong", {}, namesOf(club, side))),
        )
      : lineUpFields(club, rules, sides, (chosen) => {
          sides = chosen;
          changed();
        });
    return h(
      "form",
      { class: "form-stack club-result", onsubmit: sending(asking.send) },
      h("p", { class: "club-note" }, rulesLine(rules)),
      who,
      rows,
      !areSidesFixed && dayField(),
      problem(refusal?.message ?? ""),
      buttonRow(
        button(closing(), {}, say("dialog.cancel")),
        offer
          ? button(sending(offer.send), { key: "insist", ...PRIMARY }, offer.label)
          : h("button", { key: "save", ...PRIMARY }, say("club.save")),
      ),
      asking.extra?.(closing),
    );
  });
  return dialog;
}
