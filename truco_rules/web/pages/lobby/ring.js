// The lobby's seats, around a table, in the order of play.
import { icon } from "../../lib/icons.js";
import { h } from "../../lib/render.js";
import { button, spoken } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { faceOf, isEmpty, nameOf, notesOn, teamOf } from "../people.js";

/** @import {TableInfo} from "../../lib/protocol.js" */

/** A seat's row and column: the first is at the top, and the rest go down the left and up the right. @param {number} number @param {number} count */
function place(number, count) {
  const side = Math.floor((count - 1) / 2);
  if (number === 0) return [1, 2];
  if (number <= side) return [1 + number, 1];
  if (2 * number === count) return [2 + Math.max(side, 1), 2];
  return [1 + count - number, 3];
}

/** @param {TableInfo} table @param {(seat: number) => void} choose @param {string[]} [keptFor] Who each seat is for, at a club's table. */
export function ring(table, choose, keptFor) {
  const { seats, you, host } = table;
  const isHost = you !== null && you === host;
  const items = seats.map((seat, number) => {
    const isFree = isEmpty(seat);
    const team = teamOf(table, number);
    const face = isFree ? !keptFor && icon("plus") : faceOf(table, number);
    const name = h(
      "strong",
      { dir: "auto" },
      (isFree && keptFor?.[number]) || nameOf(table, number),
    );
    const notes = isFree && keptFor ? say("play.kept") : notesOn(table, number);
    const content = [
      h("span", { class: "ring-face", "data-number": number + 1, "aria-hidden": true }, face),
      spoken(say("seat.number", { number: number + 1 })),
      h("span", { class: "ring-plate" }, name, team && h("small", {}, team)),
      h("small", { class: "ring-notes" }, notes),
    ];
    const classes = [
      "ring-seat",
      seat.team === seats[you ?? 0].team && "is-ours",
      isFree && "is-free",
      number === you && "is-own",
      seat.name !== null && !seat.present && "is-away",
    ];
    const props = { id: `seat-${number}`, class: classes };
    return h(
      "li",
      { style: { "grid-area": place(number, seats.length).join(" / ") } },
      (isFree || isHost) && !keptFor
        ? button(() => choose(number), props, content)
        : h("div", { ...props, tabindex: -1 }, content),
    );
  });
  return h(
    "ol",
    { class: "ring", "aria-label": say("lobby.seats"), "data-seats": seats.length },
    items,
  );
}
