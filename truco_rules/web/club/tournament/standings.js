// The groups' tables.
import { h } from "../../lib/render.js";
import { spoken } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { standingsTable } from "../table.js";
import { ownEntrant } from "./parts.js";

/** @import {Tournament, Standing} from "./types.js" */

/** @param {Tournament} tournament @param {Standing[]} rows */
export function groupTable(tournament, rows) {
  const { entrants, advance } = tournament.state;
  const isBegun = rows.some(({ played }) => played);
  const deciders = {
    among_tied: say("tournament.by_tied"),
    difference: say("tournament.by_difference"),
    points: say("tournament.by_points"),
    draw: say("tournament.by_draw"),
  };
  return standingsTable(rows, ({ entrant, place, decided_by, has_left }) => {
    const { name, is_withdrawn } = entrants[entrant];
    const isThrough = isBegun && place <= advance && !has_left;
    const remark = is_withdrawn ? say("tournament.withdrawn") : decided_by && deciders[decided_by];
    return {
      key: entrant,
      class: [
        "tournament-row",
        entrant === ownEntrant(tournament) && "is-you",
        isThrough && "is-through",
      ],
      name: [
        name,
        isThrough && spoken(` (${say("tournament.goes_on")})`),
        remark && [" ", h("small", {}, remark)],
      ],
    };
  });
}

/** @param {Tournament} tournament */
export const standingsTab = (tournament) => () => [
  tournament.state.groups.map(({ title, rows }, group) =>
    h("section", { key: group }, title && h("h2", {}, title), groupTable(tournament, rows)),
  ),
  tournament.state.advance > 0 &&
    h("p", { class: "club-note tournament-legend" }, say("tournament.goes_on")),
];
