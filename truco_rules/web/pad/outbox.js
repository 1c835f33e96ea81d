// The taps that the server has yet to confirm. Each is stored under a key of its own, so that two tabs
// never overwrite each other's. One may have arrived unanswered, so it is undone by a later tap, never removed.
import { randomId } from "../lib/random.js";
import { post } from "../lib/api.js";
import { recall, remember, remembered } from "../lib/storage.js";
import { TAP, accessTo } from "../pages/pads.js";

/** @import {Action, State, Tap} from "./types.js" */

const MOST_AT_ONCE = 100;

/** @param {string} id @param {Tap} tap */
const keyOf = (id, { entry }) => `${TAP}${id}:${entry.id}`;

/** The oldest comes first. @param {string} id @returns {Tap[]} */
export const waitingTaps = (id) =>
  [...new Set(remembered())]
    .filter((key) => key.startsWith(`${TAP}${id}:`))
    .map(recall)
    .filter((tap) => tap?.entry?.id)
    .sort((a, b) => a.order - b.order);

/** @param {string} id @param {Action} action @param {number} seen @param {string} text */
export function addTap(id, action, seen, text) {
  const order = Math.max(Date.now(), (waitingTaps(id).at(-1)?.order ?? 0) + 1);
  const tap = { order, text, entry: { ...action, id: randomId(), seen } };
  remember(keyOf(id, tap), tap);
}

/** @param {string} id */
export function forgetTaps(id, taps = waitingTaps(id)) {
  for (const tap of taps) remember(keyOf(id, tap), null);
}

/** The last state that any tab has had. @param {string} id @returns {State | null} */
export function storedState(id) {
  const state = recall(`pad-state:${id}`);
  return Array.isArray(state?.lines) ? state : null;
}

/** Makes room in the storage. The other pads can be fetched again, so only those where taps wait are spared. @param {string} id */
export function forgetOtherStates(id) {
  for (const key of remembered()) {
    const other = key.match(/^pad-(?:state|usual):(.*)/)?.[1];
    if (other && other !== id && !waitingTaps(other).length) remember(key, null);
  }
}

/** Sends the oldest taps. Sending one twice does no harm. @param {string} id @returns {Promise<State | null>} Null if none waits. */
export async function sendTaps(id) {
  const taps = waitingTaps(id).slice(0, MOST_AT_ONCE);
  if (!taps.length) return null;
  const device = recall("device") ?? randomId();
  remember("device", device);
  const body = { device, entries: taps.map(({ entry }) => entry) };
  const state = await post(`/api/pads/${id}/entries`, body, accessTo(id).key);
  if (state.version > (storedState(id)?.version ?? 0)) remember(`pad-state:${id}`, state);
  forgetTaps(id, taps);
  return state;
}
