// What the server says of a club, and what the club's screens share.

/** @typedef {{number: number, name: string, has_phone: boolean, is_organiser: boolean, is_retired: boolean}} Member */
/** @typedef {{id: string, title: string, target: number, best_of: number, sides: Record<string, number[]>}} RuleSet `sides` has their sizes, by the number of players. */
/** @typedef {{id: string, name: string, member: number | null}} Asker `member` is the one who has that name. */
/** @typedef {{kind: "table" | "pad", id: string | null, path: string | null, sides: number[][], tournament: number | null, fixture: string | null}} ClubGame Only those who may play it get its `id`. */
/**
 * @typedef {object} ClubState
 * @property {string} id
 * @property {number} version
 * @property {string} name
 * @property {string} link
 * @property {string} today The club's own date.
 * @property {number[]} years The latest comes first.
 * @property {number} last_match
 * @property {number} players How many usually play a match.
 * @property {string} rules The key in `rule_sets` of those that it plays now.
 * @property {{rules: string, with: string[]} | null} chosen
 * @property {Record<string, RuleSet>} rule_sets
 * @property {Member[]} members In the order of their numbers, which count from 1 with no gap.
 * @property {{member: number | null, is_organiser: boolean, asked: string | null}} you
 * @property {Asker[]} requests
 * @property {ClubGame[]} games The tables and scorepads with a match in play.
 */
/**
 * @typedef {object} Match
 * @property {number} number
 * @property {string} stamp
 * @property {string} day
 * @property {string} rules
 * @property {number[][]} sides
 * @property {number[]} score
 * @property {number} winner
 * @property {"entered" | "pad" | "table"} source
 * @property {number | null} tournament
 * @property {string | null} fixture
 * @property {"counted" | "extra"} status
 * @property {boolean} is_corrected
 */
/** @typedef {{members: number[], played: number, won: number, lost: number}} Tally */
/** @typedef {Tally & {place: number, points_for: number, points_against: number}} Row */
/**
 * @typedef {object} Club A club that a screen follows.
 * @property {ClubState} state The latest.
 * @property {string} api The address of its requests.
 * @property {string} page The address of its page.
 * @property {AbortSignal} signal
 * @property {() => void} redraw Draws the screen again, and the dialogs that were opened with `openLive`.
 * @property {() => void} refresh Asks for the state now.
 * @property {(ask: () => Promise<ClubState>) => Promise<void>} change Sends a request that is safe to repeat, and shows the state that answers it.
 * @property {Set<() => void>} watchers They are called by `redraw`.
 */

export {};
