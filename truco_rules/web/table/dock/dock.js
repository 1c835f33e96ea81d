// The dock at the foot of the table: the reader's cards, choices and tools. It sends what they choose.
import { changeDetector } from "../../lib/changes.js";
import { icon, lookOf } from "../../lib/icons.js";
import { h } from "../../lib/render.js";
import { PRIMARY, button } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { openPhrases, openSenas } from "../talk.js";
import { tool } from "../tools.js";
import { choiceGrid, choiceRows } from "./choices.js";
import { ending, recordButtons } from "./ending.js";
import { hand, slotsOf } from "./hand.js";
import { createNews } from "./news.js";
import { promptFor, promptStrip } from "./prompt.js";
import { askAmount, confirmFold, confirmOwn } from "./questions.js";
import { isBetweenHands, readyButton } from "./ready.js";

/** @import {Dialog} from "../../lib/dialog.js" */
/** @import {Icon} from "../../lib/icons.js" */
/** @import {Choice, Send, TableEvent, View} from "../../lib/protocol.js" */
/** @import {Moment} from "../moment.js" */
/** @import {Options, Playing} from "../types.js" */
/** @import {Prompt} from "./prompt.js" */

const SETTLING_MS = 350; // a tap so soon after a change was meant for what was there before
// Someone who is reaching for Pass does not expect a change, and needs longer to see that of a call.
const SETTLING_AFTER_OFFER_MS = 1200;

