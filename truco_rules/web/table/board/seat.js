// One seat: who sits there, how they stand, and what they say and signal.
import { endGesture, showGesture } from "../../art/faces.js";
import { facePicture, icon, lookOf } from "../../lib/icons.js";
import { el, h } from "../../lib/render.js";
import { button, spoken } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { colourOf, homeSeat } from "../moment.js";
import { Flash } from "../motion.js";
import { openSeen } from "../talk.js";
import { pile } from "./pile.js";

/** @import {Glossary} from "../../lib/protocol.js" */
/** @import {Moment} from "../moment.js" */
/** @import {Frame} from "../types.js" */

const URGENT_SECONDS = 5;

/** @param {number} seat @param {Frame} frame @param {Moment} moment */
function standingOf(seat, { table, hands }, moment) {
  const who = table.seats[seat];
  if (moment.folded.has(seat)) return say("table.folded");
  if (!hands && who.stand_in) return say("table.stand_in");
  if (!hands && who.name !== null && !who.present) return say("table.away");
  return moment.duel && !moment.duel.includes(seat) ? say("table.sits_out") : "";
}

/** The name, and the tags under it. @param {number} seat @param {Frame} frame @param {Moment} moment @param {Glossary} glossary */
function nameplate(seat, frame, moment, { words }) {
  const { view, scene } = frame;
  const name = scene.names[seat];
  // A number at the end is what tells two names apart, so it stays in sight when the rest is cut short.
  const parts = name.split(/(?= (?:\d{1,2}|\(\d{1,2}\))$)/).map((part) => h("span", {}, part));
  const tags = Object.entries({
    mano: seat === moment.mano && words.mano,
    pie: seat === moment.pie && words.pie,
    lone: seat === scene.lone && (words.lone ?? say("table.alone")),
    standing: standingOf(seat, frame, moment),
  }).map(([kind, text]) => text && h("span", { "data-tag": kind }, text));
  const isPartner = view.seat !== null && seat !== view.seat && colourOf(frame, seat) === "us";
  const notes = [
    isPartner && say("table.partner"),
    moment.isLatest && view.turn === seat && say("table.turn_of", { name }),
  ];
  return h(
    "span",
    { class: "felt-who" },
    h("span", { class: "felt-name", title: name }, parts),
    h("span", { class: "felt-tags" }, tags),
    spoken(notes.filter(Boolean).join(". ")),
  );
}

/** The button that sums up the señas that the reader has seen a seat make. @param {number} seat @param {Frame} frame @param {Glossary} glossary */
function seenSenas(seat, frame, glossary) {
  const { view, scene, table } = frame;
  const made = new Set(
    view.signals.filter((signal) => signal.seat === seat).map((signal) => signal.sena),
  );
  const seen = [...made].flatMap((sena) => glossary.senas.filter((known) => known.name === sena));
  if (!seen.length) return null;
  const isCaught = view.seat !== null && colourOf(frame, seat) === "them";
  const meaning = seen.map((sena) => sena.meaning).join(" · ");
  const text = isCaught ? say("table.caught", { meaning }) : meaning;
  const isBot = table.seats[seat].name === null;
  const open = () => openSeen(scene.names[seat], seen, lookOf(table, seat, isBot), isBot);
  return button(
    open,
    { class: isCaught ? "is-caught" : null, title: text },
    h("span", {}, icon("eye"), text),
  );
}

/** @param {string} words @param {string} kind */
const bubble = (words, kind) => el("p", { class: `felt-bubble is-${kind}` }, h("span", {}, words));

/** In milliseconds. @param {string} words */
const readingTime = (words) => Math.min(7000, 2200 + 45 * words.length);

/** @param {Element} felt The element that the seat is drawn in. @param {number} seat @param {Glossary} glossary @param {() => void} redraw */
export function createSeat(felt, seat, glossary, redraw) {
  const [speech, remark] = [new Flash(redraw), new Flash(redraw)];
  let gestures = Promise.resolve();
  let deal = 0; // counts the hands, so that señas still waiting to be made end with theirs
  let isSignalling = false;
  const find = (/** @type {string} */ selector) => [
    ...felt.querySelectorAll(`[data-seat="${seat}"] ${selector}`),
  ];
  const face = () => /** @type {SVGSVGElement | undefined} */ (find(".felt-portrait svg")[0]);

  /** @param {boolean} isOn */
  function setSignalling(isOn) {
    if (isSignalling === isOn) return;
    isSignalling = isOn;
    redraw();
  }

  return {
    find,
    /** @param {Frame} frame @param {Moment} moment @param {number | null} seconds What is left of this seat's turn, if it is timed. */
    view(frame, moment, seconds) {
      const who = frame.table.seats[seat];
      const isBot = who.name === null || (who.stand_in && !frame.hands);
      const count = moment.left[seat];
      const portrait = h(
        "span",
        { class: "felt-face" },
        h("span", { class: "felt-portrait" }, facePicture(lookOf(frame.table, seat, isBot), isBot)),
        h(
          "span",
          { class: "felt-backs", role: "img", "aria-label": say("table.cards_left", { count }) },
          Array(count).fill(h("i")),
        ),
        seconds !== null &&
          h(
            "span",
            { class: ["felt-clock", seconds <= URGENT_SECONDS && "is-urgent"], role: "timer" },
            String(seconds),
          ),
      );
      const bubbles = h(
        "div",
        { class: "felt-bubbles", "aria-hidden": true },
        speech.element,
        remark.element,
      );
      const person = h(
        "div",
        { class: "felt-person" },
        h(
          "div",
          { class: "felt-plate" },
          portrait,
          nameplate(seat, frame, moment, glossary),
          bubbles,
        ),
        h("div", { class: "felt-senas" }, seenSenas(seat, frame, glossary)),
      );
      const props = {
        key: seat,
        role: "group",
        "data-seat": seat,
        "data-colour": colourOf(frame, seat),
        "aria-label": frame.scene.names[seat],
        class: [
          "felt-seat",
          seat === homeSeat(frame) && "is-home",
          moment.isLatest && frame.view.turn === seat && "has-turn",
          (moment.folded.has(seat) || (moment.duel && !moment.duel.includes(seat))) && "is-out",
          !frame.hands && !isBot && !who.present && "is-away",
          isSignalling && "is-signalling",
        ],
      };
      return h("div", props, person, pile(seat, frame, moment, glossary));
    },
    /** @param {string} words @param {"call" | "speech" | "chat"} kind */
    shout(words, kind) {
      remark.clear();
      speech.show(bubble(words, kind), readingTime(words));
    },
    /** A bot's remark waits for its señas, and stays hidden behind anything else that it is saying. @param {string} words */
    remark(words) {
      gestures.then(() => {
        const said = speech.element?.textContent;
        remark.show(bubble(words, "remark"), readingTime(words) + (said ? readingTime(said) : 0));
      });
    },
    /** Ends the señas and the calls of the hand that is over. */
    hush() {
      deal++;
      gestures = Promise.resolve();
      setSignalling(false);
      const picture = face();
      if (picture) endGesture(picture);
      if (!speech.element?.matches(".is-chat")) speech.clear();
    },
    /** Makes a seña, after any that are still being made. @param {string} sena */
    signal(sena) {
      const madeIn = deal;
      gestures = gestures.then(async () => {
        const picture = face();
        if (!picture || madeIn !== deal) return;
        setSignalling(true);
        await showGesture(
          picture,
          glossary.senas.find((known) => known.name === sena)?.face ?? null,
        );
        if (madeIn === deal) setSignalling(false);
      });
    },
  };
}
