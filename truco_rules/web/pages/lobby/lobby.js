// A table before its game: the rules, the seats and the link.
import { changeDetector } from "../../lib/changes.js";
import { icon } from "../../lib/icons.js";
import { link } from "../../lib/navigation.js";
import { draw, h } from "../../lib/render.js";
import { studyLine } from "../../lib/study.js";
import { toast } from "../../lib/toast.js";
import { PRIMARY, button, buttonRow } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { openPage, pageTitle, topBar } from "../frame.js";
import { invitation } from "../invitation.js";
import { askName, nameForm, sitDown, typedName } from "../name.js";
import { createOffers } from "../offers/offers.js";
import { isEmpty, nameOf, watchersOf } from "../people.js";
import { agreed, houseRules, openSheet } from "../sheet.js";
import { fillWithBots, openSeat } from "./hosting.js";
import { awaited, whoAreYou } from "./line-up.js";
import { ring } from "./ring.js";

/** @import {Dialog} from "../../lib/dialog.js" */
/** @import {TableInfo} from "../../lib/protocol.js" */
/** @import {Stage, Visit} from "../visit/visit.js" */

/** @param {TableInfo} table */
function situation(table) {
  const { seats, you, host } = table;
  const taken = seats.filter((seat) => !isEmpty(seat)).length;
  if (host === null) return say("lobby.first");
  if (taken < seats.length) return say("lobby.taken", { taken, seats: seats.length });
  if (you === null) return say("lobby.full");
  return you === host ? say("lobby.ready") : say("lobby.waiting", { name: nameOf(table, host) });
}

/** @param {Visit} visit @param {TableInfo} table */
function mainButton(visit, table) {
  // Its own key keeps a press that began on one button from ending on the next. The id passes on the focus.
  const props = (/** @type {string} */ key) => ({ key, id: "lobby-action" });
  if (table.you === null) return null;
  if (table.you !== table.host || table.has_line_up)
    return button(visit.standUp, props("stand"), say("lobby.stand_up"));
  if (table.seats.some(isEmpty))
    return button(() => fillWithBots(visit, table), props("fill"), say("host.fill"));
  // "Start" takes the place of "Fill with bots", so the second tap of a double tap is ignored.
  const start = (/** @type {MouseEvent} */ { detail }) =>
    detail > 1 || visit.send({ type: "start" });
  return button(start, { ...props("start"), ...PRIMARY }, say("host.start"));
}

/** @param {HTMLElement} root @param {Visit} visit @returns {Stage} */
export function mountLobby(root, visit) {
  /** @type {TableInfo} */
  let table;
  /** @type {Dialog | undefined} */
  let seatDialog;
  const haveSeatsChanged = changeDetector();
  const offers = createOffers(visit);
  const lineUp = visit.glossary.line_up;

  /** @param {number} seat */
  function choose(seat) {
    if (table.you === null && typedName())
      sitDown(visit, seat).catch((error) => toast(error.message));
    else if (table.you === null) askName(visit, seat);
    else if (table.you === table.host) seatDialog = openSeat(visit, table, seat);
    else visit.send({ type: "swap", seats: [table.you, seat] });
  }

  function head() {
    const quiet = { class: "button is-quiet" };
    const unread = visit.unread() > 0 && h("span", { class: "lobby-unread" }, `${visit.unread()}`);
    const tools = [
      button(() => openSheet(visit, table, null), quiet, icon("rules"), say("lobby.rules")),
      button(visit.openChat, quiet, icon("chat"), say("chat.title"), unread),
    ];
    return h(
      "div",
      { class: "lobby-head" },
      pageTitle(visit.glossary.title),
      h("p", { class: "lobby-terms" }, agreed(table).join(" · ")),
      lineUp && h("p", { class: "lobby-terms" }, say("play.for_club", { club: lineUp.club })),
      h("div", { class: "lobby-tools" }, tools),
    );
  }

  function redraw() {
    const isHost = table.you !== null && table.you === table.host;
    const hasRoom = table.seats.some(isEmpty);
    const tip = !lineUp && (isHost ? say("host.tip") : hasRoom && say("lobby.tip"));
    const form = lineUp ? whoAreYou(visit, lineUp, table) : nameForm(() => sitDown(visit, null));
    const joining =
      form && h("div", { class: "page-panel lobby-join", "data-refocus": "page-title" }, form);
    const seating = h(
      "div",
      { class: "lobby-seats" },
      ring(table, choose, lineUp?.names),
      tip && h("p", { class: "lobby-tip" }, tip),
      watchersOf(table) && h("p", { class: "lobby-tip" }, watchersOf(table)),
      studyLine(visit.studied(), table.seats),
    );
    // The first to sit is the host, so the link is not offered until someone has.
    const inviting =
      (table.host !== null || lineUp) &&
      h(
        "section",
        { class: "page-panel lobby-invite" },
        h("h2", {}, say("invite.title")),
        invitation(visit.glossary),
      );
    const status = h(
      "p",
      { class: "lobby-status", role: "status" },
      lineUp ? awaited(lineUp, table) : situation(table),
    );
    draw(
      root,
      topBar(
        lineUp?.page
          ? link(lineUp.page, { class: "page-back" }, icon("back"), say("play.to_club"))
          : undefined,
      ),
      head(),
      table.you === null && hasRoom && !table.has_ended && table.yours === null && joining,
      offers.strip(table),
      isHost ? [inviting, seating, houseRules(visit)] : [houseRules(visit), seating, inviting], // Sending the link is the host's first job.
      h("div", { class: "page-actions" }, status, buttonRow(mainButton(visit, table))),
    );
  }

  openPage(root, "lobby", visit.glossary.title);
  return {
    redraw,
    update(state) {
      table = state.table;
      // The dialog's buttons name seats, which may now be other people's.
      if (haveSeatsChanged(table.host, ...table.seats.flatMap(({ name, bot }) => [name, bot])))
        seatDialog?.close();
      redraw();
    },
    destroy() {
      seatDialog?.close();
      offers.close();
    },
  };
}
