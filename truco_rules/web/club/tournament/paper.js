// A tournament as it is printed: the tables, every match with room for its points, and the bracket.
import { h } from "../../lib/render.js";
import { say } from "../../lib/words.js";
import { dateOf, rulesLine } from "../wording.js";
import { MOST_ROUNDS, bracket } from "./bracket.js";
import { roundsOf, sideLines } from "./parts.js";
import { groupTable } from "./standings.js";

/** @import {Part} from "../../lib/render.js" */
/** @import {Tournament, Fixture, Round} from "./types.js" */

/** A bracket that is too large for a page comes in parts, and then the rounds that join them. @param {Round[]} rounds @param {(fixture: Fixture) => Part} box */
function brackets(rounds, box) {
  const [early, late] = [rounds.slice(0, MOST_ROUNDS), rounds.slice(MOST_ROUNDS)];
  const count = 2 ** late.length;
  const parts = Array.from({ length: count }, (_, part) =>
    early.map(({ fixtures, ...round }) => {
      const size = fixtures.length / count;
      return { ...round, fixtures: fixtures.slice(part * size, (part + 1) * size) };
    }),
  );
  return [...parts, late].map((part) => part.length > 0 && bracket(part, box));
}

/** @param {Tournament} tournament */
export function paper(tournament) {
  const { club, state } = tournament;
  const box = (/** @type {Fixture} */ fixture) =>
    h("div", { class: `tournament-box is-${fixture.status}` }, sideLines(state, fixture));
  const knockout = roundsOf(state, "knockout");
  const groups = state.groups.map(({ title, rows }, group) => {
    const rounds = roundsOf(state, "group").map((round) => {
      const own = round.fixtures.filter((each) => each.group === group && each.status !== "bye");
      return own.length > 0 && h("div", {}, h("h3", {}, round.title), own.map(box));
    });
    return h(
      "section",
      {},
      h("div", {}, title && h("h2", {}, title), groupTable(tournament, rows)),
      h("div", { class: "tournament-paper-rounds" }, rounds),
    );
  });
  const about = [club.state.name, dateOf(state.day), rulesLine(club.state.rule_sets[state.rules])];
  return h(
    "div",
    { class: ["tournament-paper", club.state.rule_sets[state.rules].best_of > 1 && "is-series"] },
    h("h1", {}, state.name),
    h("p", {}, about.join(" · ")),
    state.champion !== null &&
      h("h2", {}, say("tournament.champion", { name: state.entrants[state.champion].name })),
    h("div", { class: ["tournament-paper-groups", groups.length > 1 && "is-several"] }, groups),
    brackets(knockout, box),
    h(
      "footer",
      {},
      h("p", {}, state.regulations.join(" ")),
      h(
        "p",
        {},
        say("tournament.seed", { seed: state.seed }),
        ` ${club.state.link}/t/${state.number}`,
      ),
    ),
  );
}
