// A card of the hand's deck, drawn and named as at a table.
import { cardElement, cardName } from "../../table/cards.js";

/** Of a table's glossary, a card needs only the suits. @param {import("./types.js").Position} position @param {string} card */
export const drawn = ({ cards, suits }, card) => cardElement(cards[card], /** @type {import("../../lib/protocol.js").Glossary} */ ({ suits }));

/** @param {import("./types.js").Position} position @param {string} card */
export const named = ({ cards }, card) => cardName(cards[card]);
