// How the lobby and the menu speak of whoever has a seat.
import { facePicture, lookOf } from "../lib/icons.js";
import { language, say } from "../lib/words.js";
import { levels } from "./bots.js";

/** @import {Seat, TableInfo} from "../lib/protocol.js" */

/** @param {Seat} seat */
export const isEmpty = ({ name, bot }) => name === null && bot === null;

/** @param {TableInfo} table @param {number} number */
export function nameOf({ seats }, number) {
  const { name, title, bot } = seats[number];
  return name ?? title ?? (bot ? say("seat.bot", { number: number + 1 }) : say("seat.empty"));
}

/** @param {TableInfo} table @param {number} number */
export function faceOf(table, number) {
  const isBot = table.seats[number].name === null;
  return facePicture(lookOf(table, number, isBot), isBot);
}

/** @param {string[]} names */
export const allOf = (names) => new Intl.ListFormat(language()).format(names);

/** Who watches, as a sentence. Null if nobody does. @param {TableInfo} table */
export function watchersOf({ watchers }) {
  const nameless = watchers.filter((name) => !name).length;
  const strangers = nameless ? [say("watch.nameless", { count: nameless })] : [];
  const names = allOf([...watchers.filter(Boolean), ...strangers]);
  return watchers.length ? say("watch.list", { names }) : null;
}

/** The name of a seat's team, or null if the seat has no partner. @param {TableInfo} table @param {number} number */
export function teamOf({ seats }, number) {
  const { team } = seats[number];
  return seats.filter((seat) => seat.team === team).length > 1
    ? say("seat.team", { letter: String.fromCharCode(65 + team) })
    : null;
}

/** @param {TableInfo} table @param {number} number */
export function notesOn({ seats, you, host, has_line_up }, number) {
  const { name, bot, present, stand_in, awaits, owner } = seats[number];
  const notes = [
    number === you && say("seat.you"),
    number === host && !has_line_up && say("seat.host"),
    name !== null && !present && say("seat.away"),
    awaits.length > 0 && say("seat.asking"),
    owner !== null && say("seat.plays_for", { name: owner }),
    stand_in && say("seat.stand_in"),
    bot && levels()[bot],
  ];
  return notes.filter(Boolean).join(" · ");
}
