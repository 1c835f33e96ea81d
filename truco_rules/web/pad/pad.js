// The scorepad's page.
import { askFirst } from "../lib/dialog.js";
import { icon } from "../lib/icons.js";
import { HOME, link } from "../lib/navigation.js";
import { draw, h } from "../lib/render.js";
import { button } from "../lib/widgets.js";
import { capitalized, say } from "../lib/words.js";
import { openPage, pageTitle } from "../pages/frame.js";
import { agreed } from "../pages/sheet.js";
import { showTrouble } from "../pages/trouble.js";
import { columns } from "./columns.js";
import { keepPage, stayAwake } from "./device.js";
import { dock, lastLine, offeredQuestions } from "./dock.js";
import { heldLines, openLines } from "./lines.js";
import { LivePad } from "./live.js";
import { openMenu } from "./menu.js";
import { Saying } from "./saying.js";

/** @import {Screen} from "../lib/navigation.js" */
/** @import {Shown} from "./counting.js" */

/** @param {LivePad} pad @param {Shown} shown */
function standing({ isCutOff, waiting }, shown) {
  if (isCutOff)
    return waiting ? say("pad.cut_off_waiting", { count: waiting }) : say("pad.cut_off");
  const { best_of, match_number: match, club } = shown;
  const terms = [...agreed(shown), ...(best_of > 1 ? [say("pad.match", { match })] : [])];
  return [
    club && [h("span", { class: "pad-club", translate: "no" }, club.name), " "],
    terms.map((term, at) => [at > 0 && " · ", h("span", {}, term)]),
  ];
}

/** What the club keeps, if that is not what the pad says. @param {Shown} shown */
function disagreement({ club, columns, isAhead }) {
  if (!club?.result || club.result === "saved" || isAhead) return null;
  const names = columns.map(({ name }) => name).join(" – ");
  const scores = club.scores.map((score) => score.join("–")).join(", ");
  const why = say(club.result === "other" ? "pad.club_other" : "pad.club_uncounted");
  return h(
    "div",
    { class: "pad-alert" },
    h("p", {}, why, scores && [h("br", {}), `${names}: ${scores}`]),
  );
}

/** @param {LivePad} pad @param {Shown} shown */
function header(pad, shown) {
  const { club, title } = shown;
  const tool = (/** @type {string} */ label) => ({
    class: "pad-tool",
    "aria-label": label,
    title: label,
  });
  const note = { class: ["pad-standing", pad.isCutOff && "is-lost"], role: "status" };
  return h(
    "header",
    { class: "pad-top" },
    link(
      club?.id ? `/c/${club.id}` : HOME,
      tool(say(club?.id ? "pad.to_club" : "page.home")),
      icon("back"),
    ),
    h("div", { class: "pad-title" }, pageTitle(title), h("p", note, standing(pad, shown))),
    button(() => openLines(pad), tool(say("pad.lines")), icon("log")),
    button(() => openMenu(pad), tool(say("menu.title")), icon("menu")),
  );
}

/** @param {LivePad} pad @param {Shown} shown */
function notices(pad, shown) {
  const { refusal, isAlone } = pad;
  const { next } = shown;
  const held = shown.may_score ? heldLines(shown).length : 0;
  const label = say("pad.discard");
  const discard = () => askFirst(label, say("pad.discard_why"), label, () => pad.discardTaps());
  const unconfirmed = shown.winner === null ? [] : [say("pad.unconfirmed")];
  const tip = shown.may_score && !shown.lines.length ? [say("pad.tip")] : [];
  const sentences = isAlone ? unconfirmed : [...tip, ...shown.notices];
  return h(
    "div",
    { class: "pad-notices", role: "status" },
    refusal &&
      h(
        "div",
        { class: "pad-alert" },
        h("p", {}, capitalized(refusal.message)),
        button(discard, {}, label),
      ),
    disagreement(shown),
    next &&
      h(
        "div",
        { class: "pad-alert" },
        h("p", {}, say("pad.moved")),
        button(() => pad.moveOn(next), {}, say("pad.move")),
      ),
    held > 0 &&
      h(
        "div",
        { class: "pad-alert" },
        h("p", {}, say("pad.held_count", { count: held })),
        button(() => openLines(pad), {}, say("consent.decide")),
      ),
    sentences.length > 0 && h("p", { class: "pad-notice" }, sentences.join(" ")),
    shown.may_score && offeredQuestions(pad, shown),
  );
}

/** What a screen reader says after each change. @param {Shown} shown */
const aloud = (shown) =>
  [lastLine(shown)?.text, ...shown.columns.map(({ name, score }) => `${name} ${score}`)]
    .filter(Boolean)
    .join(". ");

/** @type {Screen} */
export function showPad(root, signal) {
  const following = new AbortController();
  signal.addEventListener("abort", () => following.abort());
  const pad = new LivePad(location.pathname.slice("/s/".length), following.signal);
  const saying = new Saying(pad, redraw);

  function redraw() {
    const { shown, lost } = pad;
    if (pad.isGone) {
      following.abort();
      return showTrouble(root, say("pad.gone"), say("pad.gone_why"));
    }
    if (!shown) return lost ? showTrouble(root, say("link.trying"), lost.message) : undefined;
    // A clause may move the target, so the page never refuses a tap on the strength of its own count.
    const isOpen = shown.match_winner === null || (shown.winner !== null && pad.isAlone);
    if (!isOpen) saying.clear();
    saying.lookAhead();
    openPage(root, "pad", shown.title);
    root.dataset.waiting = `${pad.waiting}`;
    draw(
      root,
      header(pad, shown),
      notices(pad, shown),
      columns(pad, shown, saying, isOpen),
      dock(pad, shown, saying, isOpen),
      h("p", { class: "visually-hidden", role: "status" }, aloud(shown)),
    );
    if (saying.numbered && !root.querySelector(".pad-panel :focus"))
      document.getElementById("pad-amount")?.focus();
  }

  pad.addEventListener("change", redraw, { signal });
  redraw();
  stayAwake(following.signal);
  keepPage();
  // The screen is ready, and its title can take the focus, once there is something to show.
  if (pad.shown) return undefined;
  return new Promise((resolve) => pad.addEventListener("change", () => resolve(), { once: true }));
}
