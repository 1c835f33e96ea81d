// A club's tournaments, as a tab of its page.
import { icon } from "../../lib/icons.js";
import { link } from "../../lib/navigation.js";
import { h } from "../../lib/render.js";
import { PRIMARY } from "../../lib/widgets.js";
import { capitalized, say } from "../../lib/words.js";
import { liveAnswer } from "../following.js";
import { dateOf } from "../wording.js";

/** @import {Part} from "../../lib/render.js" */
/** @import {Club} from "../types.js" */
/** @import {Format, Listing} from "./types.js" */

/** @returns {Record<Format, string>} */
export const formatNames = () => ({
  all_against_all: say("tournament.all_against_all"),
  groups: say("tournament.groups_first"),
  knockout: say("tournament.knockout"),
});

/** @param {Club} club @returns {() => Part} */
export function tournamentsTab(club) {
  const answered = liveAnswer(club);

  /** @param {Listing} listing */
  function describe({ tournaments, why_not }) {
    const items = tournaments.map(({ number, name, day, format }) => {
      const about = h("small", {}, `${dateOf(day)} · ${formatNames()[format]}`);
      const words = h("span", {}, h("strong", {}, name), " ", about);
      return h(
        "li",
        { key: number },
        link(`${club.page}/t/${number}`, { class: "tournament-listed" }, words, icon("next")),
      );
    });
    return [
      club.state.you.is_organiser &&
        (why_not
          ? h("p", { class: "club-problem" }, `${capitalized(why_not)}.`)
          : link(`${club.page}/t/new`, PRIMARY, icon("plus"), say("tournament.new"))),
      items.length
        ? h("ul", { class: "club-list" }, items)
        : h("p", { class: "club-note" }, say("tournament.none")),
    ];
  }

  return () => answered("/tournaments", describe);
}
