// The rule sheet: the ranking of the cards, and then the rules in words.
import { get } from "../lib/api.js";
import { pause } from "../lib/backoff.js";
import { openDialog } from "../lib/dialog.js";
import { cardPicture } from "../lib/icons.js";
import { draw, el, h, memo } from "../lib/render.js";
import { button } from "../lib/widgets.js";
import { language, say } from "../lib/words.js";

/** @import {Suit} from "../art/cards.js" */
/** @import {Glossary, TableInfo} from "../lib/protocol.js" */
/** @import {Visit} from "./visit/visit.js" */

/** @typedef {{rank: string, symbol: string, color: Suit["color"]}} Face */
/** @typedef {{faces: Face[], label: string}} Tier */
/** @typedef {{heading: string, sentences: string[], table: string[][], ranking: Tier[], is_glossary?: boolean}} Section */
/** @typedef {{credits: string[], ranking_heading: string, sections: Section[]}} Sheet */
/** @typedef {{title: string, text: string}} RuleLine */
/** @typedef {Sheet & {house_rules: RuleLine[]}} TableSheet */

const MOST_IN_THE_LOBBY = 6;

/** The terms that this table was opened with, beyond its rules. @param {Pick<TableInfo, "target" | "best_of"> & {turn_seconds?: number | null, spy?: number, seats?: unknown[]}} table */
export function agreed({ seats = [], target, best_of, turn_seconds, spy = 0 }) {
  return [
    say("agreed.target", { points: target }),
    best_of > 1 && say("agreed.best_of", { matches: best_of }),
    turn_seconds && say("agreed.seconds", { seconds: turn_seconds }),
    spy > 0 && seats.length > 2 && say("agreed.spy", { percent: spy }),
  ].flatMap((term) => term || []);
}

/** A face that stands for several suits is drawn without one. @param {Glossary["suits"]} suits @param {Face} face */
function card(suits, { rank, symbol, color }) {
  const suit = Object.values(suits).find((each) => each.symbol === symbol && each.color === color);
  const name = suit ? say("sheet.card", { rank, suit: suit.name }) : rank;
  return h(
    "span",
    { role: "img", "aria-label": name },
    cardPicture(rank, suit ?? { drawing: null, symbol, color }),
  );
}

/** @param {Section} section */
function sheetSection({ heading, sentences, table: [header, ...rows], is_glossary }) {
  const titles = header?.map((cell) => h("th", { scope: "col" }, cell));
  const body = rows.map((row) =>
    h(
      "tr",
      {},
      row.map((cell, column) => h("td", { "data-heading": header[column] }, cell)),
    ),
  );
  return h(
    "section",
    { class: is_glossary ? "is-glossary" : null },
    h("h3", {}, heading),
    h(
      "ul",
      {},
      sentences.map((sentence) => h("li", {}, sentence)),
    ),
    header && h("table", {}, h("thead", {}, h("tr", {}, titles)), h("tbody", {}, body)),
  );
}

/** @param {Sheet} sheet @param {Glossary["suits"]} suits */
export function sheetSections({ sections, ranking_heading }, suits) {
  /** @param {Tier} tier */
  function item({ faces, label }) {
    const cards = faces.map((face) => card(suits, face));
    return h("li", {}, h("div", { class: "sheet-cards" }, cards), label && h("small", {}, label));
  }
  const tiers = sections.flatMap((section) => section.ranking).map(item);
  const ranking = h("ol", { class: "sheet-ranking" }, tiers);
  return [
    h("section", { class: "sheet-order" }, h("h3", {}, ranking_heading), ranking),
    sections.map(sheetSection),
  ];
}

/** @param {RuleLine[]} lines */
const ruleList = (lines) =>
  h(
    "ul",
    { class: "house-lines" },
    lines.map(({ title, text }) => h("li", {}, h("strong", {}, title), text && `: ${text}`)),
  );

/** A panel that fetches a table's house rules, and stays hidden if there are none. @param {Visit} visit */
export const houseRules = ({ id }) =>
  memo(`house rules ${id} ${language()}`, () => {
    const panel = el("section", { class: "page-panel lobby-house", hidden: true });
    fillWithHouseRules(panel, id);
    return panel;
  });

/** @param {HTMLElement} panel @param {string} id */
async function fillWithHouseRules(panel, id, failures = 0) {
  /** @type {TableSheet | null} */
  const sheet = await get(`/api/tables/${id}/sheet`).catch(() => null);
  if (!sheet) {
    await pause(failures);
    if (panel.isConnected) fillWithHouseRules(panel, id, failures + 1);
    return;
  }
  const lines = sheet.house_rules;
  // A fold for a single line would save no room.
  const rest = lines.length > MOST_IN_THE_LOBBY ? lines.splice(MOST_IN_THE_LOBBY - 1) : [];
  const more = h("summary", {}, say("terms.more", { count: rest.length }));
  panel.hidden = !lines.length;
  draw(
    panel,
    h("h2", {}, say("setup.house_rules")),
    ruleList(lines),
    rest.length > 0 && h("details", {}, more, ruleList(rest)),
  );
}

/** @param {Visit} visit @param {TableInfo} table @param {string | null} turnUp */
export function openSheet({ id, glossary }, table, turnUp) {
  const query = turnUp ? `?turn_up=${encodeURIComponent(turnUp)}` : "";
  const path = `/api/tables/${id}/sheet${query}`;
  openSheetOf(glossary.title, path, say("sheet.here"), agreed(table), glossary.suits);
}

/**
 * @param {string} title @param {string} path @param {string} heading That of the `terms`, which come before the rules.
 * @param {string[]} terms @param {Glossary["suits"]} [suits] By default, those that come with the sheet.
 */
export function openSheetOf(title, path, heading, terms, suits) {
  const content = el("div", { class: "sheet" });
  openDialog(title, () => content);

  async function load() {
    draw(content, h("p", { role: "status" }, say("sheet.loading")));
    /** @type {(TableSheet & Pick<Glossary, "suits">) | Error} */
    const sheet = await get(path).catch((error) => error);
    if (sheet instanceof Error)
      return draw(
        content,
        h("p", { key: "error", role: "alert" }, sheet.message),
        button(load, {}, say("sheet.again")),
      );
    sheet.sections.unshift({ heading, sentences: terms, table: [], ranking: [] });
    const house = [h("h3", {}, say("setup.house_rules")), ruleList(sheet.house_rules)];
    draw(
      content,
      sheet.house_rules.length > 0 && h("section", { class: "sheet-house" }, house),
      sheetSections(sheet, suits ?? sheet.suits),
    );
  }
  load();
}
