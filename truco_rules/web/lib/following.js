// Keeps a page level with something on the server that has a `version`, by long polling.
import { get } from "./api.js";
import { backoff } from "./backoff.js";

/** @import {Refusal} from "./api.js" */

const SHORTEST_WAIT = 1000; // milliseconds, for a server that answers "no change" without waiting

/**
 * @template State
 * @typedef {object} Follower
 * @property {(state: State) => void} state It gets the first state, each newer one, and a fresh one after a loss.
 * @property {(why: Refusal) => void} lost It is told of every failure. The loop goes on until its signal stops it.
 * @property {() => string | null} [token] What to send as the bearer.
 */

/**
 * A hidden page does not ask, since a browser has only a few connections for all its tabs.
 * @template {{version: number}} State
 * @param {string} path @param {Follower<State>} follower @param {AbortSignal} signal
 * @returns {{take: (state: State) => void, refresh: () => void}} `take` is for a state that another
 * request has brought, which is passed on unless it is older. `refresh` asks for the whole state now.
 */
export function follow(path, follower, signal) {
  let version = -1;
  let asking = new AbortController();
  let failures = 0;
  let timer = 0;

  /** @param {State} state */
  function take(state) {
    if (signal.aborted || state.version < version) return;
    version = state.version;
    follower.state(state);
  }

  function stop() {
    clearTimeout(timer);
    asking.abort();
  }

  /** @param {boolean} waits Whether the server may hold its answer until something changes. */
  async function ask(waits) {
    stop();
    if (signal.aborted || (document.hidden && version >= 0)) return;
    const own = (asking = new AbortController()).signal;
    const [known, began] = [version, Date.now()];
    const address = waits ? `${path}${path.includes("?") ? "&" : "?"}after=${known}` : path;
    const answer = await get(address, follower.token?.(), own).catch((error) => error);
    if (own.aborted) return;
    if (answer instanceof Error) {
      timer = setTimeout(ask, backoff(failures++), false);
      return follower.lost(/** @type {Refusal} */ (answer));
    }
    failures = 0;
    const isUnchanged = waits && answer.version === known;
    timer = setTimeout(ask, isUnchanged ? began + SHORTEST_WAIT - Date.now() : 0, true);
    if (isUnchanged) return;
    // Only `take` can have overtaken this answer. Otherwise a lower version is a restored backup's.
    if (version === known) version = -1;
    take(answer);
  }

  function refresh() {
    failures = 0;
    ask(false);
  }

  // A phone that was locked often holds a request that will never be answered.
  for (const event of ["visibilitychange", "resume"])
    document.addEventListener(event, refresh, { signal });
  for (const event of ["online", "offline"]) addEventListener(event, refresh, { signal });
  addEventListener("pageshow", (event) => event.persisted && refresh(), { signal });
  signal.addEventListener("abort", stop);
  refresh();
  return { take, refresh };
}
