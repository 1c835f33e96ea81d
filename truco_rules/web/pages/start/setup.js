// Choosing what a new table plays.
import { fieldset, radio, selectField } from "../../lib/fields.js";
import { icon } from "../../lib/icons.js";
import { WORKSHOP, go } from "../../lib/navigation.js";
import { draw, h } from "../../lib/render.js";
import { PRIMARY, button, stack, unlessBusy } from "../../lib/widgets.js";
import { bots, say } from "../../lib/words.js";
import { introduction, levels } from "../bots.js";
import { keepChoices, openTable } from "../choices.js";
import { openPage, pageTitle, topBar } from "../frame.js";
import { isOwn } from "../own-rules.js";
import { keepTrying } from "../trouble.js";
import { gameForm, loadGames } from "./game-form.js";

/** @import {Screen} from "../../lib/navigation.js" */
/** @import {Part} from "../../lib/render.js" */
/** @import {Choices, Game} from "../choices.js" */

const TURN_SECONDS = [15, 30, 60, 120];
const CAUGHT = [5, 15, 30, 50, 100];

/** @type {Screen} */
export async function showSetup(root, signal) {
  const loaded = await keepTrying(root, signal, loadGames);
  if (!loaded) return;
  const { choices } = loaded;
  const isWide = matchMedia("(min-width: 900px)").matches;
  const fields = gameForm(loaded, changed, signal);

  function changed() {
    keepChoices(choices);
    redraw();
  }

  const open = (/** @type {boolean} */ isAlone) =>
    unlessBusy(async () => {
      if (!root.querySelector("form")?.reportValidity()) return;
      await fields.settled();
      const address = await openTable(choices, fields.game(), isAlone);
      keepChoices(choices);
      if (!signal.aborted) go(address);
    });

  const toWorkshop = unlessBusy(async () => {
    await fields.settled();
    const query = [["game", choices.rules], ...choices.with.map((name) => ["with", name])];
    if (signal.aborted) return;
    go(isOwn(choices.rules) ? choices.rules : `${WORKSHOP}?${new URLSearchParams(query)}`);
  });

  function redraw() {
    const more = [
      h("summary", {}, say("setup.more")),
      stack(fields.series(), tableOptions(choices, fields.game(), fields.choose)),
    ];
    const houseRules = [
      h("h2", {}, say("setup.house_rules")),
      button(toWorkshop, { class: "button setup-workshop" }, icon("pencil"), say("bench.way_in")),
      fields.houseRules(isWide),
    ];
    const actions = [
      fields.recap(),
      button(open(true), {}, say("home.alone")),
      h("button", PRIMARY, say("setup.open")),
    ];
    const form = h(
      "form",
      { class: "setup-form", onsubmit: open(false) },
      h(
        "div",
        { class: "page-panel setup-basics" },
        stack(fields.basics()),
        h("details", { class: "setup-more" }, more),
      ),
      h(
        "div",
        { class: "page-panel setup-bots" },
        botPicker(choices.level, (level) => fields.choose({ level })),
      ),
      h("section", { class: "page-panel setup-rules" }, houseRules),
      h("div", { class: "page-actions" }, actions),
    );
    draw(root, topBar(), pageTitle(say("setup.title")), form);
  }

  openPage(root, "setup", say("setup.title"));
  redraw();
}

/** @param {Choices} choices @param {Game} game @param {(changes: Partial<Choices>) => void} choose */
function tableOptions(choices, game, choose) {
  /** @param {"turn_seconds" | "spy"} key @param {string} label @param {{value: number | null, label: string}[]} options */
  const field = (key, label, options) =>
    selectField(key, label, options, choices[key], (value) => choose({ [key]: value }));
  return [
    field("turn_seconds", say("setup.turns"), [
      { value: null, label: say("setup.untimed") },
      ...TURN_SECONDS.map((value) => ({ value, label: say("agreed.seconds", { seconds: value }) })),
    ]),
    game.has_senas &&
      field("spy", say("setup.spy"), [
        { value: 0, label: say("setup.never") },
        ...CAUGHT.map((value) => ({ value, label: say("setup.percent", { percent: value }) })),
      ]),
  ];
}

/** @param {string} chosen @param {(name: string) => void} choose */
function botPicker(chosen, choose) {
  /** @param {string} name @param {Part} label */
  const option = (name, label) => radio("bot", name, name === chosen, () => choose(name), label);
  const characters = bots().characters.map((each) => option(each.name, introduction(each)));
  const plain = Object.entries(levels()).map(([level, label]) => option(level, label));
  return fieldset(
    say("setup.opponent"),
    h("div", { class: "form-row form-cast" }, characters),
    h(
      "div",
      { class: "form-row form-levels", role: "group", "aria-label": say("setup.level") },
      plain,
    ),
  );
}
