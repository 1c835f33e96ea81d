// The seats, with every card face up and the moves that each may make.
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/render.js";
import { button, spoken } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { deckCard, pickCard } from "./dealing.js";
import { forbiddenMoves } from "./verdict.js";

/** @import {Choice} from "../../lib/protocol.js" */
/** @import {Part, Tag} from "../../lib/render.js" */
/** @import {Hand} from "./hand.js" */
/** @import {Position, Reveal, Seat} from "./types.js" */

const BY_TOUCHING_THE_CARD = ["card", "put_away"];

/** @param {Position} position @param {number} number @param {Tag["props"]} props @param {Part} cards @param {Part} [below] */
function seatBox({ seats, teams, words }, number, props, cards, below) {
  const { name, team, side, is_mano, counts } = seats[number];
  const id = `settle-seat-${number}`;
  const about = [
    h("h3", { id }, name),
    teams[team] !== name && h("small", {}, teams[team]),
    is_mano && h("small", { class: "settle-mano" }, words.mano),
    counts && h("small", {}, counts),
  ];
  return h(
    "div",
    { role: "group", "aria-labelledby": id, "data-seat": number, "data-side": side, ...props },
    h("div", { class: "settle-who" }, about),
    h("div", { class: "settle-cards" }, cards),
    below,
  );
}

/** @param {Position} position @param {Part} card */
const turnUp = ({ words }, card) =>
  h(
    "div",
    { class: "settle-seat is-turn-up" },
    h("div", { class: "settle-who" }, h("h3", {}, words.turn_up)),
    h("div", { class: "settle-cards" }, card),
  );

/** @param {Hand} hand @param {Position} position */
export function dealtSeats(hand, position) {
  /** @param {string} card @param {string} key @param {string} title */
  function changeable(card, key, title) {
    const pick = () =>
      hand.isBusy || pickCard(position, card, title, (other) => hand.replaceCard(card, other));
    return button(
      pick,
      { key, class: "settle-card" },
      deckCard(position, card),
      spoken(say("settle.change_card")),
    );
  }
  const { cards, turn_up } = position.deal;
  const boxes = cards.map((own, number) => {
    const title = say("settle.card_for", { name: position.seats[number].name });
    const buttons = own.map((card, place) => changeable(card, `place-${number}-${place}`, title));
    return seatBox(position, number, { class: "settle-seat" }, buttons);
  });
  return [
    boxes,
    turn_up && turnUp(position, changeable(turn_up, "turn-up", say("settle.turn_up"))),
  ];
}

/** @param {Hand} hand @param {Position} position @param {Reveal} reveal */
export function playingSeats(hand, position, reveal) {
  const { turn_up } = position.deal;
  const boxes = position.seats.map((_, number) => playingSeat(hand, position, number, reveal));
  return [boxes, turn_up && turnUp(position, deckCard(position, turn_up))];
}

/** @param {Hand} hand @param {Position} position @param {number} number @param {Reveal} reveal */
function playingSeat(hand, position, number, reveal) {
  const { held, sees, laid, choices, is_playing } = position.seats[number];
  const make = (/** @type {string} */ move) => hand.make(`${number}:${move}`);

  /** @param {string} card */
  function inHand(card) {
    const choice = choices.find(
      (each) => each.card === card && BY_TOUCHING_THE_CARD.includes(each.kind),
    );
    const face = deckCard(position, card);
    if (!choice) return h("span", { class: "settle-card" }, face);
    const props = { key: card, class: "settle-card is-playable", "data-move": choice.move };
    const action = say(choice.kind === "card" ? "settle.play_it" : "settle.put_it_away");
    return button(() => make(choice.move), props, face, spoken(action));
  }

  const isTurn = number === position.turn;
  const buttons = choices
    .filter(({ kind }) => !BY_TOUCHING_THE_CARD.includes(kind))
    .map((choice) => moveButton(choice, make));
  const moves = buttons.length > 0 && h("div", { class: "settle-moves" }, buttons);
  const latest = position.story.at(-1)?.map((line) => h("p", {}, line));
  // Its key changes with each move, so that the moves out of turn are folded away again.
  const aside = { key: position.moves.length, class: "settle-aside" };
  const below = isTurn
    ? [
        prompt(choices),
        h("div", { class: "settle-latest" }, latest),
        moves,
        forbiddenMoves(position, reveal),
      ]
    : moves && h("details", aside, h("summary", {}, say("settle.out_of_turn")), moves);
  const classes = [
    "settle-seat",
    isTurn && "is-turn",
    !is_playing && position.turn !== null && "is-out",
  ];
  const cards = [laid.map((each) => onTable(position, each)), held.map(inHand)];
  const names = sees.map((card) => position.cards[card].name).join(", ");
  const seen = names && h("p", { class: "settle-sees" }, say("settle.sees", { cards: names }));
  return seatBox(position, number, { class: classes, tabindex: -1 }, cards, [seen, below]);
}

/** @param {Position} position @param {Seat["laid"][number]} laid */
function onTable(position, { card, face_down, result }) {
  const results = { won: say("settle.won"), tied: position.words.tie, lost: null };
  const state =
    (result && results[result]) ?? say(face_down ? "settle.face_down" : "settle.played");
  const props = { class: "settle-card is-laid", "data-result": result };
  return h("span", props, deckCard(position, card), h("small", {}, state));
}

/** @param {Choice[]} choices */
function prompt(choices) {
  const has = (/** @type {string} */ kind) => choices.some((choice) => choice.kind === kind);
  const key = has("put_away")
    ? "settle.put_away"
    : has("card")
      ? "settle.play_card"
      : "settle.choose";
  return h("p", { class: "settle-prompt" }, say(key));
}

/** @param {Pick<Choice, "move" | "label" | "note" | "amounts">} choice @param {(move: string) => void} make @returns {Tag} */
function moveButton({ move, label, note, amounts }, make) {
  const askAmount = () =>
    openDialog(label, (closing) => {
      const buttons = amounts?.map((amount) => moveButton(amount, closing(make)));
      return h("div", { class: "settle-moves" }, buttons);
    });
  const notes = note && note.split("; ").map((part) => h("small", {}, part));
  return button(
    amounts ? askAmount : () => make(move),
    { key: move, "data-move": move },
    h("span", {}, label),
    notes,
  );
}
