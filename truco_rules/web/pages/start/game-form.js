// The fields that choose a game: its rules, players, target, series and house rules.
import { labelled, numberRow, selectField } from "../../lib/fields.js";
import { houseRuleGroups } from "../../lib/house-rules.js";
import { h } from "../../lib/render.js";
import { toast } from "../../lib/toast.js";
import { say } from "../../lib/words.js";
import { HIGHEST_TARGET, gameFor, lastChoices, listGames, playersOf, termsOf } from "../choices.js";
import { listOwn } from "../own-rules.js";

/** @import {FieldEvent} from "../../lib/fields.js" */
/** @import {Choices, Game, HouseRule, Listed} from "../choices.js" */

const SERIES = [3, 5, 7, 9];

/** @typedef {{shipped: Listed[], own: {name: string, title: string}[]}} Offered */

/** What the form starts from. @param {Partial<Choices> | null} [last] By default, those of the last table. */
export async function loadGames(last) {
  const [shipped, own] = await Promise.all([listGames(), listOwn()]);
  const { game, choices } = await lastChoices(shipped, last);
  // A link that was taken off the list can still be the last choice.
  if (game.text && !own.some(({ name }) => name === choices.rules))
    own.push({ name: choices.rules, title: game.title });
  return { games: { shipped, own }, game, choices };
}

/**
 * It changes `choices` in place, and then calls `changed`.
 * @param {{games: Offered, game: Game, choices: Choices}} loaded @param {() => void} changed @param {AbortSignal} signal
 */
export function gameForm({ games, game, choices }, changed, signal) {
  let described = { ...choices }; // the choices that `game` describes
  let pinned = choices.with;
  let asking = Promise.resolve();
  let typedTarget = "";

  /** @param {Partial<Choices>} changes */
  function choose(changes) {
    Object.assign(choices, changes);
    changed();
  }

  /** A target or a series may undo a house rule, which only the server knows. @param {Partial<Choices>} changes */
  const chooseTerms = (changes) => (choices.with.length ? changeRules : choose)(changes);

  /** @param {Partial<Choices>} changes */
  function changeRules(changes) {
    const wanted = [...(changes.with ?? choices.with)];
    choose({ ...changes, with: wanted });
    asking = (async () => {
      const found = await gameFor({ ...choices }).catch((error) => error);
      if (choices.with !== wanted || signal.aborted) return; // a later change has taken over
      if (!found || found instanceof Error) {
        toast(found?.message ?? say("own.gone"));
        const { rules, target, best_of } = described;
        return choose({ rules, with: described.with, target, best_of });
      }
      for (const { name, title } of game.house_rules)
        if (wanted.includes(name) && !found.with.includes(name))
          toast(say("terms.dropped", { rule: title }));
      if (choices.rules !== described.rules) {
        pinned = [];
        if (found.best_of !== game.best_of) choices.best_of = null;
      }
      game = found;
      described = { ...choices, with: game.with };
      choose({ with: game.with });
    })();
  }

  /** The game's usual targets, and a box for any other. */
  function targetRow() {
    const { target } = choices;
    const usual = [game.target, ...game.targets];
    if (!typedTarget || Number(typedTarget) !== target)
      typedTarget = target === null || usual.includes(target) ? "" : String(target);
    const other = h("input", {
      class: "form-input",
      type: "number",
      inputmode: "numeric",
      min: 1,
      max: HIGHEST_TARGET,
      placeholder: say("setup.other"),
      "aria-label": say("setup.other_target"),
      value: typedTarget,
      oninput(/** @type {FieldEvent} */ event) {
        typedTarget = event.target.value;
        choose({ target: typedTarget ? Number(typedTarget) : null });
      },
      onchange: () => chooseTerms({}),
    });
    const pick = (/** @type {number} */ points) => {
      typedTarget = "";
      chooseTerms({ target: points });
    };
    return numberRow(
      say("setup.target"),
      usual,
      typedTarget ? null : (target ?? game.target),
      pick,
      other,
    );
  }

  /** @param {HouseRule} rule */
  function stateOf(rule) {
    // The server's own reason speaks of the keys of a rule file, so name the rival rule if there is one.
    const rival = game.house_rules.find(({ name }) => name === rule.ruled_out_by);
    const whyNot = rival ? say("setup.ruled_out", { rule: rival.title }) : rule.why_not;
    const change = (/** @type {boolean} */ isOn) => {
      for (const key of Object.keys(rule.sets)) Object.assign(choices, { [key]: null });
      const others = choices.with.filter((other) => other !== rule.name);
      changeRules({ with: isOn ? [...others, rule.name] : others });
    };
    return { isOn: choices.with.includes(rule.name), whyNot, change };
  }

  return {
    choose,
    game: () => game,
    /** Waits until `game` describes the last change. */
    settled: () => asking,
    recap: () => recap(choices, game),
    basics: () => [
      gamePicker(games, choices.rules, (rules) =>
        changeRules({ rules, with: [], players: null, target: null }),
      ),
      numberRow(say("setup.players"), game.players, playersOf(choices, game), (players) =>
        choose({ players }),
      ),
      targetRow(),
    ],
    series: () =>
      seriesField(choices.best_of ?? game.best_of, (best_of) => chooseTerms({ best_of })),
    houseRules: (/** @type {boolean} */ areOpen) =>
      h(
        "div",
        { class: "setup-switches", inert: choices.rules !== described.rules },
        game.text && h("p", {}, say("own.note")),
        houseRuleGroups(game.house_rules, pinned, areOpen, stateOf),
      ),
  };
}

/** @param {number} chosen @param {(matches: number) => void} choose */
function seriesField(chosen, choose) {
  const options = [
    { value: 1, label: say("setup.one_match") },
    ...SERIES.map((value) => ({ value, label: say("agreed.best_of", { matches: value }) })),
  ];
  return selectField("best_of", say("setup.series"), options, chosen, choose);
}

/** What will be played. It stays in view, since one choice can change others that are off the screen. @param {Choices} choices @param {Game} game */
function recap(choices, game) {
  const players = say("terms.players", { count: playersOf(choices, game) });
  const titles = choices.with.flatMap(
    (name) => game.house_rules.find((rule) => rule.name === name)?.title ?? [],
  );
  const rules = { count: titles.length, rules: titles.join(", ") };
  return h(
    "p",
    { class: "setup-recap", role: "status" },
    h("strong", {}, [players, ...termsOf(game, choices)].join(" · ")),
    titles.length > 0 && [" ", h("small", {}, say("terms.house_rules", rules))],
  );
}

/** @param {Offered} games @param {string} chosen @param {(name: string) => void} choose */
function gamePicker({ shipped, own }, chosen, choose) {
  const option = (/** @type {Offered["own"][0]} */ { name, title }) =>
    h("option", { value: name }, title);
  const options = (/** @type {boolean} */ areVariants) =>
    shipped.filter((game) => game.is_variant === areVariants).map(option);
  const onchange = (/** @type {FieldEvent} */ { target }) => choose(target.value);
  const select = h(
    "select",
    {
      key: "game",
      id: "game",
      class: "form-input",
      "aria-describedby": "setup-about",
      value: chosen,
      onchange,
    },
    own.length > 0 && h("optgroup", { key: "own", label: say("own.group") }, own.map(option)),
    options(false),
    h("optgroup", { label: say("setup.variants") }, options(true)),
  );
  const about = shipped.find(({ name }) => name === chosen)?.about;
  return h(
    "div",
    {},
    labelled(say("setup.game"), select),
    h("small", { class: "setup-about", id: "setup-about", "aria-live": "polite" }, about),
  );
}
