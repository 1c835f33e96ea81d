// The types of what the server sends. truco_rules/protocol/generate.py writes this file.

/** @typedef {{type: string, [field: string]: any}} PlainEvent */
/** @typedef {PlainEvent & Told} TableEvent */
/** @typedef {{lines: string[], speech: Remark | null, explanation?: string}} Told */
/** @typedef {(message: {type: string, [field: string]: unknown}) => boolean} Send */
/** @typedef {{type: "state", protocol: number, at: number, view: View | null, events: TableEvent[], scene: Scene | null, table: TableInfo, chat: ChatLine[], remarks: Remark[], notices: Notice[], watchers_chat: ChatLine[], asides: Aside[]}} State */
/** @typedef {{names: string[], teams: string[], lone: number | null, malas: number, cards: Record<string, Card>, counts: string, waiting: string | null, choices: Choice[], true_senas: string[], next_cards: Choice[], may_leave: boolean, can_signal: boolean, can_talk: boolean, can_hint: boolean, waits_for_deal: boolean, standing: string | null, barred: Barred[], worth: string, pending: number[], can_review: boolean}} Scene */
/** @typedef {{rank: string, suit: string, name: string, nickname: string, mark: "mata" | "pieza" | null}} Card */
/** @typedef {{move: string, kind: string, label: string, note: string, card?: string, amounts?: Amount[]}} Choice */
/** @typedef {{move: string, label: string, note: string}} Amount */
/** @typedef {{move: string, label: string, reason: string}} Barred */
/** @typedef {{phase: "lobby" | "over" | "playing", you: number | null, host: number | null, seats: Seat[], target: number, best_of: number, turn_seconds: number | null, spy: number, start: "host" | "when_full", series: number, wins: number[] | null, tally: number[], seed_hash: string | null, has_record: boolean, seconds_left: number | null, host_is_lent: boolean, yours: number | null, was_removed: boolean, claims: Claim[], watchers: string[], watchers_may_chat: boolean, has_ended: boolean, has_line_up: boolean}} TableInfo */
/** @typedef {{team: number, name: string | null, bot: string | null, title: string | null, present: boolean, stand_in: boolean, wants_rematch: boolean, awaits: number[], face: number | null, owner: string | null, is_ready: boolean}} Seat */
/** @typedef {{seat: number, name: string, awaits: number[], is_yours: boolean}} Claim */
/** @typedef {{seat: number | null, name: string, text: string, number: number, id: string}} ChatLine */
/** @typedef {{seat: number, words: string}} Remark */
/** @typedef {{number: number, kind: string, seat: number, text: string}} Notice */
/** @typedef {{number: number, after: number, text: string, is_notice: boolean}} Aside */
/** @typedef {{type: "refused", code: string, message: string, rule?: string}} Refused */
/** @typedef {{type: "hint", at: number, text: string}} Hint */
/** @typedef {{type: "studying", percent: number | null, message: string | null}} Studying */
/** @typedef {{type: "stalled", message: string | null}} Stalled */
/** @typedef {{type: "pong"}} Pong */
/** @typedef {{title: string, tally: string, words: Record<string, string>, suits: Record<string, Suit>, senas: SenaWords[], phrases: PhraseWords[], link: string, rules: Record<string, any>, line_up: LineUp | null}} Glossary */
/** @typedef {{name: string, symbol: string, color: string, drawing: string | null}} Suit */
/** @typedef {{name: string, face: string | null, gesture: string, meaning: string}} SenaWords */
/** @typedef {{name: string, label: string, note: string}} PhraseWords */
/** @typedef {{club: string, page: string | null, names: string[], open: number[]}} LineUp */
/** @typedef {{seat: number | null, players: number, target: number, score: number[], winner: number | null, mano: number, turn: number | null, playing: number[], turn_up: string | null, hand: string[], dealt: string[], hidden: string[], partners: Record<string, string[]>, cards_left: number[], counts: Record<string, number>, flors: number[], hand_value: number, waiting: WaitingCall | null, legal: string[], stakes: Record<string, Stakes>, history: PlainEvent[], signals: Signal[], sides: number[], teams: number[], kept: number[], away: string | null, shown: Record<string, string[]>, buenas: number, match_number: number, best_of: number, decided: number, reranked: string[], team: number | null, tricks: Trick[]}} View */
/** @typedef {{seat: number, chant: string, call: string, amount: number | null}} WaitingCall */
/** @typedef {{win: number | null, lose: number | null, declined: number | null, cost: number | null}} Stakes */
/** @typedef {{seat: number, sena: string}} Signal */
/** @typedef {{plays: CardPlayed[], finished: boolean, winner: number | null}} Trick */
/** @typedef {{seat: number, card: string | null}} CardPlayed */
/** @typedef {State | Refused | Hint | Studying | Stalled | Pong} Message */

export {};
