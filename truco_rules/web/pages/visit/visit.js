// A visit to /t/ID: one connection, which feeds the lobby and then the table.
import { get } from "../../lib/api.js";
import { callBack } from "../../lib/attention.js";
import { connect } from "../../lib/connection.js";
import { closeDialogs, openMessage } from "../../lib/dialog.js";
import {
  awaitsCookie,
  bePerson,
  changeMe,
  refreshMe,
  wasSignedOut,
  watchMe,
} from "../../lib/me.js";
import { SETUP, link } from "../../lib/navigation.js";
import { watch } from "../../lib/storage.js";
import { toast } from "../../lib/toast.js";
import { PRIMARY, button } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { mountLobby } from "../lobby/lobby.js";
import { isEmpty } from "../people.js";
import { claimSeat, forgetToken, takeSeat, tokenOf } from "../seats.js";
import { connectionStrip, keepTrying, showTrouble } from "../trouble.js";
import { createChat } from "./chat.js";
import { mountMatch } from "./match.js";

/** @import {Screen} from "../../lib/navigation.js" */
/** @import {Glossary, Hint, Notice, Send, State, TableInfo} from "../../lib/protocol.js" */

/**
 * @typedef {object} Visit What the lobby, the match and their dialogs are given.
 * @property {string} id
 * @property {Glossary} glossary
 * @property {Send} send It shows a toast when the message cannot be sent.
 * @property {(name: string, seat: number | null) => Promise<void>} sit
 * @property {(name: string, seat: number) => Promise<void>} claim Asks for the seat of someone who is away.
 * @property {() => void} standUp
 * @property {() => void} openChat
 * @property {() => number} unread How many lines of chat the reader has not seen.
 * @property {() => number | null} studied How far the bots' solving has got, in percent.
 * @property {() => string} unsolvable Why they cannot solve these rules, or nothing if they can.
 * @property {() => Notice[]} notices The latest changes of seat, the oldest first.
 */

/**
 * @typedef {object} Stage The lobby or the match.
 * @property {(state: State, isFresh: boolean) => void} update
 * @property {() => void} redraw
 * @property {(message: Hint) => void} [hint]
 * @property {() => void} [refused]
 * @property {(isOnline: boolean) => void} [setOnline]
 * @property {() => void} destroy
 */

// These refusals get no toast, because the next state shows what happened.
const UNSPOKEN = ["stale", "unknown-token"];

/** What someone who waits in the lobby must not miss. @param {TableInfo} before @param {TableInfo} now */
function newsOf(before, now) {
  if (before.phase !== "lobby") return null;
  if (now.phase !== "lobby") return say("lobby.started");
  return before.seats.some(isEmpty) && !now.seats.some(isEmpty) ? say("lobby.filled") : null;
}

/** @param {TableInfo} table */
async function tellRemoved({ yours }) {
  if (awaitsCookie()) return;
  closeDialogs();
  if (yours !== null) return; // The strip under the table offers the seat back.
  await refreshMe().catch(() => {});
  openMessage(
    say("removed.title"),
    say(wasSignedOut() ? "me.signed_out" : "removed.text"),
    (closing) => button(closing(), PRIMARY, say("removed.watch")),
  );
}

/** @type {Screen} */
export async function showVisit(root, signal) {
  const id = location.pathname.split("/")[2];
  const noTable = () => {
    forgetToken(id);
    showTrouble(root, say("gone.title"), say("gone.why"), link(SETUP, PRIMARY, say("gone.new")));
  };
  const glossary = await keepTrying(root, signal, () => get(`/api/tables/${id}`), noTable);
  if (glossary)
    await new Promise((drawn) => attend(root, id, glossary, signal, noTable, () => drawn(null)));
}

