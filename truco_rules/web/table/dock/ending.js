// What takes the place of the choices and the hand when a match is over.
import { icon } from "../../lib/icons.js";
import { link } from "../../lib/navigation.js";
import { h } from "../../lib/render.js";
import { PRIMARY, button } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { teamsInOrder } from "../moment.js";

/** @import {Options, Playing} from "../types.js" */

/** @param {string} id @param {() => void} replay */
export const recordButtons = (id, replay) =>
  h(
    "div",
    { class: "felt-keepsakes", "data-refocus": "replay-next" },
    button(replay, {}, icon("play"), say("table.replay")),
    h(
      "a",
      { class: "button", href: `/api/tables/${id}/record`, download: true },
      icon("download"),
      say("table.record"),
    ),
  );

/** @param {Playing} state @param {string} result The server's sentence on who won. @param {Options} options */
export function ending(state, result, { glossary, send, openReview, isPractice }) {
  const { scene, table } = state;
  const lineUp = isPractice ? null : glossary.line_up;
  const isOver = table.phase === "over";
  const asking = scene.names.filter(
    (_, seat) => table.seats[seat].wants_rematch && seat !== table.you,
  );
  const hasAsked = table.you !== null && table.seats[table.you].wants_rematch;
  const mayStart =
    table.host === table.you && !table.has_line_up && (hasAsked || asking.length > 0);
  const tally = teamsInOrder(state).map((team) => `${scene.teams[team]}: ${table.tally[team]}`);
  const won = [h("span", {}, say("table.tally")), " ", h("b", {}, tally.join(" · "))];
  const buttons = [
    button(
      () => send({ type: "rematch" }),
      { key: "rematch", ...PRIMARY, "aria-disabled": hasAsked },
      say(hasAsked ? "table.waiting_for_others" : "table.rematch"),
    ),
    mayStart && button(() => send({ type: "start" }), { key: "start" }, say("table.start_now")),
  ];
  const pair = [
    ...(isOver && table.you !== null ? buttons : []),
    scene.can_review && button(openReview, { key: "review" }, say("review.open")),
  ];
  return h(
    "div",
    { class: "felt-ending" },
    h("p", { class: "felt-result" }, result),
    scene.standing && h("p", {}, scene.standing),
    lineUp &&
      h(
        "div",
        { class: "felt-saved" },
        h("p", {}, say("play.saved", { club: lineUp.club })),
        isOver && lineUp.page && link(lineUp.page, { class: "button" }, say("play.to_club")),
      ),
    isOver && table.tally.some(Boolean) && h("p", { class: "felt-evening" }, won),
    asking.length > 0 &&
      h("p", { class: "felt-asking" }, say("table.rematch_asked", { names: asking.join(", ") })),
    pair.some(Boolean) && h("div", { class: "felt-pair" }, pair),
  );
}
