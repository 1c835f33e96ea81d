// The knockout as a bracket. A narrow screen shows a few rounds at a time.
import { icon } from "../../lib/icons.js";
import { h } from "../../lib/render.js";
import { button, buttonRow } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { fixtureCard } from "./fixture.js";
import { isToPlay, roundsOf } from "./parts.js";

/** @import {Part} from "../../lib/render.js" */
/** @import {Tournament, Fixture, Round} from "./types.js" */

const NARROWEST_ROUND = 200; // pixels, unless that leaves room for fewer than two
export const MOST_ROUNDS = 5;

/** Each fixture stands level with the middle of the two that lead to it. @param {Round[]} rounds @param {(fixture: Fixture) => Part} card */
export function bracket(rounds, card) {
  const columns = rounds.map(({ title, fixtures }, column) => [
    h("h2", { style: { "grid-area": `1 / ${column + 1}` } }, title),
    fixtures.map((fixture, row) => {
      const span = 2 ** column;
      const props = {
        key: `slot ${fixture.key}`,
        class: ["tournament-slot", column > 0 && "is-joined"],
        style: { "grid-area": `${2 + row * span} / ${column + 1} / span ${span}` },
      };
      return h("div", props, card(fixture));
    }),
  ]);
  const style = { "--rounds": `${rounds.length}`, "--rows": `${rounds[0].fixtures.length}` };
  return h(
    "div",
    { class: ["tournament-bracket", rounds.length >= MOST_ROUNDS && "is-large"], style },
    columns,
  );
}

/** @param {Tournament} tournament @returns {() => Part} */
export function bracketTab(tournament) {
  /** @type {number | undefined} The first round that is shown. */
  let first;
  addEventListener("resize", tournament.club.redraw, { signal: tournament.club.signal });

  return () => {
    const rounds = roundsOf(tournament.state, "knockout");
    const room = Math.min(MOST_ROUNDS, Math.max(2, Math.floor(innerWidth / NARROWEST_ROUND)));
    const last = Math.max(0, rounds.length - room);
    const next = rounds.findIndex(({ fixtures }) => fixtures.some(isToPlay));
    first ??= next < 0 ? last : next;
    const from = Math.min(first, last);

    /** @param {number} step @param {Part[]} label */
    function turn(step, ...label) {
      const go = () => {
        first = from + step;
        tournament.club.redraw();
      };
      const isEnd = from + step < 0 || from + step > last;
      return button(go, { key: step, "aria-disabled": isEnd }, label);
    }
    return [
      last > 0 &&
        buttonRow(
          turn(-1, icon("back"), say("tournament.earlier")),
          turn(1, say("tournament.later"), icon("next")),
        ),
      bracket(rounds.slice(from, from + room), (fixture) => fixtureCard(tournament, fixture)),
    ];
  };
}
