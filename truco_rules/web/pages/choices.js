// What someone chooses for a new table, and opening one with it.
import { Refusal, get } from "../lib/api.js";
import { me } from "../lib/me.js";
import { recall, remember } from "../lib/storage.js";
import { language, say } from "../lib/words.js";
import { botsFor, characterNamed, usualBot } from "./bots.js";
import { isOwn, ownGame } from "./own-rules.js";
import { openOwnTable, ownName, takeSeat } from "./seats.js";
import { agreed } from "./sheet.js";

/**
 * @typedef {object} Choices A null stands for whatever is usual in the game.
 * @property {string} rules A game's name, or that of the reader's own rules.
 * @property {string[]} with
 * @property {number | null} players
 * @property {number | null} target
 * @property {number | null} best_of
 * @property {number | null} turn_seconds
 * @property {string} level A level, or a character's name.
 * @property {number} spy
 */
/** @typedef {{title: string, about: string | null, players: number[], target: number, targets: number[], best_of: number, has_senas: boolean}} Summary */
/** @typedef {Summary & {name: string, is_variant: boolean}} Listed */
/** @typedef {{name: string, title: string, about: string, group: string, sets: {target?: number, best_of?: number}, why_not: string | null, ruled_out_by: string | null}} HouseRule */
/** @typedef {Summary & {with: string[], house_rules: HouseRule[], text?: string}} Game `with` has the house rules that are on. Own rules have a `text`. */

export const HIGHEST_TARGET = 10_000;
const USUAL = { with: [], players: null, target: null, best_of: null, turn_seconds: null, spy: 15 };

/** The game that a reader most likely knows. @type {Record<string, string>} */
const LOCAL_GAMES = {
  "es-ve": "venezolano",
  "es-uy": "uruguayo",
  "es-es": "valenciano",
  pt: "paulista",
};

/** @returns {Promise<Listed[]>} */
export const listGames = async () => (await get("/api/rules")).games;

/** @param {Choices} choices */
export const keepChoices = (choices) => remember("choices", choices);

/** @param {number | null} target */
export const isTarget = (target) =>
  Number.isInteger(target) && Number(target) >= 1 && Number(target) <= HIGHEST_TARGET;

/** @param {Listed[]} games @returns {Choices} */
function firstChoices(games) {
  const region = navigator.language.toLowerCase().split("-")[1];
  const local = [LOCAL_GAMES[`${language()}-${region}`], LOCAL_GAMES[language()]];
  const rules = local.find((name) => games.some((game) => game.name === name)) ?? games[0].name;
  return { ...USUAL, level: usualBot(), rules };
}

/**
 * The last choices and their game, or a newcomer's if that game is gone.
 * @param {Listed[]} games @param {any} last As they were stored.
 * @returns {Promise<{game: Game, choices: Choices}>}
 */
export async function lastChoices(games, last = recall("choices")) {
  const isKnown = isOwn(last?.rules) || games.some(({ name }) => name === last?.rules);
  let choices = firstChoices(games);
  let game = null;
  if (isKnown && Array.isArray(last.with)) {
    const target = isTarget(last.target) ? last.target : null;
    const kept = { ...choices, ...last, level: choices.level, target };
    game = await gameFor(kept);
    if (game) choices = kept;
  }
  game ??= await fitting(choices);
  return { game, choices: { ...choices, with: game.with } };
}

/** @param {Choices} choices @param {string[]} chosen @returns {Promise<Game>} */
function gameWith({ rules, target, best_of }, chosen) {
  const query = new URLSearchParams(chosen.map((name) => ["with", name]));
  if (isTarget(target)) query.set("target", `${target}`);
  if (best_of) query.set("best_of", `${best_of}`);
  return get(`/api/rules/${encodeURIComponent(rules)}?${query}`);
}

/** Fetches the game with those of the wanted house rules that fit it. One may need another that was switched off. @param {Choices} choices */
async function fitting(choices) {
  try {
    return await gameWith(choices, choices.with);
  } catch (error) {
    if (!(error instanceof Refusal && ["bad-rules", "unknown-ruleset"].includes(error.code)))
      throw error;
  }
  let game = await gameWith(choices, []);
  for (const name of choices.with)
    if (game.house_rules.some((rule) => rule.name === name && !rule.why_not))
      game = await gameWith(choices, [...game.with, name]);
  return game;
}

/** What a table with these choices would play. Null for own rules that are gone or broken. @param {Choices} choices */
export const gameFor = (choices) =>
  isOwn(choices.rules) ? ownGame(choices.rules) : fitting(choices);

/** @param {Choices} choices @param {Summary} game */
export const playersOf = ({ players }, game) =>
  players !== null && game.players.includes(players) ? players : game.players[0];

/** The game that one tap deals. @param {Partial<Choices> | null} last */
export async function usualGame(last = recall("choices")) {
  const games = await listGames();
  const first = firstChoices(games);
  const listed = !last && games.find(({ name }) => name === first.rules);
  // A newcomer need not wait for house rules that one tap does not offer.
  const { game, choices } = listed
    ? { game: listed, choices: first }
    : await lastChoices(games, last);
  return { game, choices: { ...choices, turn_seconds: null } };
}

/** The target, the series and the clock that a table would have. @param {Summary} game @param {Choices} choices */
export const termsOf = (game, { target, best_of, turn_seconds }) =>
  agreed({
    target: target !== null && isTarget(target) ? target : game.target,
    best_of: best_of ?? game.best_of,
    turn_seconds,
    spy: 0,
    seats: [],
  });

/** All that one tap will deal. A game's title names its house rules. @param {Summary} game @param {Choices} choices */
export function describe(game, choices) {
  const fields = { game: game.title, players: playersOf(choices, game) };
  const character = characterNamed(choices.level);
  const who = character
    ? say("home.alone_against", { ...fields, name: character.title })
    : say("home.alone_game", fields);
  return [who, ...termsOf(game, choices)].join(" · ");
}

/** The rules and the target, as a request names them. @param {Choices} choices @param {Summary & {text?: string}} game */
export const rulesOf = (choices, game) => ({
  ...(game.text ? { rules_text: game.text } : { rules: choices.rules, with: choices.with }),
  target: choices.target ?? game.target,
});

/** @param {Choices} choices @param {Summary & {text?: string}} game @param {boolean} isAlone */
export function openTable(choices, game, isAlone) {
  return open(rulesOf(choices, game), playersOf(choices, game), choices, isAlone);
}

/** @param {string} text A rule file. @param {number} players @param {boolean} isAlone */
export const openTableFor = (text, players, isAlone) =>
  open({ rules_text: text }, players, { ...USUAL, level: usualBot() }, isAlone);

/**
 * Against bots, the reader is seated and the game starts by itself.
 * @param {object} rules @param {number} players @param {Omit<Choices, "rules">} choices @param {boolean} isAlone
 * @returns {Promise<string>} The table's address.
 */
async function open(rules, players, choices, isAlone) {
  const id = await openOwnTable({
    ...rules,
    seats: isAlone
      ? ["human", ...botsFor(choices.level, players - 1)]
      : Array(players).fill("human"),
    best_of: choices.best_of ?? undefined,
    turn_seconds: choices.turn_seconds,
    spy: choices.spy,
    start: isAlone ? "when_full" : "host",
  });
  if (isAlone) await takeSeat(id, ownName() || (me() ? "" : say("home.nameless")), 0);
  return `/t/${id}`;
}