/** @param {Options} options @param {{openLog: () => void, openReplay: () => void, askHint: () => void, sayWhy: (reason: string) => void, endPause: () => void}} actions @param {() => void} redraw */
export function createDock(options, { openLog, openReplay, askHint, sayWhy, endPause }, redraw) {
  const { glossary, send } = options;
  /** @type {Playing} */
  let state;
  /** @type {Moment} */
  let moment;
  /** The open dialog that confirms a move. @type {Dialog | undefined} */
  let question;
  /** The moves that it offers, if it may stay open while others move. @type {Choice[]} */
  let standing = [];
  /** The open dialog of señas or phrases. @type {Dialog | undefined} */
  let talk;
  const news = createNews(redraw);
  let result = ""; // the server's sentence on who won the match
  /** The card that is played once the others have passed. @type {string | null} */
  let chosen = null;
  let [isLive, isOnline, isFaceDown, isSettling] = [false, true, false, false];
  let [worth, settling, settledAt] = ["", 0, 0];
  let owesPass = false; // the reader was last shown an offer, and has not answered it
  const hasOfferChanged = changeDetector();

  const isOver = () => isLive && state.view.winner !== null;
  const mayAct = () => isLive && isOnline && !isReplaced(state);
  const isPaused = () => mayAct() && isBetweenHands(state);
  const moves = () => (mayAct() ? [...state.scene.choices, ...(state.scene.next_cards ?? [])] : []);
  const barred = () => (mayAct() ? (state.scene.barred ?? []) : []);
  const offers = (/** @type {string} */ kind) => moves().some((choice) => choice.kind === kind);
  const goesFaceDown = () => isFaceDown || (offers("face_down") && !offers("card"));
  const slots = () => slotsOf(state.view, moves(), barred(), goesFaceDown());

  /** Ignores taps and keys for a moment, or until a longer wait that has begun is over. */
  function settle(milliseconds = SETTLING_MS) {
    isSettling = true;
    settledAt = Math.max(settledAt, performance.now() + milliseconds);
    clearTimeout(settling);
    settling = setTimeout(() => {
      isSettling = false;
      redraw();
    }, settledAt - performance.now());
    redraw();
  }

  // A dialog covers the cards, which a double tap on one of its buttons would reach once it has closed.
  const dialogs = new MutationObserver(
    (changes) =>
      changes.some(({ target }) => target instanceof HTMLDialogElement && !target.open) && settle(),
  );
  dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });

  /** @param {Choice} choice */
  function choose(choice) {
    const own = moves().filter(
      ({ kind, move }) => kind === "own" && (!choice.move || move === choice.move),
    );
    const mayWait = state.view.turn !== state.view.seat && !choice.amounts;
    standing = !mayWait ? [] : choice.kind === "own" ? own : [choice];
    /** @param {string} move */
    const make = (move) => {
      const { at } = state;
      question?.close();
      owesPass = false;
      settle();
      send(choice.kind === "leave" ? { type: "leave", at } : { type: "move", at, move });
    };
    if (state.scene.next_cards?.includes(choice))
      chosen = chosen === choice.move ? null : choice.move;
    else if (choice.kind === "turn_over") isFaceDown = !isFaceDown;
    else if (choice.kind === "fold") question = confirmFold(choice, make);
    else if (choice.kind === "own") question = confirmOwn(own, make);
    else if (choice.amounts) question = askAmount(choice, make);
    else make(choice.move);
    refresh();
  }

  /** Plays the card in a slot of the hand, or says why it may not be played. @param {number} index */
  function play(index) {
    const slot = slots().at(index);
    if (isSettling) return;
    if (slot?.choice) choose(slot.choice);
    else if (slot?.reason) sayWhy(slot.reason);
  }

  /** Whether the open question is about moves that are still offered on the same terms. @param {Playing} next */
  const stillStands = ({ scene }) =>
    standing.length > 0 &&
    standing.every((old) =>
      scene.choices.some(({ move, note }) => move === old.move && note === old.note),
    );

  /** Plays the chosen card if its turn has come, and draws the table. */
  function refresh() {
    if (mayAct() && chosen && state.view.legal.includes(chosen)) {
      send({ type: "move", at: state.at, move: chosen });
      chosen = null;
    }
    const isAsking = state.table.seats.some((seat) => seat.wants_rematch);
    const codes = moves().map(({ move }) => move);
    const isOvertaken = owesPass && codes.length > 0 && !codes.includes("pass");
    if (codes.length) owesPass = codes.includes("pass");
    if (!hasOfferChanged(isOver(), isPaused(), isAsking, ...codes)) redraw();
    else settle(isOvertaken ? SETTLING_AFTER_OFFER_MS : SETTLING_MS);
  }

  function tools() {
    const { view, scene } = state;
    const hasPartners = view.seat !== null && view.players > 2;
    /** @type {Send} */
    const tell = (message) => {
      talk?.close();
      return send(message);
    };
    const signal = () =>
      (talk = openSenas(
        glossary,
        scene.true_senas,
        lookOf(state.table, view.seat ?? 0, false),
        (sena) => tell({ type: "sena", sena }),
      ));
    const speak = () => (talk = openPhrases(glossary, (phrase) => tell({ type: "say", phrase })));
    /** @param {Icon} name @param {string} label @param {() => unknown} action */
    const labelled = (name, label, action, isAllowed = true) =>
      tool(name, h("span", {}, label), action, { "aria-disabled": !isAllowed });
    const count = options.unread();
    const unread = h(
      "span",
      { class: "felt-unread", role: "img", "aria-label": say("table.unread", { count }) },
      count > 9 ? "9+" : String(count),
    );
    return [
      h(
        "div",
        { class: "felt-tools is-left" },
        scene.can_hint &&
          labelled("hint", say("table.hint"), askHint, mayAct() && view.turn === view.seat),
        labelled("log", say("table.log"), openLog),
        labelled("rules", say("table.rules"), () => options.openSheet(view.turn_up)),
      ),
      h(
        "div",
        { class: "felt-tools is-right" },
        hasPartners &&
          glossary.senas.length > 0 &&
          labelled("sena", say("table.senas"), signal, scene.can_signal),
        hasPartners &&
          glossary.phrases.length > 0 &&
          labelled("say", say("table.say"), speak, scene.can_talk),
        tool("chat", [h("span", {}, say("table.chat")), count > 0 && unread], options.openChat),
      ),
    ];
  }

  function sayReady() {
    if (!send({ type: "ready", at: state.at })) return;
    news.markRead();
    endPause();
  }

  function middle() {
    if (isOver() && state.table.phase === "over") return recordButtons(options.id, openReplay);
    if (state.view.seat === null)
      return h("p", { class: "felt-watching" }, icon("eye"), say("table.you_watch"));
    return hand(slots(), state.scene, glossary, chosen, play);
  }

  function panel() {
    const rows = mayAct() ? choiceRows(state.scene) : [];
    const ready = isPaused() && readyButton(state, sayReady, options.isPractice);
    const room = isOver() || isReplaced(state) ? 0 : 2 - rows.length - Number(Boolean(ready));
    const back = button(() => send({ type: "back" }), PRIMARY, say("table.back"));
    return h(
      "div",
      { class: "felt-panel" },
      news.view(room),
      choiceGrid(rows, isFaceDown, choose),
      isReplaced(state) &&
        h("div", { class: "felt-back" }, h("p", {}, say("table.bot_plays")), back),
      isOver() && ending(state, result, options),
      ready,
    );
  }

  return {
    settle,
    view() {
      /** @type {Prompt} */
      const prompt =
        isOnline && isLive
          ? promptFor(state, goesFaceDown(), chosen !== null)
          : { text: isOnline ? "" : say("table.offline"), tone: "quiet" };
      const classes = [
        "felt-dock",
        state.view.seat === null && "is-watching",
        isOver() && "is-over",
        isSettling && "is-settling",
      ];
      return h(
        "div",
        { class: classes, "data-at": isLive ? state.at : "" },
        promptStrip(prompt, worth, state, moment, glossary, barred()),
        panel(),
        h("div", { class: "felt-middle" }, middle()),
        h("div", { class: "felt-toolbar" }, tools()),
      );
    },
    play,
    note: news.note,
    /** @param {TableEvent} event @param {View} view @param {boolean} isOld Whether it is from before the page was opened. */
    hear(event, view, isOld) {
      if (event.type === "HandDealt") {
        talk?.close();
        question?.close();
      }
      if (event.type !== "PhraseSaid") chosen = null; // a call may have changed the reader's mind
      if (event.type === "MatchEnded") result = event.lines.join(" ");
      news.hear(event, view, isOld);
    },
    /** @param {Playing} next @param {Moment} nextMoment @param {boolean} isCaughtUp */
    update(next, nextMoment, isCaughtUp) {
      if (next.at !== state?.at) {
        if (!stillStands(next)) question?.close();
        isFaceDown = false;
      }
      [state, moment, isLive] = [next, nextMoment, isCaughtUp];
      // Once a hand is paid, the View's value is capped by the new score, so the earlier value stays.
      if (moment.isLatest && state.view.turn !== null)
        worth = say("table.worth", { points: state.scene.worth });
      refresh();
    },
    /** @param {boolean} online */
    setOnline(online) {
      isOnline = online;
      if (state) refresh();
    },
    close() {
      dialogs.disconnect();
      question?.close();
      talk?.close();
    },
  };
}

/** Whether a bot is playing in the reader's place. @param {Playing} state */
const isReplaced = ({ view, scene, table }) =>
  view.seat !== null &&
  table.seats[view.seat].stand_in &&
  view.winner === null &&
  !scene.waits_for_deal;
