// A tournament's matches, round by round, for everyone or for one entrant.
import { h } from "../../lib/render.js";
import { language, say } from "../../lib/words.js";
import { fixtureCard } from "./fixture.js";
import { isToPlay } from "./parts.js";

/** @import {FieldEvent} from "../../lib/fields.js" */
/** @import {Part} from "../../lib/render.js" */
/** @import {Tournament, Fixture, Round} from "./types.js" */

/** @param {Tournament} tournament @returns {() => Part} */
export function roundsTab(tournament) {
  /** @type {number | null} */
  let only = null;
  /** By title. A round opens when its time comes, and then only the reader closes it. @type {Map<string, boolean>} */
  const opened = new Map();

  function picker() {
    const options = [...tournament.state.entrants.entries()]
      .sort(([, a], [, b]) => a.name.localeCompare(b.name, language()))
      .map(([value, { name }]) => h("option", { key: value, value }, name));
    const props = {
      class: "form-input tournament-picker",
      "aria-label": say("tournament.whose"),
      value: only,
      onchange(/** @type {FieldEvent} */ { target }) {
        only = target.value ? Number(target.value) : null;
        tournament.club.redraw();
      },
    };
    return h("select", props, h("option", { value: "" }, say("tournament.everyone")), options);
  }

  /** @param {Fixture[]} fixtures */
  const cards = (fixtures) =>
    h(
      "div",
      { class: "tournament-cards" },
      fixtures.map((fixture) => fixtureCard(tournament, fixture)),
    );

  /** @param {Round} round */
  function byGroup({ stage, fixtures }) {
    const { groups } = tournament.state;
    if (stage === "knockout" || groups.length === 1) return cards(fixtures);
    return groups.map(({ title }, group) => {
      const own = fixtures.filter((fixture) => fixture.group === group);
      return own.length > 0 && [h("h2", {}, title), cards(own)];
    });
  }

  /** @param {Round} round */
  function folded(round) {
    const { title, fixtures } = round;
    const [open, left] = [Boolean(opened.get(title)), fixtures.filter(isToPlay).length];
    /** @param {{target: HTMLDetailsElement}} event */
    function ontoggle({ target }) {
      opened.set(title, target.open);
      tournament.club.redraw();
    }
    const count = h(
      "small",
      {},
      left ? say("tournament.to_play", { count: left }) : say("tournament.over"),
    );
    return h(
      "details",
      { key: title, class: "tournament-round", open, ontoggle },
      h("summary", {}, title, " ", count),
      open && byGroup(round),
    );
  }

  return () => {
    const { rounds } = tournament.state;
    const next = rounds.find(({ fixtures }) => fixtures.some(isToPlay)) ?? rounds.at(-1);
    if (next && !opened.has(next.title)) opened.set(next.title, true);
    const own = rounds.flatMap(({ fixtures }) => fixtures.filter((f) => f.sides.includes(only)));
    return [
      picker(),
      only === null
        ? h("div", { key: "all" }, rounds.map(folded))
        : h(
            "div",
            { key: "one", class: "tournament-round" },
            own.map((fixture) => [h("h2", {}, fixture.title), cards([fixture])]),
          ),
    ];
  };
}
