// The hand that is being settled. This browser keeps what was chosen, and the server says what comes of it.
import { Refusal, post } from "../../lib/api.js";
import { recall, remember } from "../../lib/storage.js";
import { ruleFileName } from "../sharing/files.js";

/** @import {Checked, Direction} from "../types.js" */
/** @import {Position, Step, Wanted} from "./types.js" */

const SEEDS = 2 ** 32;
const MOST_STEPS = 100;

/** @typedef {{wanted: Wanted, isPlaying: boolean}} Choice */

/** @param {unknown} stored @returns {Choice[]} */
const choices = (stored) => (Array.isArray(stored) ? stored.filter((each) => each?.wanted) : []);

/** Fires `change` when there is something new to draw. A change of the rules leaves the chosen cards and moves alone, so undoing it brings the hand back. */
export class Hand extends EventTarget {
  /** @type {Position | null} */
  position = null;
  /** @type {Error | null} */
  trouble = null;
  /** The position on show is from before the last choice, so no other may be built on it. */
  isBusy = false;
  #rules = { text: "", name: "" };
  #asked = 0;
  #steps;
  #key;

  /** @param {string} key What it is remembered under. */
  constructor(key = "hand") {
    super();
    const stored = recall(key);
    this.#key = key;
    this.isPlaying = stored?.isPlaying === true;
    /** @type {Wanted} */
    this.wanted = { ...stored?.wanted };
    this.#steps = { past: choices(stored?.past), future: choices(stored?.future) };
  }

  /** @param {Direction} towards */
  canTravel(towards) {
    return this.#steps[towards].length > 0;
  }

  /** @param {Direction} towards */
  travel(towards) {
    const choice = this.#steps[towards].pop();
    if (!choice) return;
    this.#steps[towards === "past" ? "future" : "past"].push(this.#choice);
    ({ wanted: this.wanted, isPlaying: this.isPlaying } = choice);
    this.ask();
  }

  get #choice() {
    return { wanted: this.wanted, isPlaying: this.isPlaying };
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  get name() {
    return this.#rules.name;
  }

  /** New rules come at any moment, so what is tapped while they are tried still counts. @param {Pick<Checked, "text" | "name">} rules */
  follow({ text, name }) {
    this.#rules = { text, name };
    this.#request();
  }

  #step() {
    this.#steps = { past: [...this.#steps.past, this.#choice].slice(-MOST_STEPS), future: [] };
  }

  /** Keeps another hand, to be shown when the tab next opens. Undo brings this one back. @param {Wanted} wanted */
  start(wanted) {
    this.#step();
    this.wanted = wanted;
    this.setPlaying(true);
  }

  /** @param {Wanted} changes */
  change(changes) {
    this.#step();
    this.wanted = { ...this.wanted, ...changes };
    this.ask();
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    this.isPlaying = isPlaying;
    this.#keep();
    this.#changed();
  }

  shuffle() {
    const seed = Math.floor(Math.random() * SEEDS);
    this.change({ cards: [], turn_up: null, moves: [], clause: null, seed });
  }

  /** If the card is somewhere else in the deal, the two change places. @param {string} old @param {string} card */
  replaceCard(old, card) {
    if (!this.position) return;
    const { cards, turn_up } = this.position.deal;
    const swapped = (/** @type {string} */ each) =>
      each === old ? card : each === card ? old : each;
    // Whoever played the old card plays the new one, so that one can ask what would have happened.
    const moves = (this.wanted.moves ?? []).map((step) =>
      step.replace(/:([^_]+)/, (_, code) => `:${swapped(code)}`),
    );
    this.change({
      cards: cards.map((held) => held.map(swapped)),
      turn_up: turn_up && swapped(turn_up),
      moves,
    });
  }

  /** @param {Step} step */
  make(step) {
    if (this.isBusy || !this.position) return;
    const { players, score, mano, cards, turn_up } = this.position.deal;
    this.change({ players, score, mano, cards, turn_up, moves: [...this.position.moves, step] });
  }

  stepBack() {
    if (!this.isBusy && this.position?.moves.length)
      this.change({ moves: this.position.moves.slice(0, -1) });
  }

  ask() {
    this.isBusy = true;
    this.#request();
  }

  async #request() {
    const asked = ++this.#asked;
    this.#keep();
    const answer = await post("/api/workshop/hand", {
      ...this.wanted,
      text: this.#rules.text,
      rule_file: ruleFileName(this.name),
    }).catch((error) => error);
    if (asked !== this.#asked) return;
    const isUnreadable =
      answer instanceof Refusal &&
      ["malformed", "bad-deal"].includes(answer.code) &&
      Object.keys(this.wanted).length;
    this.isBusy = false;
    if (isUnreadable) {
      this.wanted = {};
      this.ask();
      return;
    }
    this.trouble = answer instanceof Error ? answer : null;
    if (!this.trouble) this.position = answer;
    this.#changed();
  }

  #keep() {
    remember(this.#key, { ...this.#choice, ...this.#steps });
  }
}
