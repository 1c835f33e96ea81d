// The Settle tab: deal chosen cards, make the moves for every seat, and see who is paid what.
import { icon } from "../../lib/icons.js";
import { draw, el, h } from "../../lib/render.js";
import { toast } from "../../lib/toast.js";
import { PRIMARY, button } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { download, fileStem, ruleFileName } from "../sharing/files.js";
import { situation } from "./dealing.js";
import { Hand } from "./hand.js";
import { dealtSeats, playingSeats } from "./seats.js";
import { citations, sideOf, verdict } from "./verdict.js";

/** @import {Panel} from "../types.js" */
/** @import {Position, Reveal} from "./types.js" */

const QUIET = { class: "button is-quiet" };

/** @type {Panel} */
export function mountHandTester(root, draft, signal) {
  const hand = new Hand();
  mountHand(root, hand, draft.reveal, signal);
  draft.watch((checked) => checked.ok && hand.follow(checked), signal);
  return hand;
}

/** @param {HTMLElement} root @param {Hand} hand @param {Reveal} reveal @param {AbortSignal} signal */
export function mountHand(root, hand, reveal, signal) {
  const voice = el("p", { class: "visually-hidden", role: "status" });
  let wasPlaying = hand.isPlaying;
  /** How many moves were last shown. @type {number | null} */
  let made = null;
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (root.querySelector(selector));

  /** The seat that must move or, at the end of the hand, the verdict. */
  const next = () => find(".is-turn") ?? find(".settle-verdict");
  const showNext = () => next().scrollIntoView({ block: find(".is-turn") ? "nearest" : "start" });

  function redraw() {
    if (signal.aborted) return;
    const { position, trouble, isPlaying } = hand;
    const said = trouble
      ? [trouble.message]
      : [...(position?.deal.notes ?? []), isPlaying && position?.stopped?.message];
    const notes = h(
      "div",
      { class: "settle-notes", role: "alert" },
      said.map((note) => note && h("p", {}, note)),
      !trouble && isPlaying && position && explanations(position, reveal),
      trouble && button(() => hand.ask(), {}, say("sheet.again")),
    );
    const wasTouched =
      root.contains(document.activeElement) || document.activeElement === document.body;
    draw(
      root,
      notes,
      position && [dealingView(hand, position), playingView(hand, position, reveal)],
      voice,
    );
    if (position && isPlaying) {
      if (made !== null && made !== position.moves.length && wasTouched) followMove(position);
      made = position.moves.length;
    }
    if (trouble) find(".settle-notes").scrollIntoView({ block: "nearest" });
    if (position && wasPlaying !== isPlaying) enterView(position);
    wasPlaying = isPlaying;
  }

  /** Reads out a move, and takes the reader to where the next is made. @param {Position} position */
  function followMove({ story }) {
    draw(voice, story.at(-1)?.join(" "));
    if (document.activeElement !== find("[data-key=back]")) next().focus({ preventScroll: true });
    showNext();
  }

  /** @param {Position} position */
  function enterView({ stopped }) {
    root.scrollIntoView({ block: "start" });
    (hand.isPlaying ? next() : find("h2")).focus({ preventScroll: true });
    if (hand.isPlaying && !stopped) showNext();
  }

  root.className = "settle";
  hand.addEventListener("change", redraw);
  redraw();
}

/** The rule that stopped the hand, and whether the rule that it was dealt for has acted. @param {Position} position @param {Reveal} reveal */
const explanations = ({ stopped, watched }, reveal) => [
  stopped && citations(stopped.rules, reveal),
  watched && [h("p", { class: "settle-watched" }, watched.text), citations(watched.rules, reveal)],
];

/** If the server did not answer, the position is from before the last change, and is not saved. @param {Hand} hand */
function saveAsTest({ trouble, position, name }) {
  if (trouble) toast(trouble.message);
  else if (position) download(`${fileStem(name)}.test.yaml`, position.scenario);
}

/** @param {Hand} hand @param {Position} position */
function dealingView(hand, position) {
  const about = [h("h2", { tabindex: -1 }, say("settle.title")), h("p", {}, say("settle.about"))];
  const buttons = [
    button(() => hand.shuffle(), { key: "shuffle", ...QUIET }, say("settle.shuffle")),
    button(() => hand.setPlaying(true), { key: "start", ...PRIMARY }, say("settle.start")),
  ];
  return h(
    "div",
    { class: "settle settle-dealing", hidden: hand.isPlaying },
    h("section", { class: "page-panel settle-part" }, about, situation(hand, position)),
    h("div", { class: "settle-seats" }, !hand.isPlaying && dealtSeats(hand, position)),
    h("div", { class: "settle-buttons" }, buttons),
  );
}

/** @param {Hand} hand @param {Position} position @param {Reveal} reveal */
function playingView(hand, position, reveal) {
  const score = position.teams.map((name, team) => {
    const figures = [h("small", {}, name), " ", h("strong", {}, String(position.score[team]))];
    return h("span", { "data-side": sideOf(position, team) }, figures);
  });
  const back = button(
    () => hand.stepBack(),
    { key: "back", ...QUIET, "aria-disabled": !position.moves.length },
    icon("back"),
    say("settle.back"),
  );
  const buttons = [
    button(() => hand.setPlaying(false), { key: "cards", ...QUIET }, say("settle.change")),
    button(() => hand.change({ moves: [] }), { key: "again", ...QUIET }, say("settle.again")),
  ];
  const story = position.story.flat().map((line) => h("li", {}, line));
  const keeping = [
    h(
      "details",
      {},
      h("summary", {}, say("settle.story")),
      h("ol", { class: "settle-story" }, story),
    ),
    button(() => saveAsTest(hand), { key: "scenario" }, say("settle.save")),
    h("p", { class: "settle-note" }, say("settle.save_note", { file: ruleFileName(hand.name) })),
  ];
  return h(
    "div",
    { class: "settle settle-playing", hidden: !hand.isPlaying },
    h("div", { class: "settle-bar" }, back, h("p", { class: "settle-score" }, score)),
    h("h2", { class: "visually-hidden" }, say("settle.title")),
    h("div", { class: "settle-seats" }, hand.isPlaying && playingSeats(hand, position, reveal)),
    verdict(position, reveal),
    h("div", { class: "settle-buttons" }, buttons),
    h("section", { class: "page-panel settle-part" }, keeping),
  );
}
