// Choosing what a new table plays.
import { el, fill } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { WORKSHOP, go } from "../lib/navigation.js";
import { toast } from "../lib/toast.js";
import { say } from "../lib/words.js";
import { keep } from "../table/nodes.js";
import { botPicker } from "./bots.js";
import { fitting, listGames, openTable, playersOf, rememberChoices, usualChoices } from "./choices.js";
import { drawHouseRule, dropDown, houseRuleSwitch, labelled, numberRow } from "./fields.js";
import { heading, once, topBar } from "./frame.js";
import { persist } from "./trouble.js";

/** @import {Choices, Game, Listed} from "./choices.js" */

const SERIES = [3, 5, 7, 9];
const TURN_SECONDS = [15, 30, 60, 120];
const CAUGHT = [5, 15, 30, 50, 100];
const HIGHEST_TARGET = 10_000;

/** What is chosen so far, which outlasts a change of language. @type {Choices | undefined} */
let draft;

/** @type {import("../lib/navigation.js").Screen} */
export async function showSetup(root, signal) {
  const loaded = await persist(root, signal, async () => {
    const games = await listGames();
    const choices = (draft ??= usualChoices(games));
    const { game, kept } = await fitting(choices.rules, choices.with);
    choices.with = kept;
    return { games, choices, game };
  });
  if (!loaded) return;
  root.className = "page setup";
  fill(root, topBar(), heading(say("setup.title")), form(loaded.games, loaded.choices, loaded.game, signal));
}

/** @param {Listed[]} games @param {Choices} choices @param {Game} game @param {AbortSignal} signal */
function form(games, choices, game, signal) {
  const [basics, extras, switches] = [el("div", { class: "form-stack" }), el("div", { class: "form-stack" }), el("div", { class: "setup-switches" })];
  let described = { rules: choices.rules, with: choices.with }; // what `game` is of
  let asking = Promise.resolve();

  function draw() {
    const toggle = (/** @type {string} */ name) => (/** @type {boolean} */ isOn) => change(choices.rules, [...choices.with.filter((other) => other !== name), ...(isOn ? [name] : [])]);
    fill(basics, gamePicker(games, choices.rules, (rules) => change(rules, [])), ...sizes(choices, game));
    fill(extras, ...finerPoints(choices, game));
    const rules = game.house_rules.map((rule) => ({ ...rule, why_not: whyNot(rule, game) }));
    const rows = keep(switches, rules.map((rule) => [rule.name, () => houseRuleSwitch(rule, toggle(rule.name))]));
    rules.forEach((rule, index) => drawHouseRule(rows[index], rule, choices.with.includes(rule.name)));
  }

  /** @param {string} rules @param {string[]} wanted */
  function change(rules, wanted) {
    if (rules !== choices.rules) Object.assign(choices, { players: null, target: null });
    Object.assign(choices, { rules, with: wanted });
    switches.inert = rules !== described.rules;
    asking = (async () => {
      const found = await fitting(rules, wanted).catch((error) => void toast(error.message));
      if (choices.with !== wanted) return; // a later change has taken over
      if (found) {
        if (found.game.best_of !== game.best_of) choices.best_of = null;
        game = found.game;
        described = { rules, with: found.kept };
      }
      Object.assign(choices, described);
      switches.inert = false;
      draw();
    })();
  }

  const open = (/** @type {boolean} */ isAlone) =>
    once(async () => {
      if (!element.reportValidity()) return;
      await asking;
      const address = await openTable(choices, game, isAlone);
      rememberChoices(choices);
      draft = undefined;
      if (!signal.aborted) go(address);
    });

  const toWorkshop = once(async () => {
    await asking;
    if (!signal.aborted) go(`${WORKSHOP}?${new URLSearchParams([["game", choices.rules], ...choices.with.map((name) => ["with", name])])}`);
  });
  const workshop = el("button", { class: "button setup-workshop", type: "button", onclick: toWorkshop }, icon("pencil"), say("bench.way_in"));

  /** @type {HTMLFormElement} */
  const element = el(
    "form",
    { class: "setup-form", onsubmit: open(false) },
    el("div", { class: "page-panel setup-basics" }, basics, el("details", { class: "setup-more" }, el("summary", {}, say("setup.more")), extras)),
    el("div", { class: "page-panel setup-bots" }, botPicker(choices.level, (name) => (choices.level = name))),
    el("section", { class: "page-panel setup-rules" }, el("h2", {}, say("setup.house_rules")), workshop, switches),
    el(
      "div",
      { class: "page-actions" },
      el("button", { class: "button", type: "button", onclick: open(true) }, say("home.alone")),
      el("button", { class: "button primary" }, say("setup.open")),
    ),
  );
  draw();
  return element;
}

