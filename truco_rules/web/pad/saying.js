// The line that is being tapped in: what was said so far, and what may come next.
import { say } from "../lib/words.js";

/** @import {LivePad} from "./live.js" */
/** @import {Choice} from "./types.js" */

export class Saying {
  /** @type {Choice[]} */
  steps = [];
  /** The call whose number is being asked for. @type {Choice | null} */
  numbered = null;
  /** The version on show at the first tap. Another phone may write the same line before the last. @type {number | undefined} */
  #seen;
  #pad;
  #changed;

  /** @param {LivePad} pad @param {() => void} changed */
  constructor(pad, changed) {
    this.#pad = pad;
    this.#changed = changed;
  }

  get codes() {
    return this.steps.map(({ code }) => code);
  }

  get text() {
    return [...this.steps, this.numbered ?? []]
      .flat()
      .map(({ label }) => label)
      .join(", ");
  }

  get isBegun() {
    return this.steps.length > 0 || this.numbered !== null;
  }

  /** What the columns are asked, if the line may end here. */
  get ends() {
    return this.numbered ? null : (this.steps.at(-1)?.ends ?? null);
  }

  /** @returns {Choice[]} */
  choices() {
    const [pad, codes, last] = [this.#pad, this.codes, this.steps.at(-1)];
    const known = pad.choices(codes);
    if (known || !last || last.ends) return known ?? [];
    // Until the server lists what follows a long line, offer the answers to a short one of its kind.
    const answers = (pad.choices([]) ?? [])
      .filter(({ chant }) => chant === last.chant)
      .map(({ code }) => pad.choices([code])?.filter(({ ends }) => ends));
    return answers.find((each) => each?.length) ?? [];
  }

  /** @param {Choice} choice @param {number} [amount] */
  choose(choice, amount) {
    if (!this.isBegun) this.#seen = this.#pad.shown?.version;
    this.numbered = choice.takes_amount && !amount ? choice : null;
    if (!this.numbered) {
      const named = { code: `${choice.code}_${amount}`, label: `${choice.label} ${amount}` };
      this.steps.push({ ...choice, ...(amount && named) });
    }
    this.#changed();
  }

  /** Asks the server for the choices and the prices that a long line needs. */
  lookAhead() {
    const [pad, codes, last] = [this.#pad, this.codes, this.steps.at(-1)];
    if (!last) return;
    // The line's own price is listed with the step before, so that comes first.
    const goesOn = last.takes_amount || !last.ends || pad.goesOn(codes);
    pad.fetchChoices(goesOn && pad.choices(codes.slice(0, -1)) ? codes : codes.slice(0, -1));
  }

  back() {
    if (!this.numbered) this.steps.pop();
    this.numbered = null;
    this.#changed();
  }

  clear() {
    [this.steps, this.numbered] = [[], null];
  }

  /** Writes the line, which with nothing said is a hand with no call. @param {number} team */
  end(team) {
    const [said, text] = [this.codes, this.text || say("pad.no_call")];
    this.clear();
    this.#pad.tap({ op: "line", said, team }, text, said.length ? this.#seen : undefined);
    this.#changed();
  }
}
