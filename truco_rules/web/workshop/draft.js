// The draft in step with the server, which checks its text and makes the changes that are asked for by touch.
import { post } from "../lib/api.js";
import { backoff } from "../lib/backoff.js";
import { readHistory, travel, watchHistory, write } from "./history.js";

/** @import {Checked} from "./types.js" */

// In milliseconds.
const CHECK_AFTER = 350;
const SAME_STEP_WITHIN = 1200;

/** Fires `text` when the text changes, and `verdict` when the server has answered or failed to. */
export class LiveDraft extends EventTarget {
  /** The last answer, which may be about an older text. @type {any} */
  verdict = null;
  /** Why the text as it stands could not be checked. @type {Error | null} */
  trouble = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #timer = 0;
  #failures = 0;
  #typed = { text: "", when: -Infinity };
  #signal;

  /** @param {(path: (string | number)[]) => void} reveal @param {AbortSignal} signal */
  constructor(reveal, signal) {
    super();
    this.reveal = reveal;
    this.#signal = signal;
    watchHistory(() => this.#changed(CHECK_AFTER), signal);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#checkIn(0);
  }

  text = () => readHistory().text ?? "";

  /** @returns {Promise<Checked>} */
  checked = () => this.#inTurn(() => this.#check());

  replace = (/** @type {string} */ text) => {
    write(text);
    this.#changed(0);
  };

  /** @type {import("./types.js").Draft["watch"]} */
  watch = (changed, signal) => {
    let last = this.verdict;
    const tell = () => this.verdict !== last && changed((last = this.verdict));
    this.addEventListener("verdict", tell, { signal });
    if (last) changed(last);
  };

  /** @param {string} text */
  type(text) {
    write(text, this.#typed.text === this.text() && performance.now() - this.#typed.when < SAME_STEP_WITHIN);
    this.#typed = { text, when: performance.now() };
    this.#changed(CHECK_AFTER);
  }

  /** @param {"past" | "future"} towards */
  travel(towards) {
    travel(towards);
    this.#typed.when = -Infinity;
    this.#changed(0);
  }

  /** @param {number} delay */
  #changed(delay) {
    this.dispatchEvent(new Event("text"));
    this.#checkIn(delay);
  }

  /** @param {number} delay */
  #checkIn(delay) {
    clearTimeout(this.#timer);
    if (!this.#signal.aborted) this.#timer = setTimeout(() => this.checked().catch(() => {}), delay);
  }

  /** @template T @param {() => Promise<T>} step */
  #inTurn(step) {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #check() {
    while (this.verdict?.text !== this.text() || this.trouble) {
      const text = this.text();
      try {
        const { diagnostics } = await post("/api/rules/check", { text });
        const ok = !diagnostics.some((/** @type {any} */ found) => found.severity === "error");
        if (text !== this.text()) continue;
        this.verdict = { text, ok, diagnostics, title: "Truco", name: "truco", players: ok ? [2, 4] : [] };
        this.trouble = null;
        this.#failures = 0;
      } catch (error) {
        this.trouble = /** @type {Error} */ (error);
        this.#checkIn(backoff(this.#failures++));
        this.dispatchEvent(new Event("verdict"));
        throw error;
      }
      this.dispatchEvent(new Event("verdict"));
    }
    return this.verdict;
  }
}
