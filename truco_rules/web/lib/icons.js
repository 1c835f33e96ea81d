// Line icons in the colour of the text around them, and the cards and faces of art/, as parts for `draw`.
import { cardBack, cardFace } from "../art/cards.js";
import { avatar } from "../art/faces.js";
import { node } from "../art/svg.js";
import { memo } from "./render.js";

/** @import {Suit} from "../art/cards.js" */
/** @import {TableInfo} from "./protocol.js" */

const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5Z";
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M6 5v14M18 5l-8 7 8 7Z",
  last: "M18 5v14M6 5l8 7-8 7Z",
  play: "M7 4l13 8-13 8Z",
  pause: "M8 5v14M16 5v14",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  unfold: "M6 9l6 6 6-6",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  cross: "M6 6l12 12M18 6L6 18",
  grip: "M9 6v.1M15 6v.1M9 12v.1M15 12v.1M9 18v.1M15 18v.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21",
  warning: "M12 3L2 20h20zM12 10v4M12 17v.1",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  mute: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  rules: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  tally: "M5 4h14M20 6v13M19 21H5M4 19V6M7 18L17 7",
  hint: "M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7ZM10 20h4",
  chat: "M4 4h16v12H10l-4 4v-4H4ZM8 8.5h8M8 12h5",
  sena: "M12 3a9 9 0 1 0 .01 0M9 9v1.5M14 10h3M8.5 15q3.5 3 7 0",
  say: "M4 10v4h3l9 5V5l-9 5ZM8 15v4M19.5 10v4",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H3q0 6 5 6M17 6h4q0 6-5 6M12 14v6M8 20h8",
  eye: "M2 12q10-13 20 0-10 13-20 0ZM12 10a2 2 0 1 0 .01 0",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const attributes = {
    class: "line-icon",
    "data-icon": name,
    viewBox: "0 0 24 24",
    "aria-hidden": "true",
  };
  return memo(name, () => node("svg", attributes, node("path", { d: PATHS[name] })));
}

/** @param {string} rank @param {Suit} suit */
export const cardPicture = (rank, suit) =>
  memo(`card ${rank} ${suit.drawing} ${suit.symbol} ${suit.color}`, () => cardFace(rank, suit));

export const backPicture = () => memo("card back", cardBack);

/** What picks a seat's face. A character has its own, and another bot the seat's. @param {TableInfo} table @param {number} seat @param {boolean} isBot */
export function lookOf(table, seat, isBot) {
  const { title, bot, face } = table.seats[seat];
  return (isBot ? title && bot : face) ?? seat;
}

/** @param {number | string} look A face's number, or a character's name. @param {boolean} isBot */
export const facePicture = (look, isBot) =>
  memo(`face ${look} ${isBot}`, () => avatar(look, isBot));
