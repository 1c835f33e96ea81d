// The year's table, of members or of partnerships, and anyone's results head to head.
import { radio } from "../lib/fields.js";
import { h } from "../lib/render.js";
import { button, buttonRow, spoken, stack, titled } from "../lib/widgets.js";
import { say } from "../lib/words.js";
import { csvButton } from "./files.js";
import { liveAnswer, openLive } from "./following.js";
import { dateOf, namesOf, yearName } from "./wording.js";

/** @import {FieldEvent} from "../lib/fields.js" */
/** @import {Part} from "../lib/render.js" */
/** @import {Club, Row, Tally} from "./types.js" */

/** @param {string} short @param {string} whole @param {string} [only] A class, for a column that is not always shown. */
const heading = (short, whole, only) =>
  h(
    "th",
    { scope: "col", class: only },
    h("span", { class: "club-short", "aria-hidden": true }, short),
    h("span", { class: "club-whole" }, whole),
  );

function tallyHeadings() {
  const [played, won, lost] = say("club.initials").split(" ");
  return [
    heading(played, say("club.played")),
    heading(won, say("club.won")),
    heading(lost, say("club.lost")),
  ];
}

/** @param {Omit<Tally, "members">} tally */
const tallyCells = ({ played, won, lost }) => [
  h("td", {}, `${played}`),
  h("td", { class: "club-won" }, `${won}`),
  h("td", {}, `${lost}`),
];

const nameHeading = () => h("th", { scope: "col", class: "club-name" }, say("setup.players"));

/** @param {Part[]} headings @param {Part[]} rows */
const tableOf = (headings, rows) =>
  h("table", { class: "club-table" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));

/**
 * @template {Omit<Row, "members">} Placed
 * @param {Placed[]} rows @param {(row: Placed) => {name: Part, key: unknown, class: unknown}} describe All but `name` are the row's props.
 */
export function standingsTable(rows, describe) {
  const headings = [
    h("th", { scope: "col", class: "club-place" }, spoken(say("club.position"))),
    nameHeading(),
    tallyHeadings(),
    h("th", { scope: "col", class: "club-wide" }, say("club.points_for")),
    h("th", { scope: "col", class: "club-wide" }, say("club.points_against")),
    heading("±", say("club.difference")),
  ];
  /** @param {Placed} row */
  function line(row) {
    const [{ points_for, points_against }, { name, ...props }] = [row, describe(row)];
    const difference = points_for - points_against;
    return h(
      "tr",
      props,
      h("td", { class: "club-place" }, `${row.place}`),
      h("th", { scope: "row", class: "club-name" }, name),
      tallyCells(row),
      [points_for, points_against].map((points) => h("td", { class: "club-wide" }, `${points}`)),
      h("td", {}, `${difference > 0 ? "+" : ""}${difference}`.replace("-", "−")),
    );
  }
  return tableOf(headings, rows.map(line));
}

/** @param {Club} club @param {Row[]} rows @param {string} year */
const standings = (club, rows, year) =>
  standingsTable(rows, ({ members }) => ({
    key: `${members}`,
    class: members.includes(club.state.you.member ?? 0) && "is-you",
    name: button(
      () => openHeadToHead(club, members, year),
      { class: "club-link" },
      namesOf(club, members),
    ),
  }));

/** @param {Club} club @param {string} year @param {(year: string) => void} choose */
function yearPicker({ state }, year, choose) {
  const options = [...state.years.map(String), "all"].map((value) =>
    h("option", { key: value, value }, yearName(value)),
  );
  const onchange = (/** @type {FieldEvent} */ { target }) => choose(target.value);
  const props = { class: "form-input", "aria-label": say("club.year"), value: year, onchange };
  return h("select", props, options);
}

/** @param {Club} club @param {number[]} members One member, or a partnership. @param {string} year */
export function openHeadToHead(club, members, year) {
  const answered = liveAnswer(club);
  /** @param {string} title @param {Tally[]} tallies */
  function part(title, tallies) {
    const rows = tallies.map((tally) => {
      const others = tally.members.filter((number) => !members.includes(number));
      const name = h("th", { scope: "row", class: "club-name" }, namesOf(club, others));
      return h("tr", {}, name, tallyCells(tally));
    });
    return rows.length > 0 && titled(title, tableOf([nameHeading(), tallyHeadings()], rows));
  }
  const dialog = openLive(club, namesOf(club, members), () =>
    stack(
      yearPicker(club, year, (chosen) => {
        year = chosen;
        dialog.redraw();
      }),
      answered(`/head-to-head?members=${members}&year=${year}`, ({ rivals, partnerships }) =>
        rivals.length
          ? [part(say("club.against"), rivals), part(say("club.with"), partnerships)]
          : h("p", { class: "club-note" }, say("club.none_then")),
      ),
    ),
  );
}

/** @param {Club} club @returns {() => Part} */
export function tableTab(club) {
  const answered = liveAnswer(club);
  const query = { year: club.state.today.slice(0, 4), of: "members" };

  /** @param {Partial<typeof query>} changes */
  function choose(changes) {
    Object.assign(query, changes);
    club.redraw();
  }

  /** @param {{matches: number, rows: Row[]}} table */
  function describe({ matches, rows }) {
    const title = say("club.table_of", { year: yearName(query.year) });
    if (!rows.length) {
      const why = matches ? say("club.no_partners") : say("club.none_then");
      return h("p", { class: "club-note" }, club.state.last_match ? why : say("club.no_matches"));
    }
    const counted = say("club.counted", { count: matches, date: dateOf(club.state.today) });
    return [
      h("h2", { class: "club-on-paper" }, title),
      standings(club, rows, query.year),
      h("p", { class: "club-note" }, counted, " ", say("club.order")),
      h("p", { class: "club-note club-on-screen" }, say("club.tap_a_name")),
      buttonRow(
        button(() => print(), { key: "print" }, say("club.print")),
        csvButton(club, "/table.csv", query, title),
      ),
    ];
  }

  const kind = (/** @type {string} */ of, /** @type {string} */ label) =>
    radio("of", of, query.of === of, () => choose({ of }), label);
  return () => [
    h(
      "div",
      { class: "club-filters" },
      yearPicker(club, query.year, (year) => choose({ year })),
      h(
        "div",
        { class: "form-row", role: "radiogroup", "aria-label": say("club.table") },
        kind("members", say("setup.players")),
        kind("partnerships", say("club.partnerships")),
      ),
    ),
    answered(`/table?${new URLSearchParams(query)}`, describe),
  ];
}
