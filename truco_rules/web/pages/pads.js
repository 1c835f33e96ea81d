// Opening a scorepad, and what this browser holds for each.
import { Refusal, post } from "../lib/api.js";
import { bePerson } from "../lib/me.js";
import { recall, remember } from "../lib/storage.js";
import { playersOf, rulesOf, usualGame } from "./choices.js";

/** @import {Next} from "../pad/types.js" */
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
 * @param {object} game As the request names it. @param {Partial<Choices> | undefined} choices @param {string[]} names They are left out if they do not fit the game.
 * @param {string} [last] The id of the pad that is to lead to it.
 * @returns {Promise<Next>}
 */
export async function openPad(game, choices, names, last) {
  await bePerson();
  const open = (/** @type {object} */ body) =>
    last ? post(`/api/pads/${last}/next`, body, accessTo(last).key) : post("/api/pads", body);
  const { id, key } = await open({ ...game, names }).catch((error) => {
    if (!(error instanceof Refusal && error.code === "bad-seats" && names.length)) throw error;
    return open(game);
  });
  keepAccess(id, { ...(key && { key }), choices });
  return { id, key };
}

/** @param {Choices} choices @param {Parameters<typeof rulesOf>[1]} game @param {string[]} names @param {string} [last] */
export async function openChosenPad(choices, game, names, last) {
  const terms = { players: playersOf(choices, game), best_of: choices.best_of ?? undefined };
  return openPad({ ...rulesOf(choices, game), ...terms }, choices, names, last);
}

/** Opens one for the game that was last chosen for a pad, or else for a table. */
export async function openUsualPad() {
  const { game, choices } = await usualGame(recall(USUAL_CHOICES) ?? undefined);
  return `/s/${(await openChosenPad(choices, game, [])).id}`;
}
