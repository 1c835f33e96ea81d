// A new tournament: the pasted list, how it was understood, the format, and the draw.
import { insist, post } from "../../lib/api.js";
import { fieldset, labelled, numberRow, radio, selectField } from "../../lib/fields.js";
import { link, showAgain } from "../../lib/navigation.js";
import { randomId } from "../../lib/random.js";
import { draw, el, h } from "../../lib/render.js";
import { recall, remember } from "../../lib/storage.js";
import { PRIMARY, button, unlessBusy } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { openPage, pageTitle, topBar } from "../../pages/frame.js";
import { noteOnLine } from "../adding.js";
import { followClub, liveAnswer, problem } from "../following.js";
import { LONGEST_CLUB_NAME } from "../renaming.js";
import { dateOf, rulesLine } from "../wording.js";
import { backToClub, sentences } from "./parts.js";
import { formatNames } from "./list.js";

/** @import {FieldEvent} from "../../lib/fields.js" */
/** @import {Screen} from "../../lib/navigation.js" */
/** @import {Part} from "../../lib/render.js" */
/** @import {Club} from "../types.js" */
/** @import {Listing} from "./types.js" */

/** @typedef {{entrants: {name: string, is_member: boolean}[][], notes: {line: number, text: string, is_error: boolean}[]}} Reading */
/** @typedef {{format?: string, groups?: number, advance?: number, tie_breaks?: string[]}} Terms The server chooses what is left out. */
/** @typedef {Required<Terms> & {summary: string, regulations: string[]}} Plan */

const TIE_BREAKS = [
  ["among_tied", "difference", "points"],
  ["difference", "points", "among_tied"],
];

/** @param {Reading} reading */
function understood({ entrants, notes }) {
  const people = entrants.flat();
  const known = people.filter(({ is_member }) => is_member).length;
  const teams = entrants.map((team) =>
    h(
      "li",
      {},
      team.map(({ name, is_member }, place) => [
        place > 0 && " / ",
        name,
        !is_member && [" ", h("small", { class: "tournament-tag" }, say("tournament.is_new"))],
      ]),
    ),
  );
  const remarks = [...notes]
    .sort((a, b) => Number(b.is_error) - Number(a.is_error))
    .map(noteOnLine);
  return [
    h(
      "h2",
      { id: "understood", tabindex: -1 },
      say("tournament.understood", { count: entrants.length }),
    ),
    remarks,
    h("ol", { class: "tournament-entrants" }, teams),
    people.length > 0 &&
      h(
        "p",
        { class: "club-note" },
        say("tournament.who_is_new", { known, new: people.length - known }),
      ),
  ];
}

/** @param {number} least @param {number} most */
const numbers = (least, most) =>
  Array.from({ length: most - least + 1 }, (_, n) => ({ value: least + n, label: `${least + n}` }));

/** @param {number} entrants @param {Terms} terms @param {(terms: Terms) => void} choose */
function formatFields(entrants, { format, groups, advance, tie_breaks }, choose) {
  const formats = Object.entries(formatNames()).map(([value, label]) =>
    radio("format", value, value === format, () => choose({ format: value, tie_breaks }), label),
  );
  const orders = [say("tournament.tied_first"), say("tournament.difference_first")].map(
    (label, value) => ({
      label,
      value,
    }),
  );
  return [
    fieldset(say("tournament.format"), h("div", { class: "form-row tournament-formats" }, formats)),
    format === "groups" &&
      groups !== undefined &&
      h(
        "div",
        { class: "form-grid tournament-counts" },
        selectField(
          "groups",
          say("tournament.groups"),
          numbers(1, entrants >> 1),
          groups,
          (count) => choose({ format, tie_breaks, groups: count }),
        ),
        selectField(
          "advance",
          say("tournament.advance"),
          numbers(groups > 1 ? 1 : 2, Math.floor(entrants / groups)),
          advance ?? 0,
          (count) => choose({ format, tie_breaks, groups, advance: count }),
        ),
      ),
    format !== "knockout" &&
      selectField(
        "tie-breaks",
        say("tournament.ties"),
        orders,
        TIE_BREAKS.findIndex(([first]) => first === tie_breaks?.[0]),
        (order) => choose({ format, groups, advance, tie_breaks: TIE_BREAKS[order] }),
      ),
  ];
}