/** The server's own reason speaks of the keys of a rule file. @param {import("./choices.js").HouseRule} rule @param {Game} game */
function whyNot({ why_not, ruled_out_by }, game) {
  const other = game.house_rules.find(({ name }) => name === ruled_out_by);
  return other ? say("setup.ruled_out", { rule: other.title }) : why_not;
}

/** @param {Listed[]} games @param {string} chosen @param {(name: string) => void} choose */
function gamePicker(games, chosen, choose) {
  const options = (/** @type {boolean} */ areVariants) =>
    games.filter((game) => game.is_variant === areVariants).map(({ name, title }) => el("option", { value: name, selected: name === chosen }, title));
  const select = el("select", { class: "form-input", "data-key": "game" }, ...options(false), el("optgroup", { label: say("setup.variants") }, ...options(true)));
  select.addEventListener("change", () => choose(select.value));
  return labelled(say("setup.game"), select);
}

/** @param {Choices} choices @param {Game} game */
function sizes(choices, game) {
  const usual = [game.target, ...game.targets];
  const target = choices.target ?? game.target;
  const other = el("input", {
    class: "form-input",
    type: "number",
    inputmode: "numeric",
    min: 1,
    max: HIGHEST_TARGET,
    value: usual.includes(target) ? null : target,
    placeholder: say("setup.other"),
    "aria-label": say("setup.other_target"),
    "data-key": "target",
  });
  const chooseTarget = (/** @type {number} */ points) => {
    choices.target = points;
    other.value = "";
  };
  const targets = numberRow(say("setup.target"), usual, target, chooseTarget, other);
  other.addEventListener("input", () => {
    choices.target = other.value ? other.valueAsNumber : null;
    for (const radio of targets.querySelectorAll("input")) radio.checked = !other.value && radio.parentElement?.textContent === String(game.target);
  });
  return [numberRow(say("setup.players"), game.players, playersOf(choices, game), (players) => (choices.players = players)), targets];
}

/** @param {Choices} choices @param {Game} game */
function finerPoints(choices, game) {
  /** @type {(none: [number | null, string], numbers: number[], words: (number: number) => string) => [number | null, string][]} */
  const scale = (none, numbers, words) => [none, ...numbers.map((number) => /** @type {[number, string]} */ ([number, words(number)]))];
  const series = scale([1, say("setup.one_match")], SERIES, (matches) => say("agreed.best_of", { matches }));
  const times = scale([null, say("setup.untimed")], TURN_SECONDS, (seconds) => say("agreed.seconds", { seconds }));
  const caught = scale([0, say("setup.never")], CAUGHT, (percent) => say("setup.percent", { percent }));
  return [
    dropDown(say("setup.series"), series, choices.best_of ?? game.best_of, (matches) => (choices.best_of = matches)),
    dropDown(say("setup.turns"), times, choices.turn_seconds, (seconds) => (choices.turn_seconds = seconds)),
    game.has_senas && dropDown(say("setup.spy"), caught, choices.spy, (percent) => (choices.spy = percent ?? 0)),
  ];
}
