// What is the reader's own, as the server knows it now: their tables, past matches and rules.
import { get, insist, remove } from "../../lib/api.js";
import { askFirst } from "../../lib/dialog.js";
import { icon } from "../../lib/icons.js";
import { me, wasSignedOut } from "../../lib/me.js";
import { link } from "../../lib/navigation.js";
import { h } from "../../lib/render.js";
import { toast } from "../../lib/toast.js";
import { button } from "../../lib/widgets.js";
import { dateAndTime, say } from "../../lib/words.js";
import { allOf } from "../people.js";

/** @import {Part} from "../../lib/render.js" */

/** @typedef {{number: number, ended: string, has_won: boolean, rivals: string[], score: number[]}} Series */
/**
 * @typedef {object} OwnTable A `score` has the reader's side first.
 * @property {string} id
 * @property {string} title
 * @property {string} changed
 * @property {"lobby" | "playing" | "over"} phase
 * @property {boolean} is_current The reader has a seat there, or opened it, and it has not ended.
 * @property {boolean} is_only_yours
 * @property {string[]} others
 * @property {number} empty_seats
 * @property {number[] | null} score
 * @property {Series[]} series
 */

const LISTED_AT_FIRST = 3;
const BY_URGENCY = ["playing", "lobby", "over"];

/** @param {string} title @param {string[]} notes */
export const words = (title, ...notes) =>
  h(
    "span",
    { class: "home-words" },
    h("strong", {}, title),
    notes.map((note) => h("small", {}, note)),
  );

/** @param {OwnTable} table */
function standing({ phase, empty_seats, score }) {
  if (phase === "over") return say("home.finished");
  if (phase === "lobby") return say(empty_seats ? "home.gathering" : "home.ready");
  return score ? say("home.score", { score: score.join("–") }) : say("home.playing");
}

/** @param {OwnTable} table @param {Series} series */
function matchItem({ id, title }, { number, ended, has_won, rivals, score }) {
  const result = say(has_won ? "home.won" : "home.lost", {
    score: score.join("–"),
    names: allOf(rivals),
  });
  const record = {
    href: `/api/tables/${id}/record?series=${number}`,
    download: true,
    "aria-label": `${say("table.record")}: ${result}`,
  };
  return h(
    "li",
    {},
    link(`/t/${id}`, {}, words(result, title, dateAndTime(ended))),
    h("a", { class: "home-beside", ...record }, icon("download")),
  );
}

/** @param {{id: string, title: string, saved: string}} rules */
const rulesItem = ({ id, title, saved }) =>
  h("li", {}, link(`/r/${id}`, {}, words(title, dateAndTime(saved)), icon("next")));

/** @param {string} key @param {string} title @param {Part[]} items @param {Part} [more] */
export function section(key, title, items, more) {
  const older = items.slice(LISTED_AT_FIRST);
  const rest = older.length
    ? h("details", {}, h("summary", {}, say("home.older")), h("ul", {}, older), more)
    : more;
  return (
    (items.length > 0 || more) &&
    h(
      "section",
      { key, class: "home-tables" },
      h("h2", {}, title),
      h("ul", {}, items.slice(0, LISTED_AT_FIRST)),
      rest,
    )
  );
}

/** Keeps the lists up to date, and gives a function that describes them. @param {() => void} changed @param {AbortSignal} signal @returns {(pads: Part) => Part} */
export function ownLists(changed, signal) {
  /** @type {OwnTable[]} */
  let tables = [];
  /** @type {Parameters<typeof rulesItem>[0][]} */
  let rules = [];
  /** @type {string | null} */
  let next = null;
  let trouble = "";

  /** @param {string | null} after The last table that is shown already, or null to start afresh. */
  async function load(after) {
    if (!me() || document.hidden) return;
    try {
      const [page, saved] = await insist(() =>
        Promise.all([get(`/api/me/tables?after=${after ?? ""}`), get("/api/me/rules")]),
      );
      const kept = after
        ? tables.filter(
            ({ id }) => !page.tables.some((/** @type {OwnTable} */ each) => each.id === id),
          )
        : [];
      [tables, next, rules, trouble] = [[...kept, ...page.tables], page.next, saved.rules, ""];
    } catch (error) {
      trouble = /** @type {Error} */ (error).message;
    }
    if (!signal.aborted) changed();
  }

  /** @param {OwnTable} table */
  function tableItem(table) {
    const { id, title, others, is_only_yours } = table;
    const company = others.length
      ? say("home.with", { names: allOf(others) })
      : say("home.no_company");
    const label = say(is_only_yours ? "home.delete" : "home.leave");
    const drop = () =>
      insist(() => remove(`/api/me/tables/${id}`)).then(
        () => load(null),
        (error) => toast(error.message),
      );
    const ask = () =>
      askFirst(label, say(is_only_yours ? "home.delete_why" : "home.leave_why"), label, drop);
    return h(
      "li",
      { key: id },
      link(
        `/t/${id}`,
        {},
        words(title, company, `${standing(table)} · ${dateAndTime(table.changed)}`),
      ),
      button(ask, { class: "home-beside", "aria-label": `${label}: ${title}` }, icon("cross")),
    );
  }

  document.addEventListener("visibilitychange", () => load(null), { signal });
  load(null);
  return (pads) => {
    const matches = tables
      .flatMap((table) => table.series.map((series) => ({ table, series })))
      .sort(
        (a, b) => b.series.ended.localeCompare(a.series.ended) || b.series.number - a.series.number,
      );
    const current = tables
      .filter((table) => table.is_current)
      .sort((a, b) => BY_URGENCY.indexOf(a.phase) - BY_URGENCY.indexOf(b.phase));
    const more = next && button(() => load(next), { class: "button is-quiet" }, say("home.more"));
    const notice = wasSignedOut()
      ? say("me.signed_out")
      : trouble && say("home.not_loaded", { why: trouble });
    return [
      notice && h("p", { class: "page-panel", role: "status" }, notice),
      section("tables", say("home.tables"), current.map(tableItem), more),
      pads,
      section(
        "matches",
        say("home.matches"),
        matches.map(({ table, series }) => matchItem(table, series)),
      ),
      section("rules", say("home.rules"), rules.map(rulesItem)),
    ];
  };
}
