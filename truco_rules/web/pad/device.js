// What only some browsers allow, and only over https or on localhost. The pad works without either.
import { language } from "../lib/words.js";

/** Keeps the screen on. @param {AbortSignal} signal */
export function stayAwake(signal) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;

  async function ask() {
    if (lock || document.hidden) return;
    lock = navigator.wakeLock?.request("screen").catch(() => null);
    const held = await lock;
    if (held) held.addEventListener("release", () => (lock = null));
    else lock = null;
  }

  // The lock goes when the page is hidden, and Safari gives one only after a tap.
  for (const event of ["visibilitychange", "click"])
    document.addEventListener(event, ask, { signal });
  signal.addEventListener("abort", async () => (await lock)?.release());
  ask();
}

/** Has the page's files kept, so that it can be reloaded with no connection. */
export function keepPage() {
  navigator.serviceWorker?.register(`/s/worker.js?lang=${language()}`).catch(() => {});
}
