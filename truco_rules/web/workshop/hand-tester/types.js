// A hand as the page keeps it, and as the server tells it.

/** @import {Card, Choice, Glossary} from "../../lib/protocol.js" */

/** @typedef {((path: string[]) => void) | null} Reveal Goes to the control of a rule, where the rules can be changed. */
/** @typedef {string} Step A seat and a move, such as "1:truco". */

/**
 * What is left out is as usual in the game, or dealt by `seed`.
 * @typedef {object} Wanted
 * @property {number} [players]
 * @property {number | null} [target]
 * @property {number[]} [score]
 * @property {number} [mano]
 * @property {string[][]} [cards]
 * @property {string | null} [turn_up]
 * @property {number} [seed]
 * @property {Step[]} [moves]
 * @property {number} [hand_number]
 * @property {number} [match_number]
 * @property {string | null} [clause] The one whose acting is to be pointed out.
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} team
 * @property {number} side
 * @property {boolean} is_mano
 * @property {boolean} is_playing
 * @property {string[]} held
 * @property {string[]} sees The cards that rules have shown to it.
 * @property {{card: string, face_down: boolean, result: "won" | "tied" | "lost" | null}[]} laid
 * @property {string} counts
 * @property {Choice[]} choices
 */

/** @typedef {{heading: string, sentence: string, path: string[], changed: boolean}} Rule */
/** @typedef {{move: number, text: string, payment: {team: number, points: number} | null, rules: Rule[]}} Ruling */

/**
 * @typedef {object} Position
 * @property {{players: number, target: number, score: number[], mano: number, cards: string[][], turn_up: string | null, hand_number: number, match_number: number, notes: string[]}} deal
 * @property {number[]} players The numbers that the rules are for.
 * @property {Record<string, string>} words
 * @property {Glossary["suits"]} suits
 * @property {Record<string, Card>} cards
 * @property {string[]} deck
 * @property {string[]} teams
 * @property {number[]} score
 * @property {number | null} turn
 * @property {number | null} winner
 * @property {Seat[]} seats
 * @property {Step[]} moves The wanted moves, as far as they were legal.
 * @property {{message: string, rules: Rule[]} | null} stopped
 * @property {{text: string, rules: Rule[]} | null} watched Whether the wanted clause has acted.
 * @property {{text: string, rules: Rule[]}[]} forbidden The moves that conditions keep from the seat on turn.
 * @property {boolean} has_formulas
 * @property {string[][]} story The lines of the deal, and then of each move.
 * @property {Ruling[]} rulings
 * @property {string} scenario
 */

export {};
