// A scorepad as the server tells it, and the taps that change it. docs/protocol.md explains the fields.

/** @typedef {{id: string, key: string | null}} Next The pad that the game has gone on to. */
/** @typedef {{name: string, score: number, kept: number, wins: number}} Column */

/**
 * @typedef {object} Choice
 * @property {string} code
 * @property {string} label
 * @property {string} chant
 * @property {number} takes_amount The most that may be named, or 0 for a call that takes no number.
 * @property {"paid" | "said" | null} ends What to ask, if the line may end here.
 * @property {(number | null)[] | null} prices By column. A column that cannot be paid has null.
 */

/** @typedef {Record<string, Choice[] | null>} Menu By the codes so far. A null must be asked for. */
/** @typedef {{key: string, text: string, about: string, choices: string[] | null, value: number, is_answered: boolean, is_pressing: boolean}} Question */

/**
 * @typedef {object} Line
 * @property {string} id
 * @property {Action["op"]} op
 * @property {string} text
 * @property {number | null} team
 * @property {number[] | null} paid By column. It is null while the price is unknown.
 * @property {number[]} score
 * @property {number} match_number
 * @property {number | null} hand_number It is null until the server has the line.
 * @property {"counted" | "struck" | "held" | "refused"} status
 * @property {string} why
 * @property {Question[]} questions
 */

/**
 * @typedef {object} State
 * @property {number} version
 * @property {string} link
 * @property {boolean} may_score
 * @property {{id: string | null, name: string, result: "saved" | "other" | "uncounted" | null, scores: number[][]} | null} club
 * @property {Next | null} next
 * @property {{rules: string, with: string[]} | null} chosen The names of the game and its house rules.
 * @property {string} title
 * @property {number} players
 * @property {number} target
 * @property {number} agreed_target
 * @property {number} best_of
 * @property {"matchsticks" | "numbers"} tally
 * @property {number} buenas
 * @property {Record<"mano" | "malas" | "buenas", string>} words
 * @property {number} match_number
 * @property {number} hand_number
 * @property {number | null} match_winner
 * @property {number | null} winner
 * @property {Column[]} columns
 * @property {string[]} names As they were given.
 * @property {string[]} seats
 * @property {{columns: string[], seats: string[]}} unnamed What they are called with no names.
 * @property {number[][]} sides The columns that are paid together in this hand.
 * @property {number[]} teams The column of each seat.
 * @property {number} mano
 * @property {string[]} notices
 * @property {(number | null)[]} plain
 * @property {Menu} menu
 * @property {Line[]} lines
 */

/** @typedef {{prices: Record<string, number | number[][]>, menu: Menu}} Usual The prices and the calls of a usual hand. */

/**
 * @typedef {{op: "line", said: string[], team: number | null}
 *   | {op: "points", points: number, team: number}
 *   | {op: "mano", seat: number}
 *   | {op: "names", names: string[]}
 *   | {op: "strike" | "count", line: string}
 *   | {op: "answer", line: string, question: string, value: number}} Action
 */

/** @typedef {{order: number, text: string, entry: Action & {id: string, seen: number}}} Tap `text` stands for its line until the server words it. */

export {};