/** @param {HTMLElement} root @param {Club} club */
function mount(root, club) {
  const [api, answered, id] = [`${club.api}/tournaments`, liveAnswer(club), randomId()];
  const name = say("tournament.usual_name", { date: dateOf(club.state.today) });
  const key = `tournament-draft:${club.state.id}`;
  /** What is being typed. The browser keeps it until the draw. @type {{name: string, text: string, size?: number}} */
  const draft = { name, text: "", ...recall(key) };
  /** The usual name is not kept, since it has today's date. @param {Partial<typeof draft>} typed */
  function keep(typed) {
    const { name: own, ...rest } = Object.assign(draft, typed);
    remember(key, own === name ? rest : draft);
  }
  const box = el("textarea", {
    id: "tournament-list",
    class: "form-input",
    rows: 9,
    required: true,
    spellcheck: "false",
    "aria-describedby": "tournament-list-note",
    oninput: () => keep({ text: box.value }),
  });
  box.value = draft.text;
  /** @type {Reading | null} */
  let reading = null;
  /** @type {Terms} */
  let terms = {};
  /** @type {Plan | Error | null} It is null while the server is being asked. */
  let plan = null;

  /** @param {Terms} chosen */
  async function choose(chosen) {
    const entrants = reading?.entrants.length;
    [terms, plan] = [chosen, null];
    club.redraw();
    const answer = await insist(() => post(`${api}/plan`, { entrants, ...chosen })).catch((e) => e);
    if (terms !== chosen) return;
    plan = answer;
    const { format, groups, advance, tie_breaks } = answer;
    if (format) terms = { format, groups, advance, tie_breaks };
    club.redraw();
  }

  /** @param {Reading | null} found */
  function turnTo(found) {
    [reading, terms, plan] = [found, {}, null];
    club.redraw();
    scrollTo(0, 0);
    document.getElementById(found ? "understood" : box.id)?.focus({ preventScroll: true });
  }

  /** @param {number[]} sizes */
  function listForm(sizes) {
    const wanted = draft.size ?? club.state.players / 2;
    const size = sizes.includes(wanted) ? wanted : sizes[0];
    const onsubmit = unlessBusy(async () => {
      /** @type {Reading} */
      const found = await insist(() => post(`${api}/read`, { text: box.value, size }));
      turnTo(found);
      if (!found.notes.some(({ is_error }) => is_error)) await choose({});
    });
    const nameField = h("input", {
      id: "tournament-name",
      class: "form-input",
      required: true,
      maxlength: LONGEST_CLUB_NAME,
      autocomplete: "off",
      value: draft.name,
      oninput: (/** @type {FieldEvent} */ { target }) => keep({ name: target.value }),
    });
    const resize = (/** @type {number} */ chosen) => {
      keep({ size: chosen });
      club.redraw();
    };
    return h(
      "form",
      { key: "list", class: "tournament-form", onsubmit },
      h(
        "div",
        { class: "page-panel form-stack" },
        labelled(say("tournament.its_name"), nameField),
        sizes.length > 1 && numberRow(say("tournament.size"), sizes, size, resize),
        h(
          "div",
          { class: "form-field" },
          h("label", { for: box.id }, say("tournament.list")),
          h(
            "p",
            { id: "tournament-list-note", class: "club-note" },
            size > 1 ? say("tournament.list_of_teams") : say("tournament.list_of_players"),
          ),
          box,
        ),
      ),
      h("div", { class: "page-actions" }, h("button", PRIMARY, say("club.read_list"))),
    );
  }

  /** @param {Reading} found */
  function drawForm(found) {
    const { rules, rule_sets } = club.state;
    const hasErrors = found.notes.some(({ is_error }) => is_error);
    const ready = plan instanceof Error ? null : plan;
    const entrants = found.entrants.map((team) => team.map((person) => person.name));
    const send = unlessBusy(async () => {
      const body = { id, name: draft.name, entrants, rules, ...terms };
      const { number } = await insist(() => post(api, body));
      remember(key, null);
      if (club.signal.aborted) return;
      history.replaceState(null, "", `${club.page}/t/${number}`);
      showAgain();
    });
    const panel = (/** @type {Part[]} */ ...parts) =>
      h("section", { class: "page-panel form-stack" }, parts);
    return h(
      "div",
      { key: "draw", class: "tournament-form is-read" },
      panel(understood(found), hasErrors && problem(say("tournament.mend"))),
      !hasErrors &&
        panel(
          entrants.length > 1 && formatFields(entrants.length, terms, choose),
          plan instanceof Error && problem(plan.message),
          ready && [
            h("p", { class: "tournament-summary", role: "status" }, ready.summary),
            h("h2", {}, say("tournament.regulations")),
            sentences([
              rulesLine(rule_sets[rules]),
              ...ready.regulations,
              say("tournament.by_lot"),
            ]),
          ],
        ),
      h(
        "div",
        { class: "page-actions" },
        button(() => turnTo(null), ready ? {} : PRIMARY, say("club.change_list")),
        !hasErrors && button(send, { ...PRIMARY, "aria-disabled": !ready }, say("tournament.draw")),
      ),
    );
  }

  /** @param {Listing} listing */
  function form({ sizes, why_not }) {
    const { is_organiser } = club.state.you;
    if (is_organiser && !why_not) return reading ? drawForm(reading) : listForm(sizes);
    return h(
      "div",
      { class: "page-panel form-stack" },
      problem(is_organiser ? `${why_not}.` : say("tournament.only_organisers")),
      is_organiser && link(`${club.page}/rules`, { class: "button" }, say("club.change_rules")),
    );
  }

  return () => {
    openPage(root, "club tournament", say("tournament.new"));
    draw(
      root,
      topBar(backToClub(club)),
      pageTitle(say("tournament.new")),
      answered("/tournaments", form),
    );
  };
}

/** @type {Screen} */
export const showNewTournament = (root, signal) =>
  followClub(root, signal, (club) => mount(root, club));
