// Opening a scorepad, and what this browser holds for each.
import { Refusal, post } from "../lib/api.js";
import { bePerson } from "../lib/me.js";
import { recall, remember } from "../lib/storage.js";
import { playersOf, rulesOf, usualGame } from "./choices.js";

/** @import {Choices} from "./choices.js" */

/** @typedef {{key?: string, choices?: Partial<Choices>}} Access The key lets this browser score. */

/** How the storage's key for a tap that waits begins. The pad's id comes next. */
export const TAP = "pad-tap:";
export const USUAL_CHOICES = "pad-choices";

/** @param {string} id @returns {Access} */
export const accessTo = (id) => ({ ...recall(`pad:${id}`) });

/** @param {string} id @param {Access | null} access */
export const keepAccess = (id, access) => remember(`pad:${id}`, access);

/**
 * @param {object} game As the request names it. @param {Partial<Choices>} choices @param {string[]} names They are left out if they do not fit the game.
 * @returns {Promise<string>} The pad's address.
 */
export async function openPad(game, choices, names) {
  await bePerson();
  const { id, key } = await post("/api/pads", { ...game, names }).catch((error) => {
    if (!(error instanceof Refusal && error.code === "bad-seats" && names.length)) throw error;
    return post("/api/pads", game);
  });
  keepAccess(id, { key, choices });
  return `/s/${id}`;
}

/** @param {Choices} choices @param {Parameters<typeof rulesOf>[1]} game @param {string[]} names */
export async function openChosenPad(choices, game, names) {
  const terms = { players: playersOf(choices, game), best_of: choices.best_of ?? undefined };
  return openPad({ ...rulesOf(choices, game), ...terms }, choices, names);
}

/** Opens one for the game that was last chosen for a pad, or else for a table. */
export async function openUsualPad() {
  const { game, choices } = await usualGame(recall(USUAL_CHOICES) ?? undefined);
  return openChosenPad(choices, game, []);
}
