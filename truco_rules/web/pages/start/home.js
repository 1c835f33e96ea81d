// The first page.
import { facePicture, icon } from "../../lib/icons.js";
import { me } from "../../lib/me.js";
import { ME, SETUP, WORKSHOP, go, link } from "../../lib/navigation.js";
import { draw, h } from "../../lib/render.js";
import { button, unlessBusy } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { characterNamed, usualBot } from "../bots.js";
import { describe, openTable, usualGame } from "../choices.js";
import { fan, openPage, pageTitle, topBar } from "../frame.js";
import { openUsualPad } from "../pads.js";
import { ownClubs } from "./own-clubs.js";
import { ownPads } from "./own-pads.js";
import { ownLists } from "./own.js";

/** @import {Screen} from "../../lib/navigation.js" */
/** @import {Part} from "../../lib/render.js" */

/** The content of a large button that leads to a game. @param {Part} picture @param {string} title @param {string} note */
const way = (picture, title, note) => [
  h("span", { class: "home-faces", "aria-hidden": true }, picture),
  h("span", { class: "home-words" }, h("strong", {}, title), " ", h("small", {}, note)),
];

function ownPageLink() {
  const person = me();
  const face = typeof person?.face === "number" ? facePicture(person.face, false) : icon("sena");
  return link(
    ME,
    { class: "page-back home-me" },
    face,
    h("span", {}, person?.name || say("me.title")),
  );
}

/** @type {Screen} */
export function showHome(root, signal) {
  const usual = usualGame();
  const playAlone = unlessBusy(async () => {
    const { game, choices } = await usual.catch(() => usualGame());
    const address = await openTable(choices, game, true);
    if (!signal.aborted) go(address);
  });
  const keepScore = unlessBusy(async () => {
    const address = await openUsualPad();
    if (!signal.aborted) go(address);
  });

  let note = say("home.alone_note"); // what one tap will deal
  const lists = ownLists(show, signal);
  const pads = ownPads(show, signal);
  const clubs = ownClubs(show, signal);

  function show() {
    const family = h("span", {}, facePicture(1, false), facePicture(4, false));
    const welcome = [fan(true), pageTitle("Truco"), h("p", {}, say("home.welcome"))];
    const ways = [
      button(
        playAlone,
        { class: "button primary home-way" },
        way(facePicture(characterNamed(usualBot())?.name ?? 0, true), say("home.alone"), note),
      ),
      link(SETUP, { class: "home-opponent" }, say("home.opponent")),
      link(
        SETUP,
        { class: "button home-way" },
        way(family, say("home.others"), say("home.others_note")),
      ),
      button(keepScore, { class: "button home-other" }, icon("tally"), say("pad.way_in")),
      link(WORKSHOP, { class: "button is-quiet home-other" }, icon("pencil"), say("bench.way_in")),
    ];
    draw(
      root,
      topBar(ownPageLink()),
      h("div", { class: "home-welcome" }, welcome),
      h("div", { class: "home-ways" }, ways, lists(pads()), clubs()),
    );
  }

  openPage(root, "home", "Truco");
  show();
  usual.then(
    ({ game, choices }) => {
      note = describe(game, choices);
      show();
    },
    () => {}, // A tap asks the server again, and shows the error.
  );
}
