// What the server says of a tournament. An entrant is its place in `entrants`.

/** @import {Club, Row} from "../types.js" */

/**
 * @typedef {object} Fixture
 * @property {string} key
 * @property {string} title
 * @property {number | null} group
 * @property {(number | null)[]} sides
 * @property {string[]} names Of a side that is not known yet, where it will come from.
 * @property {number[][]} scores One for each match so far.
 * @property {number | null} winner
 * @property {"waiting" | "ready" | "played" | "annulled" | "walkover" | "bye"} status
 * @property {{sides: number[][], score: number[]}[]} extras Matches that are kept but not counted.
 */
/** @typedef {{stage: "group" | "knockout", title: string, fixtures: Fixture[]}} Round */
/** @typedef {Omit<Row, "members"> & {entrant: number, decided_by: "among_tied" | "difference" | "points" | "draw" | null, has_left: boolean}} Standing */
/** @typedef {"all_against_all" | "knockout" | "groups"} Format */
/**
 * @typedef {object} TournamentState
 * @property {number} number
 * @property {string} name
 * @property {string} day
 * @property {string} rules
 * @property {Format} format
 * @property {number} advance How many go on from each group.
 * @property {string} seed
 * @property {number[]} draw
 * @property {string[]} regulations
 * @property {{name: string, members: number[], is_withdrawn: boolean}[]} entrants
 * @property {{title: string, rows: Standing[]}[]} groups
 * @property {Round[]} rounds
 * @property {number | null} champion
 */
/** @typedef {{club: Club, api: string, state: TournamentState}} Tournament A tournament that a screen follows. `state` is the latest. */
/** @typedef {{tournaments: Pick<TournamentState, "number" | "name" | "day" | "format">[], sizes: number[], why_not: string | null}} Listing */

export {};
