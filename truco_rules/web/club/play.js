// Playing a club's match online or on the scorepad: a friendly one, or a tournament's.
import { insist, post, remove } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { go, link } from "../lib/navigation.js";
import { h } from "../lib/render.js";
import { toast } from "../lib/toast.js";
import { PRIMARY, button, buttonRow, stack, unlessBusy } from "../lib/widgets.js";
import { say } from "../lib/words.js";
import { openLive } from "./following.js";
import { emptySides, lineUpFields } from "./result-form.js";
import { namesOf, rulesLine } from "./wording.js";

/** @import {Part} from "../lib/render.js" */
/** @import {Club, ClubGame} from "./types.js" */

/** @typedef {{sides: number[][], tournament?: number | null, fixture?: string | null}} Pairing `sides` has members' numbers. */

/** @param {Pairing} pairing */
const keyOf = ({ sides, tournament, fixture }) =>
  [tournament, fixture, ...sides.map((side) => [...side].sort().join()).sort()].join(" ");

/** The table or the scorepad on which it is being played. @param {Club} club @param {Pairing} pairing */
export const gameOf = ({ state }, pairing) =>
  state.games.find((game) => keyOf(game) === keyOf(pairing));

/** @param {ClubGame} game */
export const whereItIs = ({ kind }) => say(kind === "pad" ? "play.is_on_pad" : "play.is_online");

/** @param {Club} club @param {number[][]} sides */
export const mayPlay = ({ state: { you } }, sides) =>
  you.is_organiser || (you.member !== null && sides.flat().includes(you.member));

/** @param {Club} club @param {Pairing} pairing @param {() => boolean} isComplete */
function startButtons(club, { sides, tournament, fixture }, isComplete = () => true) {
  const start = (/** @type {string} */ kind) =>
    unlessBusy(async () => {
      if (!isComplete()) return;
      const asked = { kind, sides, ...(fixture ? { tournament, fixture } : {}) };
      const { path } = await insist(() => post(`${club.api}/games`, asked));
      if (!club.signal.aborted) go(path);
    });
  return buttonRow(
    button(start("pad"), { key: "pad" }, say("play.on_pad")),
    button(start("table"), { key: "table" }, say("play.online")),
  );
}

/** @param {Club} club @param {ClubGame} game */
function gameButtons(club, { id, kind, path }) {
  const callOff = () =>
    askFirst(say("play.call_off"), say("play.call_off_why"), say("play.call_off"), () =>
      club.change(() => remove(`${club.api}/games/${id}`)).catch(({ message }) => toast(message)),
    );
  const label = !id ? "play.follow" : kind === "pad" ? "play.to_pad" : "play.to_table";
  return (
    path &&
    buttonRow(
      id && button(callOff, { key: "off" }, say("play.call_off")),
      link(path, { key: "go", ...PRIMARY }, say(label)),
    )
  );
}

/** The ways to play a match that has no result yet, or to reach it if it is in play. @param {Club} club @param {Pairing} pairing @returns {Part} */
export function playButtons(club, pairing) {
  const game = gameOf(club, pairing);
  if (!game) return mayPlay(club, pairing.sides) && startButtons(club, pairing);
  return stack(h("p", { role: "status" }, whereItIs(game)), gameButtons(club, game));
}

/** Asks who plays a friendly match. @param {Club} club */
export function openNewMatch(club) {
  const { rule_sets, players, you } = club.state;
  const rules = rule_sets[club.state.rules];
  let sides = emptySides(rules, players);
  if (!you.is_organiser) sides[0][0] = you.member;
  const isComplete = () => Boolean(dialog.element.querySelector("form")?.reportValidity());
  const dialog = openLive(club, say("play.new"), () =>
    h(
      "form",
      { class: "form-stack club-result" },
      h("p", { class: "club-note" }, rulesLine(rules)),
      lineUpFields(club, rules, sides, (chosen) => {
        sides = chosen;
        dialog.redraw();
      }),
      gameOf(club, { sides })
        ? playButtons(club, { sides })
        : startButtons(club, { sides }, isComplete),
    ),
  );
}

/** A notice for each friendly match in play, and for the reader's own in a tournament. @param {Club} club @returns {Part[]} */
export function gamesInPlay(club) {
  const { games, you } = club.state;
  return games
    .filter(({ fixture, sides }) => !fixture || sides.flat().includes(you.member ?? 0))
    .map((game) => {
      const who = game.sides.map((side) => namesOf(club, side)).join(" – ");
      const open = () => openLive(club, who, () => playButtons(club, game));
      return h(
        "div",
        { key: keyOf(game), class: "page-panel club-notice" },
        h("p", {}, h("strong", {}, who), h("br"), whereItIs(game)),
        game.path &&
          button(open, { "aria-label": `${say("play.open")}: ${who}` }, say("play.open")),
      );
    });
}
