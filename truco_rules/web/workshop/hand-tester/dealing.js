// Choosing who plays, the score, and the cards.
import { openDialog } from "../../lib/dialog.js";
import { fieldset, labelled, numberRow, selectField, textField } from "../../lib/fields.js";
import { h } from "../../lib/render.js";
import { button, spoken, stack } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { HIGHEST_TARGET } from "../../pages/choices.js";
import { tableCard } from "../../table/cards.js";

/** @import {Closing} from "../../lib/dialog.js" */
/** @import {Hand} from "./hand.js" */
/** @import {Position} from "./types.js" */

export const HIGHEST_ORDINAL = 99;

/** @param {Position} position @param {string} card */
export const deckCard = ({ cards, suits }, card) => tableCard(cards[card], suits);

/** @param {string} label @param {string} key @param {number} value @param {number} min @param {(value: number | null) => void} change It is given null if the field is emptied. */
function numberField(label, key, value, min, change) {
  const commit = (/** @type {string} */ typed) =>
    change(typed ? Math.min(HIGHEST_TARGET, Math.max(min, Math.round(Number(typed)))) : null);
  const props = { key, id: key, type: "number", inputmode: "numeric", min, max: HIGHEST_TARGET };
  return labelled(label, textField(String(value), commit, props));
}

/** The fields for the players, the score, the target and who is mano. @param {Hand} hand @param {Position} position */
export function situation(hand, { deal, players, teams, seats, words, has_formulas }) {
  const scores = teams.map((name, team) =>
    numberField(name, `score-${team}`, deal.score[team], 0, (points) => {
      const score = teams.map(
        (_, each) => (each === team ? points : hand.wanted.score?.[each]) ?? 0,
      );
      hand.change({ score });
    }),
  );
  const names = seats.map(({ name }, seat) => ({ value: seat, label: name }));
  const summary = say("settle.summary", {
    players: deal.players,
    score: deal.score.join(" – "),
    target: deal.target,
  });
  /** @param {"hand_number" | "match_number"} key @param {string} label */
  const ordinal = (key, label) =>
    numberField(label, key, deal[key], 1, (number) =>
      hand.change({ [key]: Math.min(number ?? 1, HIGHEST_ORDINAL) }),
    );
  const fields = stack(
    numberRow(say("settle.players"), players, deal.players, (count) =>
      hand.change({ players: count, moves: [] }),
    ),
    fieldset(say("settle.score"), h("div", { class: "settle-scores" }, scores)),
    numberField(say("setup.target"), "target", deal.target, 1, (target) => hand.change({ target })),
    has_formulas && [
      ordinal("hand_number", say("settle.hand_number")),
      ordinal("match_number", say("settle.match_number")),
    ],
    selectField("mano", say("settle.mano", { mano: words.mano }), names, deal.mano, (mano) =>
      hand.change({ mano, moves: [] }),
    ),
  );
  return h(
    "details",
    { class: "settle-situation" },
    h("summary", {}, say("settle.situation"), h("small", {}, summary)),
    fields,
  );
}

/** Offers the whole deck, suit by suit. @param {Position} position @param {string} old @param {string} title @param {(card: string) => void} choose */
export function pickCard(position, old, title, choose) {
  const { deal, deck, cards, suits, seats, words } = position;

  /** @param {string} card @param {Closing} closing */
  function option(card, closing) {
    const seat = deal.cards.findIndex((held) => held.includes(card));
    const holder = seat >= 0 ? seats[seat].name : card === deal.turn_up ? words.turn_up : null;
    const tag = holder && [
      h(
        "span",
        { class: "settle-holder", "aria-hidden": true },
        seat >= 0 ? `${seat + 1}` : holder,
      ),
      spoken(say("settle.held_by", { holder })),
    ];
    const props = { class: "settle-card", "data-card": card, "aria-current": card === old };
    return button(
      closing(() => choose(card)),
      props,
      deckCard(position, card),
      tag,
    );
  }

  openDialog(title, (closing) => {
    const sections = Object.entries(suits).map(([letter, { name }]) => {
      const own = deck
        .filter((card) => cards[card].suit === letter)
        .map((card) => option(card, closing));
      return (
        own.length > 0 &&
        h("section", {}, h("h3", {}, name), h("div", { class: "settle-suit" }, own))
      );
    });
    return h("div", { class: "settle-deck" }, h("p", {}, say("settle.swap")), sections);
  });
}
