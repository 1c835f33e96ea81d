// The columns: each one's name, score and matchsticks, and the button under it.
import { matchsticks } from "../art/matchsticks.js";
import { h, memo } from "../lib/render.js";
import { button, spoken } from "../lib/widgets.js";
import { say } from "../lib/words.js";
import { allOf } from "../pages/people.js";
import { signed } from "./lines.js";

/** @import {Shown} from "./counting.js" */
/** @import {LivePad} from "./live.js" */
/** @import {Saying} from "./saying.js" */

const SQUARE = 5;
const MOST_STICKS = 60; // in each half of the score; more would be too small to count

/** The malas or the buenas. @param {string} label @param {number} points @param {number} room The most that this half holds. */
function half(label, points, room) {
  const places = Math.ceil(room / SQUARE);
  const across = places <= 4 ? places : Math.ceil(Math.sqrt(places * 1.5));
  const squares = Array.from({ length: places }, (_, place) => {
    const sticks = Math.min(SQUARE, Math.min(points, room) - place * SQUARE);
    return (
      sticks > 0 &&
      h(
        "span",
        {},
        memo(`${sticks}`, () => matchsticks(sticks)),
      )
    );
  });
  const style = { "--across": across, "--down": Math.ceil(places / across) };
  return h(
    "span",
    { class: "pad-half", "aria-hidden": true },
    h("small", {}, label),
    h("span", { class: "pad-squares", style }, squares),
  );
}

/** @param {Shown} shown */
const hasSticks = ({ tally, buenas, target }) =>
  tally === "matchsticks" && Math.max(buenas, target - buenas) <= MOST_STICKS;

/** @param {Shown} shown @param {number} score */
const halves = ({ buenas, target, words }, score) => [
  half(words.malas, score, Math.min(buenas, target)),
  target > buenas && half(words.buenas, score - buenas, target - buenas),
];

/** @param {string} look @param {string} label @param {string} text */
const badge = (look, label, text) =>
  h("span", { class: look, role: "img", title: label, "aria-label": label }, text);

/** @param {LivePad} pad @param {Shown} shown @param {number} team */
function face(pad, shown, team) {
  const { name, score, kept, wins } = shown.columns[team];
  const { mano, teams, names, seats, words, best_of } = shown;
  const isMano = teams[mano] === team && shown.match_winner === null && !pad.isAlone;
  const hasOwnName = names.length > shown.columns.length && names[mano];
  const marks = [
    isMano && h("span", { class: "pad-mano" }, words.mano, hasOwnName && `: ${seats[mano]}`),
    best_of > 1 &&
      wins > 0 &&
      badge("pad-wins", say("table.matches_won", { count: wins }), "★".repeat(wins)),
  ];
  return [
    h("strong", { class: "pad-name", translate: "no" }, name),
    " ",
    h(
      "span",
      { class: "pad-figures" },
      h(
        "b",
        { class: "pad-score", style: { "--digits": Math.max(2, `${score}`.length) } },
        `${score}`,
      ),
      kept > 0 && badge("pad-kept", say("table.kept", { points: kept }), `+${kept}`),
    ),
    " ",
    h("span", { class: "pad-marks" }, marks),
    hasSticks(shown) && halves(shown, score),
  ];
}

/** @param {LivePad} pad @param {Shown} shown @param {Saying} saying @param {number} team @param {boolean} isOpen */
function controls(pad, shown, saying, team, isOpen) {
  const { name } = shown.columns[team];
  const { isBegun, ends } = saying;
  const isPriced = !isBegun || ends === "paid";
  const price = isPriced && isOpen ? shown.price(saying.codes, team) : undefined;
  const mayEnd = isOpen && (!isBegun || ends !== null) && price !== null;
  const end = () => saying.end(team);
  const addPoint = () => pad.tap({ op: "points", points: 1, team }, say("pad.one_point"));
  const whole = button(
    isBegun ? end : addPoint,
    { class: "pad-face", "aria-disabled": isBegun ? !mayEnd : !isOpen },
    face(pad, shown, team),
    !isBegun && isOpen && spoken(` ${say("pad.add_point")}`),
  );
  const figure = mayEnd && isPriced && h("b", {}, price == null ? "+?" : signed(price));
  const side = (figure && !shown.isAhead && shown.sides.find((each) => each.includes(team))) || [];
  const partners = side.filter((each) => each !== team).map((each) => shown.columns[each].name);
  const under = button(
    end,
    {
      class: ["button pad-who", isBegun && "is-asking", ends && mayEnd && "primary"],
      "aria-disabled": !mayEnd,
    },
    h("span", {}, isBegun ? name : [spoken(`${name}: `), say("pad.hand_won")]),
    " ",
    figure,
    partners.length > 0 && [" ", h("small", {}, say("pad.partner", { name: allOf(partners) }))],
  );
  return [whole, under];
}

/** @param {LivePad} pad @param {Shown} shown @param {Saying} saying @param {boolean} isOpen Whether a line may be added. */
export function columns(pad, shown, saying, isOpen) {
  const all = shown.columns.map((_, team) =>
    h(
      "div",
      { key: team, class: ["pad-column", shown.match_winner === team && "is-winner"] },
      shown.may_score
        ? controls(pad, shown, saying, team, isOpen)
        : h("div", { class: "pad-face" }, face(pad, shown, team)),
    ),
  );
  const props = {
    role: "group",
    "aria-label": say("table.score"),
    style: { "--columns": all.length },
  };
  return h(
    "div",
    {
      class: ["pad-columns", hasSticks(shown) && "has-sticks", all.length > 2 && "has-partners"],
      ...props,
    },
    all,
  );
}
