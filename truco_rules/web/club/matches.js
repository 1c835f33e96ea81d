// A club's matches, a page at a time, and entering, correcting and deleting them.
import { post, put, remove } from "../lib/api.js";
import { askFirst } from "../lib/dialog.js";
import { icon } from "../lib/icons.js";
import { link } from "../lib/navigation.js";
import { randomId } from "../lib/random.js";
import { h } from "../lib/render.js";
import { toast } from "../lib/toast.js";
import { button, buttonRow, spoken, stack } from "../lib/widgets.js";
import { say } from "../lib/words.js";
import { csvButton } from "./files.js";
import { liveAnswer, openLive } from "./following.js";
import { openResultForm } from "./result-form.js";
import { openRules } from "./rule-sheet.js";
import { dateOf, namesOf, rulesLine } from "./wording.js";

/** @import {Part} from "../lib/render.js" */
/** @import {Result} from "./result-form.js" */
/** @import {Club, Match} from "./types.js" */

/** @param {Club} club */
export function enterResult(club) {
  const id = randomId();
  let seen = club.state.last_match;
  /** @param {Result} result @param {boolean} is_another */
  async function send(result, is_another) {
    if (is_another) seen = club.state.last_match;
    await club.change(() => post(`${club.api}/results`, { id, ...result, seen, is_another }));
  }
  const saved = () => setTimeout(() => toast(say("club.saved"))); // once the form has closed
  openResultForm(club, {
    title: say("club.enter"),
    rules: club.state.rule_sets[club.state.rules],
    send: (result) => send(result, false).then(saved),
    insist: (code) =>
      code === "entered-already"
        ? { label: say("club.another"), send: (result) => send(result, true).then(saved) }
        : null,
  });
}

/** @param {Club} club @param {Match} match */
function correct(club, { number, stamp, rules, sides, score, day }) {
  openResultForm(club, {
    title: say("club.correct"),
    rules: club.state.rule_sets[rules],
    start: { sides, scores: [score], day },
    most: 1,
    send: ({ scores, ...rest }) =>
      club.change(() => put(`${club.api}/matches/${number}`, { stamp, score: scores[0], ...rest })),
  });
}

/** @param {Club} club @param {Match} match */
const askToDelete = (club, { number, stamp }) =>
  askFirst(say("club.delete_match"), say("club.delete_match_why"), say("club.delete_match"), () =>
    club
      .change(() => remove(`${club.api}/matches/${number}?stamp=${stamp}`))
      .catch((error) => toast(error.message)),
  );

/** @param {Club} club @param {Match} match */
const scoreLines = (club, { sides, score, winner }) =>
  sides.map((side, index) =>
    h(
      "span",
      { class: ["club-score", index === winner && "is-winner"] },
      h("span", {}, namesOf(club, side)),
      " ",
      h("span", {}, `${score[index]}`),
      index === winner && spoken(` (${say("club.winner")})`),
      " ",
    ),
  );

/** @param {Club} club @param {Match} match */
function openMatch(club, match) {
  const { tournament, fixture, status, source } = match;
  const sources = {
    entered: say("club.by_hand"),
    pad: say("club.on_pad"),
    table: say("club.online"),
  };
  const isFixture = fixture !== null && status === "counted";
  openLive(club, dateOf(match.day), (closing) => {
    const rules = club.state.rule_sets[match.rules];
    const notes = [
      sources[source],
      match.is_corrected && say("club.corrected"),
      status === "extra" && say("club.extra_why"),
      tournament !== null && fixture === null && say("club.left_tournament"),
    ];
    return stack(
      h("div", { class: "club-scores" }, scoreLines(club, match)),
      h("p", { class: "club-note" }, notes.filter(Boolean).join(" ")),
      rules && button(() => openRules(club, rules), {}, icon("rules"), rulesLine(rules)),
      fixture !== null &&
        link(`${club.page}/t/${tournament}`, { class: "button" }, say("club.its_tournament")),
      club.state.you.is_organiser &&
        !isFixture &&
        buttonRow(
          button(
            closing(() => askToDelete(club, match)),
            {},
            say("club.delete_match"),
          ),
          status === "counted" &&
            button(
              closing(() => correct(club, match)),
              {},
              icon("pencil"),
              say("club.correct"),
            ),
        ),
    );
  });
}

/** @param {Club} club @returns {() => Part} */
export function matchesTab(club) {
  const answered = liveAnswer(club);
  /** @type {string[]} Where each page after the first starts, up to the one that is shown. */
  let pages = [];

  /** @param {string[]} starts */
  const turnTo = (starts) => () => {
    pages = starts;
    club.redraw();
    scrollTo(0, 0);
  };

  /** @param {Match} match */
  const item = (match) =>
    h(
      "li",
      { key: match.number },
      button(
        () => openMatch(club, match),
        { class: "club-match" },
        scoreLines(club, match),
        match.status === "extra" && h("small", { class: "club-problem" }, say("club.extra")),
      ),
    );

  /** @param {{matches: Match[], next: string | null}} page */
  function describe({ matches, next }) {
    if (!matches.length && !pages.length)
      return h("p", { class: "club-note" }, say("club.no_matches"));
    const days = [...new Set(matches.map(({ day }) => day))].map((day) =>
      h(
        "section",
        { key: day },
        h("h2", {}, dateOf(day)),
        h("ul", { class: "club-list" }, matches.filter((each) => each.day === day).map(item)),
      ),
    );
    const turns = [
      pages.length > 0 &&
        button(turnTo(pages.slice(0, -1)), { key: "newer" }, icon("back"), say("club.newer")),
      next && button(turnTo([...pages, next]), { key: "older" }, say("club.older"), icon("next")),
    ];
    return [
      days,
      turns.some(Boolean) && buttonRow(turns),
      csvButton(club, "/matches.csv", {}, say("club.matches")),
    ];
  }

  return () => answered(`/matches?after=${pages.at(-1) ?? ""}`, describe);
}
