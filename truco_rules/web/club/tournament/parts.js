// The small pieces that a tournament's screens and its printed page share.
import { icon } from "../../lib/icons.js";
import { link } from "../../lib/navigation.js";
import { h } from "../../lib/render.js";
import { spoken } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";

/** @import {Club} from "../types.js" */
/** @import {Tournament, Fixture, TournamentState} from "./types.js" */

/** @param {Fixture} fixture */
export const isToPlay = ({ status }) => status === "ready" || status === "waiting";

/** @param {Club} club */
export const backToClub = ({ page, state }) =>
  link(
    `${page}#tournaments`,
    { class: "page-back club-back" },
    icon("back"),
    h("span", {}, state.name),
  );

/** @param {string[]} texts */
export const sentences = (texts) =>
  h(
    "ul",
    { class: "tournament-sentences" },
    texts.map((text) => h("li", {}, text)),
  );

/** The entrant that the reader plays in, or -1. @param {Tournament} tournament */
export const ownEntrant = ({ club, state }) =>
  state.entrants.findIndex(({ members }) => members.includes(club.state.you.member ?? 0));

/** @param {TournamentState} state @param {"group" | "knockout"} stage */
export const roundsOf = ({ rounds }, stage) => rounds.filter((round) => round.stage === stage);

/** Why a fixture has no ordinary result, or else nothing. @param {Fixture} fixture */
export function remarkOn({ status, group }) {
  if (status === "bye") return group === null ? say("tournament.bye") : say("tournament.rests");
  if (status === "walkover") return say("tournament.walkover");
  return status === "annulled" && say("tournament.annulled");
}

/** A line for each side, with its points in each match. @param {TournamentState} state @param {Fixture} fixture */
export function sideLines({ entrants }, fixture) {
  const { names, sides, scores, winner, status, group } = fixture;
  const isDecided = status === "played" || (status === "walkover" && group === null);
  const lines = (status === "bye" ? [0] : [0, 1]).map((side) => {
    const hasWon = isDecided && winner !== null && sides[side] === winner;
    const hasLeft = status !== "played" && entrants[sides[side] ?? -1]?.is_withdrawn;
    const name = hasLeft
      ? [h("s", {}, names[side]), " ", h("i", {}, `(${say("tournament.withdrawn")})`)]
      : names[side];
    const points = scores.map((score) => [" ", h("span", {}, `${score[side]}`)]);
    return h(
      "span",
      { class: ["tournament-side", hasWon && "is-winner", sides[side] === null && "is-unknown"] },
      h("span", { class: "tournament-name" }, name),
      h("span", { class: "tournament-points" }, points),
      hasWon && spoken(` (${say("club.winner")})`),
      " ",
    );
  });
  const remark = remarkOn(fixture);
  return [lines, remark && h("small", {}, remark)];
}
