// A scorepad in step with the server, which goes on counting while the server is out of reach.
import { get } from "../lib/api.js";
import { backoff } from "../lib/backoff.js";
import { changeDetector } from "../lib/changes.js";
import { follow } from "../lib/following.js";
import { go, showAgain } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { say } from "../lib/words.js";
import { accessTo, keepAccess } from "../pages/pads.js";
import { counted } from "./counting.js";
import {
  addTap,
  forgetOtherStates,
  forgetTaps,
  sendTaps,
  storedState,
  waitingTaps,
} from "./outbox.js";

/** @import {Refusal} from "../lib/api.js" */
/** @import {Shown} from "./counting.js" */
/** @import {Action, Choice, Next, State, Usual} from "./types.js" */

const LATE_AFTER = 2000; // milliseconds, since a weak signal gives no error for a long time
/** Sending again cannot help with these. */
const FINAL = ["pad-full", "not-scorer", "malformed", "no-pad"];
const GONE = ["no-pad", "no-such-request"];

/** Fires `change` when there is something new to draw. */
export class LivePad extends EventTarget {
  /** Null until there is a state. @type {Shown | null} */
  shown = null;
  waiting = 0; // taps
  isGone = false;
  /** Why the server cannot be followed. @type {Refusal | null} */
  lost = null;
  /** Why the server will not take the taps that wait. @type {Refusal | null} */
  refusal = null;
  #isLate = false;
  /** @type {State | null} */
  #state;
  /** @type {Usual | null} */
  #usual;
  #usualFor = 0; // the target that it was last asked for at
  #sending = { isBusy: false, turn: 0, failures: 0, timer: 0 };
  /** The key in the address, until the server has said whether it is right. @type {string | undefined} */
  #offered = location.hash.match(/^#([\w-]+)/)?.[1];
  #isNewRequest = changeDetector();
  #following;
  #signal;

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    super();
    this.id = id;
    this.#signal = signal;
    this.#state = storedState(id);
    this.#usual = recall(`pad-usual:${id}`);
    const follower = {
      state: (/** @type {State} */ state) => this.#take(state),
      lost: (/** @type {Refusal} */ why) => {
        [this.lost, this.isGone] = [why, GONE.includes(why.code)];
        this.#changed();
      },
      token: () => accessTo(id).key ?? this.#offered ?? null,
    };
    this.#following = follow(`/api/pads/${id}`, follower, signal);
    addEventListener("storage", () => this.#hearOtherTab(), { signal });
    addEventListener("online", () => this.#send(true), { signal });
    this.#changed();
  }

  get isCutOff() {
    return this.lost !== null || this.#isLate;
  }

  /** Whether the page is counting by itself, and so cannot tell what is special about the hand. */
  get isAlone() {
    return this.isCutOff && Boolean(this.shown?.isAhead);
  }

  /** @param {Action} action @param {string} text Its line, if it makes one. @param {number} seen The version that was on show when the person began it. */
  tap(action, text = "", seen = this.#state?.version ?? 0) {
    if (this.refusal) return toast(this.refusal.message);
    addTap(this.id, action, seen, text);
    this.#changed();
    this.#send();
  }

  /** Goes to the pad after this one. @param {Next} next @param {boolean} mayReturn Whether Back should lead here. */
  moveOn({ id, key }, mayReturn = true) {
    if (this.#signal.aborted) return;
    const address = key ? `/s/${id}#${key}` : `/s/${id}`;
    if (mayReturn) return go(address);
    history.replaceState(null, "", address);
    showAgain();
  }

  discardTaps() {
    forgetTaps(this.id);
    this.refusal = null;
    this.#changed();
  }

  /** What may follow those codes. Null if the page does not know. @param {string[]} said @returns {Choice[] | null} */
  choices(said) {
    const path = said.join(" ");
    const [own, usual] = [this.#state?.menu[path], this.#usual?.menu[path]];
    return (this.isAlone && usual ? usual : own) ?? null;
  }

  /** Whether the menu says that more may be said after those codes. @param {string[]} said */
  goesOn(said) {
    const menus = [this.#state?.menu, this.isAlone && this.#usual?.menu];
    return menus.some((menu) => menu && Object.hasOwn(menu, said.join(" ")));
  }

  /** Fetches a part of the menu that is too deep to come with the state, once for each state. @param {string[]} said */
  async fetchChoices(said) {
    const state = this.#state;
    if (!state || state.menu[said.join(" ")] || !this.#isNewRequest(state, said.join(" "))) return;
    const query = new URLSearchParams({ said: said.join(" ") });
    const found = await get(`/api/pads/${this.id}/menu?${query}`).catch(() => null);
    if (!found) return;
    Object.assign(state.menu, found.menu);
    this.#changed();
  }

  #changed() {
    if (this.#signal.aborted) return;
    const taps = waitingTaps(this.id);
    this.waiting = taps.length;
    this.#isLate &&= taps.length > 0;
    this.shown = this.#state && counted(this.#state, taps, this.#usual);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {State} state */
  #take(state) {
    const wasLost = this.lost !== null;
    // A link leads to the latest pad. Only a scorer who comes back to an old one stays on it.
    const isPassing = !state.may_score || Boolean(this.#offered);
    const wasLatest = this.#state !== null && !this.#state.next;
    [this.#state, this.lost, this.isGone] = [state, null, false];
    if (this.#offered) this.#settleKey(state);
    if (state.may_score && state.target !== this.#usualFor) this.#fetchUsual(state.target);
    forgetOtherStates(this.id);
    remember(`pad-state:${this.id}`, state);
    this.#changed();
    this.#send(wasLost);
    if (state.next && (isPassing || wasLatest)) this.moveOn(state.next, !isPassing);
  }

  /** The key leaves the address, so that an address that is copied only follows. @param {State} state */
  #settleKey({ may_score }) {
    if (may_score) keepAccess(this.id, { key: this.#offered, ...accessTo(this.id) });
    else toast(say("pad.wrong_key"));
    this.#offered = undefined;
    history.replaceState(history.state, "", location.pathname);
  }

  /** @param {number} target */
  async #fetchUsual(target) {
    this.#usualFor = target;
    try {
      this.#usual = await get(`/api/pads/${this.id}/prices`);
      remember(`pad-usual:${this.id}`, this.#usual);
      this.#changed();
    } catch {
      this.#usualFor = 0; // The next state asks again.
    }
  }

  #hearOtherTab() {
    const stored = storedState(this.id);
    if (stored && stored.version > (this.#state?.version ?? 0)) this.#following.take(stored);
    else this.#changed();
  }

  /** It outlives the screen, so that a last tap is still sent. @param {boolean} isUrgent Whether to give up on a request that is under way. */
  async #send(isUrgent = false) {
    const sending = this.#sending;
    if ((sending.isBusy && !isUrgent) || !waitingTaps(this.id).length) return;
    const turn = ++sending.turn;
    sending.isBusy = true;
    clearTimeout(sending.timer);
    sending.timer = setTimeout(() => this.#setLate(true), LATE_AFTER);
    const answer = await sendTaps(this.id).catch((error) => error);
    const isAnswered = answer && !(answer instanceof Error);
    if (isAnswered) this.#following.take(answer);
    if (turn !== sending.turn) return;
    clearTimeout(sending.timer);
    sending.isBusy = false;
    this.refusal = FINAL.includes(answer?.code) ? answer : null;
    this.#setLate(!isAnswered && !this.refusal);
    if (isAnswered) {
      sending.failures = 0;
      this.#send();
    } else if (!this.refusal)
      sending.timer = setTimeout(() => this.#send(), backoff(sending.failures++));
  }

  /** @param {boolean} isLate */
  #setLate(isLate) {
    this.#isLate = isLate;
    this.#changed();
  }
}