/** @param {HTMLElement} root @param {string} id @param {Glossary} glossary @param {AbortSignal} signal @param {() => void} noTable @param {() => void} drawn */
function attend(root, id, glossary, signal, noTable, drawn) {
  const staying = new AbortController();
  /** @type {Stage | undefined} */
  let stage;
  /** @type {TableInfo | undefined} */
  let last;
  /** @type {Promise<void> | undefined} */
  let sitting;
  /** @type {number | null} */
  let studied = null;
  let unsolvable = "";
  /** @type {Notice[]} */
  let notices = [];
  let staged = "";
  let hadSeat = false;
  let isLeaving = false;

  const strip = connectionStrip(staying.signal);
  const connection = connect(
    id,
    () => tokenOf(id),
    {
      state: hear,
      chatHeard: () => chat.heard(),
      on: {
        hint: (message) => stage?.hint?.(message),
        studying({ percent, message }) {
          if (message && message !== unsolvable) toast(message);
          unsolvable = message ?? unsolvable;
          studied = percent;
          stage?.redraw();
        },
        stalled: ({ message }) => strip.stalled(message),
        refused({ code, message }) {
          stage?.refused?.();
          if (!UNSPOKEN.includes(code)) toast(message);
        },
      },
      lost(why) {
        if (why?.code === "no-table") {
          staying.abort();
          closeDialogs();
          noTable();
          return;
        }
        stage?.setOnline?.(false);
        strip.lost(why?.message ?? (chat.hasUnsent() ? say("chat.will_send") : undefined));
      },
    },
    staying.signal,
  );

  /** @type {Send} */
  function send(message) {
    const isSent = connection.send(message);
    if (!isSent) toast(say("link.not_sent"));
    return isSent;
  }

  const chat = createChat(
    id,
    connection.send,
    () => stage?.redraw(),
    (name) => changeMe({ name }).then(connection.reopen),
  );

  /** The socket first learns who the reader is, so that it brings the outcome even if the answer is lost. @param {string} name @param {() => Promise<void>} ask */
  async function askAsPerson(name, ask) {
    await bePerson(name);
    connection.reopen();
    await ask();
    if (tokenOf(id)) connection.reopen();
  }

  /** @type {Visit} */
  const visit = {
    id,
    glossary,
    send,
    openChat: chat.open,
    unread: chat.unread,
    studied: () => studied,
    unsolvable: () => unsolvable,
    notices: () => notices,
    async sit(name, seat) {
      // With a token, a second tap or a second tab would take a second seat.
      if (tokenOf(id)) return connection.reopen();
      await (sitting ??= askAsPerson(name, () => takeSeat(id, name, seat)).finally(
        () => (sitting = undefined),
      ));
    },
    claim: (name, seat) => askAsPerson(name, () => claimSeat(id, name, seat)),
    standUp() {
      isLeaving = send({ type: "remove", seat: last?.you });
    },
  };

  /** @param {State} state @param {boolean} isFresh @param {string | null} token */
  function hear(state, isFresh, token) {
    const { table } = state;
    strip.back();
    if (table.you === null && token !== null) {
      if (tokenOf(id) === token) forgetToken(id);
      hadSeat = true;
      return connection.reopen(); // The cookie may still have the seat.
    }
    // Whoever gains or loses a seat in a hand has to be told the deal again from its start.
    if (!isFresh && state.view && last?.phase !== "lobby" && last?.you !== table.you)
      return connection.reopen();
    const isRemoved = (hadSeat && table.you === null && !isLeaving) || (!last && table.was_removed);
    hadSeat = table.you !== null;
    if (isFresh) {
      [isLeaving, studied] = [false, null];
      strip.stalled(null);
    }
    const news = stage && last && newsOf(last, table);
    last = table;
    chat.update(state, isFresh);
    // A full table that starts by itself is about to start, so its lobby would only flash by.
    const isStarting = table.start === "when_full" && !table.seats.some(isEmpty);
    if (!stage && !state.view && isStarting && !table.has_line_up) return;
    show(state, isFresh);
    announce(state, isFresh);

    if (isRemoved) tellRemoved(table);
    if (news) callBack(news);
    if (news && state.view && table.you !== table.host) toast(news);
  }

  /** Shows the notices that are new. A new socket is sent the recent ones again. @param {State} state @param {boolean} isFresh */
  function announce(state, isFresh) {
    const known = notices.at(-1)?.number ?? (isFresh ? Infinity : 0);
    notices = isFresh ? state.notices : [...notices, ...state.notices];
    for (const { number, kind, seat, text } of state.notices) {
      const isPlainToSee = kind === "sat" && (seat === state.table.you || !state.view);
      if (number > known && !isPlainToSee) toast(text);
    }
  }

  /** @param {State} state @param {boolean} isFresh */
  function show(state, isFresh) {
    const wanted = state.view ? `match ${state.table.you}` : "lobby";
    if (!stage || wanted !== staged) {
      if (staged === "lobby") closeDialogs();
      stage?.destroy();

      stage = (state.view ? mountMatch : mountLobby)(root, visit);
      staged = wanted;
      scrollTo(0, 0);
    }
    if (isFresh) stage.setOnline?.(true);
    stage.update(state, isFresh);

    drawn();
  }

  watch(`token:${id}`, connection.reopen, staying.signal);
  watchMe(connection.reopen, staying.signal);
  signal.addEventListener("abort", () => staying.abort());
  staying.signal.addEventListener("abort", () => {
    stage?.destroy();
    drawn();
  });
}
