// The menu of a table in play.
import { get } from "../../lib/api.js";
import { askFirst, openDialog } from "../../lib/dialog.js";
import { toggle } from "../../lib/fields.js";
import { me } from "../../lib/me.js";
import { HOME, link } from "../../lib/navigation.js";
import { draw, el, h, memo } from "../../lib/render.js";
import { button, stack, titled } from "../../lib/widgets.js";
import { dateAndTime, say } from "../../lib/words.js";
import { languagePicker } from "../frame.js";
import { invitation } from "../invitation.js";
import { ownLinkButton } from "../me/own-link.js";
import { seatList, wayInto } from "../offers/finder.js";
import { watchersOf } from "../people.js";

/** @import {TableInfo} from "../../lib/protocol.js" */
/** @import {Part} from "../../lib/render.js" */
/** @import {Visit} from "./visit.js" */

/** The list of the table's finished series, which fills itself when the server answers. @param {string} id */
function pastSeries(id) {
  const list = el("ul", { class: "menu-people" });
  /** @param {{number: number, ended: string, winners: string}} series */
  function row({ number, ended, winners }) {
    const words = [
      h("strong", {}, say("menu.won_by", { names: winners })),
      h("small", {}, dateAndTime(ended)),
    ];
    const href = `/api/tables/${id}/record?series=${number}`;
    return h(
      "li",
      {},
      h("span", {}, words),
      h("a", { class: "button", href, download: true }, say("table.record")),
    );
  }
  get(`/api/tables/${id}/series`).then(
    ({ series }) => draw(list, series.map(row).reverse()),
    (error) => draw(list, h("li", {}, error.message)),
  );
  return list;
}

/** @param {string} title @param {Part[]} content */
const folded = (title, ...content) =>
  h("details", { class: "menu-seed" }, h("summary", {}, title), content);

/** What becomes of the reader's seat if they give it up. @param {TableInfo} table */
function afterGivingUp({ seats, you }) {
  const owner = you !== null && seats[you].owner;
  if (owner) return say("menu.goes_back", { name: owner });
  const isLast = seats.every(({ name }, seat) => name === null || seat === you);
  return say(isLast ? "menu.table_ends" : "menu.bot_plays");
}

/** @param {Visit} visit @param {() => TableInfo} latest @param {{isOffered: () => boolean, open: () => void}} review */
export function openMenu(visit, latest, review) {
  /** @param {number} seat */
  function action(seat) {
    const table = latest();
    const { name, present, team } = table.seats[seat];
    if (table.you === null) return wayInto(visit, table, seat);
    if (table.you !== table.host || table.host_is_lent || present || name === null) return null;
    const partners = table.seats.filter(
      (other, number) => number !== seat && other.name !== null && other.team === team,
    );
    if (table.phase === "playing" && partners.length && table.seats[table.you].team !== team)
      return null;
    const title = say("host.remove", { name });
    // Someone else may have taken the seat while the question was open.
    const remove = () => latest().seats[seat].name === name && visit.send({ type: "remove", seat });
    const ask = () => askFirst(title, say("menu.bot_plays"), say("menu.remove"), remove);
    return button(ask, { "aria-label": title }, say("menu.remove"));
  }

  const lineUp = visit.glossary.line_up;
  const giveUp = () =>
    askFirst(say("menu.give_up"), afterGivingUp(latest()), say("menu.give_up"), visit.standUp);
  const letChat = (/** @type {boolean} */ may_chat) => visit.send({ type: "watchers", may_chat });

  return openDialog(say("menu.title"), (closing) => {
    const table = latest();
    const series = memo("series", () => pastSeries(visit.id));
    const notices = visit.notices().map(({ text }) => h("p", {}, text));
    const hash = h("code", { class: "invitation-link" }, table.seed_hash);
    return stack(
      h(
        "div",
        { class: "menu-top" },
        languagePicker(),
        lineUp?.page
          ? link(lineUp.page, { class: "button" }, say("play.to_club"))
          : link(HOME, { class: "button" }, say("page.home")),
      ),
      review.isOffered() && button(closing(review.open), {}, say("review.last")),
      titled(say("menu.people"), seatList(table, action)),
      watchersOf(table) && h("p", {}, watchersOf(table)),
      visit.unsolvable() && folded(say("menu.bots"), h("p", {}, visit.unsolvable())),
      table.you !== null &&
        table.you === table.host &&
        toggle("watchers-chat", say("watch.may_chat"), null, table.watchers_may_chat, letChat),
      table.you !== null && me() && ownLinkButton(),
      titled(say("menu.link"), invitation(visit.glossary)),
      table.has_record && titled(say("menu.series"), series),
      folded(say("menu.notices"), notices),
      folded(say("menu.seed"), h("p", {}, say("menu.seed_why")), hash),
      table.you !== null && button(giveUp, {}, say("menu.give_up")),
    );
  });
}
