// How the table looked part of the way through a View's history, so that events can be shown one by one.

/** @import {PlainEvent, View} from "../lib/protocol.js" */
/** @import {Frame} from "./types.js" */

/**
 * @typedef {object} Laid
 * @property {string | null} card
 * @property {number} trick From 0.
 */

/**
 * @typedef {object} Moment
 * @property {number[]} score
 * @property {number[]} kept By side, the points that are won but not yet added to the score.
 * @property {number} mano
 * @property {number} pie
 * @property {number[] | null} duel The two seats that play, if the hand is a duel.
 * @property {Set<number>} folded
 * @property {number[]} left By seat, the cards held.
 * @property {Laid[][]} laid By seat.
 * @property {(number | null)[]} takers By trick, the seat that took it, or null for a tie.
 * @property {number[]} judgedAt By trick, the place in the history of the event that last judged it.
 * @property {string[][]} shown By seat, the cards shown to prove a count.
 * @property {boolean} isLatest Whether the whole history has been shown.
 */

// The events that come of a player's own choice.
const MOVES = [
  ...["CardPlayed", "CardPutAway", "Folded", "Redealt", "FlorSung", "FlorPostponed"],
  ...["CallMade", "CallAccepted", "CallDeclined", "AnswerLeft"],
  ...["BrinkAnswered", "MoveMade", "MoveAnswered"],
];

/** @param {PlainEvent} event */
export const isMove = ({ type }) => MOVES.includes(type);

/** The numbers of a frame's series, match and hand. @param {Frame} frame @returns {number[]} */
export const placeOf = ({ view, table }) => [
  table.series,
  view.match_number,
  view.history[0]?.number ?? 0,
];

/** @param {View} view @param {number} count How many events have been shown. @returns {Moment} */
export function momentOf(view, count) {
  const bySeat = () => view.cards_left.map(() => []);
  /** @type {Moment} */
  const moment = {
    score: view.score,
    kept: [0, 0],
    mano: view.mano,
    pie: view.mano,
    duel: null,
    folded: new Set(),
    left: [...view.cards_left],
    laid: bySeat(),
    takers: [],
    judgedAt: [],
    shown: bySeat(),
    isLatest: count >= view.history.length,
  };
  for (const [index, event] of view.history.slice(0, count).entries()) {
    switch (event.type) {
      case "HandDealt":
        Object.assign(moment, {
          score: event.score,
          mano: event.mano,
          pie: (event.mano + view.players - 1) % view.players,
        });
        break;
      case "DuelStarted":
        Object.assign(moment, {
          mano: event.mano,
          pie: event.rival,
          duel: [event.mano, event.rival],
          laid: bySeat(),
          takers: [],
          judgedAt: [],
          kept: [0, 0],
        });
        break;
      case "CardPlayed":
        moment.laid[event.seat].push({ card: event.card, trick: moment.takers.length });
        break;
      case "TrickEnded":
        moment.takers.push(event.winner);
        moment.judgedAt.push(index);
        break;
      case "CardTurned":
        for (const laid of moment.laid[event.seat])
          if (laid.trick === event.trick - 1) laid.card = event.card;
        moment.takers[event.trick - 1] = event.winner;
        moment.judgedAt[event.trick - 1] = index;
        break;
      case "Folded":
        moment.folded.add(event.seat);
        break;
      case "CardsShown":
        moment.shown[event.seat].push(...event.cards);
        break;
      case "PointsKept":
        moment.kept[event.side] += event.points;
        break;
      case "Scored":
        moment.score = event.score;
        if (event.chant !== "clause") moment.kept = [0, 0]; // a clause pays without waiting
        break;
      case "PointsTaken":
        moment.score = event.score;
        break;
    }
  }
  for (const event of view.history.slice(count)) {
    if (event.type === "CardPlayed" || event.type === "CardPutAway") moment.left[event.seat]++;
  }
  if (moment.isLatest) Object.assign(moment, { score: view.score, kept: view.kept });
  return moment;
}

/** Whether a trick waits for a covered card to be turned. @param {Frame} frame @param {Moment} moment @param {number} trick */
export const isPending = ({ scene }, { judgedAt }, trick) =>
  scene.pending.includes(judgedAt[trick]);

/** The seat at the bottom of the screen. @param {Frame} frame */
export const homeSeat = (frame) => frame.table.you ?? 0;

/** Which of the two colours a seat wears in this deal. @param {Frame} frame @param {number} seat */
export const colourOf = (frame, seat) =>
  frame.view.sides[seat] === frame.view.sides[homeSeat(frame)] ? "us" : "them";
/** The teams, beginning with that of the seat at the bottom. @param {Frame} frame */
export function teamsInOrder(frame) {
  const { teams, score } = frame.view;
  return score.map((_, index) => (teams[homeSeat(frame)] + index) % score.length);
}
