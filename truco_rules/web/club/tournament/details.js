// A tournament's regulations and its draw, with the entrants, whom an organiser may withdraw.
import { h } from "../../lib/render.js";
import { button, unlessBusy } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { sentences } from "./parts.js";
import { previewed } from "./preview.js";

/** @import {Tournament} from "./types.js" */

/** A command that prints the entrants' numbers in the order of the draw. @param {Tournament} tournament */
const drawCommand = ({ state: { seed, entrants } }) =>
  `for n in $(seq ${entrants.length}); do echo "$(printf ${seed}:$n | sha256sum) $n"; done | sort`;

/** @param {Tournament} tournament @param {number} entrant */
function entrantLine(tournament, entrant) {
  const { name, is_withdrawn } = tournament.state.entrants[entrant];
  const label = is_withdrawn ? say("tournament.reinstate") : say("tournament.withdraw");
  const ask = () =>
    previewed(tournament, `${label}: ${name}`, "/withdrawals", {
      entrant,
      is_withdrawn: !is_withdrawn,
    });
  return h(
    "li",
    { key: entrant, class: "tournament-entrant" },
    h("span", { class: "tournament-number" }, `${entrant + 1}`),
    h("span", {}, name, is_withdrawn && [" ", h("small", {}, say("tournament.withdrawn"))]),
    tournament.club.state.you.is_organiser &&
      button(unlessBusy(ask), { "aria-label": `${label}: ${name}` }, label),
  );
}

/** @param {Tournament} tournament */
export const detailsTab = (tournament) => () => {
  const { regulations, draw, seed, format } = tournament.state;
  return [
    h("h2", {}, say("tournament.entrants")),
    h("p", { class: "club-note" }, say("tournament.in_draw_order")),
    h(
      "ul",
      { class: "club-list" },
      draw.map((entrant) => entrantLine(tournament, entrant)),
    ),
    h("h2", {}, say("tournament.regulations")),
    sentences(regulations),
    h("h2", {}, say("tournament.check")),
    h(
      "p",
      { class: "tournament-check" },
      say("tournament.check_how", { seed }),
      format === "groups" && [" ", say("tournament.check_groups")],
      format === "knockout" && [" ", say("tournament.check_knockout")],
    ),
    h("p", {}, say("tournament.check_command")),
    h("code", { class: "tournament-command", translate: "no" }, drawCommand(tournament)),
  ];
};
