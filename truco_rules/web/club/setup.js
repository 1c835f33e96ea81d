// Making a club, and changing its rules.
import { get, insist, post, put } from "../lib/api.js";
import { labelled } from "../lib/fields.js";
import { icon } from "../lib/icons.js";
import { bePerson, me } from "../lib/me.js";
import { go, link } from "../lib/navigation.js";
import { randomId } from "../lib/random.js";
import { draw, h } from "../lib/render.js";
import { PRIMARY, stack, unlessBusy } from "../lib/widgets.js";
import { say } from "../lib/words.js";
import { playersOf, rulesOf } from "../pages/choices.js";
import { openPage, pageTitle, topBar } from "../pages/frame.js";
import { LONGEST_NAME } from "../pages/name.js";
import { ownName } from "../pages/seats.js";
import { gameForm, loadGames } from "../pages/start/game-form.js";
import { keepTrying } from "../pages/trouble.js";
import { LONGEST_CLUB_NAME } from "./renaming.js";
import { rulesLine } from "./wording.js";

/** @import {FieldEvent} from "../lib/fields.js" */
/** @import {Screen} from "../lib/navigation.js" */
/** @import {Part} from "../lib/render.js" */
/** @import {ClubState} from "./types.js" */

/** @typedef {{title: string, back?: Part, first: () => Part, action: string, send: (game: object) => Promise<string>}} Purpose `send` gives the address to go to. */

/** What is being typed, kept here so that it outlasts a change of language. @type {Record<string, string>} */
let typed = {};

/** @param {HTMLElement} root @param {AbortSignal} signal @param {Awaited<ReturnType<typeof loadGames>>} loaded @param {Purpose} purpose */
function mountForm(root, signal, loaded, { title, back, first, action, send }) {
  const { choices } = loaded;
  const isWide = matchMedia("(min-width: 900px)").matches;
  const fields = gameForm(loaded, redraw, signal);
  const onsubmit = unlessBusy(async () => {
    await fields.settled();
    const game = fields.game();
    const terms = { players: playersOf(choices, game), best_of: choices.best_of ?? game.best_of };
    const address = await send({ ...rulesOf(choices, game), ...terms });
    if (!signal.aborted) go(address);
  });

  function redraw() {
    const houseRules = [h("h2", {}, say("setup.house_rules")), fields.houseRules(isWide)];
    const form = h(
      "form",
      { class: "setup-form", onsubmit },
      h("div", { class: "page-panel" }, stack(first(), fields.basics(), fields.series())),
      h("section", { class: "page-panel setup-rules" }, houseRules),
      h("div", { class: "page-actions" }, fields.recap(), h("button", PRIMARY, action)),
    );
    draw(root, topBar(back), pageTitle(title), form);
  }

  openPage(root, "setup", title);
  redraw();
}

/** @type {Screen} */
export async function showNewClub(root, signal) {
  const loaded = await keepTrying(root, signal, () => loadGames());
  if (!loaded) return;
  const retry = randomId();
  typed = { name: "", organiser: ownName(), ...typed };

  /** @param {string} key @param {string} label @param {number} maxlength */
  const field = (key, label, maxlength) =>
    labelled(
      label,
      h("input", {
        id: `club-${key}`,
        class: "form-input",
        required: true,
        maxlength,
        autocomplete: "off",
        autocapitalize: "words",
        value: typed[key],
        oninput: (/** @type {FieldEvent} */ { target }) => (typed[key] = target.value),
      }),
    );

  /** @param {object} game */
  async function send(game) {
    await bePerson(me()?.name ? null : typed.organiser);
    const make = (/** @type {string | undefined} */ zone) =>
      insist(() => post("/api/clubs", { ...typed, game, retry, zone }));
    const { id } = await make(Intl.DateTimeFormat().resolvedOptions().timeZone).catch((error) =>
      error.code === "bad-zone" ? make(undefined) : Promise.reject(error),
    );
    typed = {};
    return `/c/${id}#members`;
  }

  mountForm(root, signal, loaded, {
    title: say("club.new"),
    first: () => [
      h("p", { class: "club-note" }, say("club.about")),
      field("name", say("club.its_name"), LONGEST_CLUB_NAME),
      field("organiser", say("name.label"), LONGEST_NAME),
    ],
    action: say("club.make"),
    send,
  });
}

/** @type {Screen} */
export async function showClubRules(root, signal) {
  const id = location.pathname.split("/")[2];
  const [api, page] = [`/api/clubs/${id}`, `/c/${id}`];
  const found = await keepTrying(root, signal, async () => {
    /** @type {ClubState | null} */
    const state = await get(api).catch((error) =>
      error.code === "no-club" ? null : Promise.reject(error),
    );
    if (!state?.you.is_organiser) return location.replace(page);
    const rules = state.rule_sets[state.rules];
    const terms = { players: state.players, target: rules.target, best_of: rules.best_of };
    return { state, rules, loaded: await loadGames(state.chosen && { ...state.chosen, ...terms }) };
  });
  if (!found) return;
  const now = say("club.rules_now", { rules: rulesLine(found.rules) });
  mountForm(root, signal, found.loaded, {
    title: say("club.change_rules"),
    back: link(
      page,
      { class: "page-back club-back" },
      icon("back"),
      h("span", {}, found.state.name),
    ),
    first: () => h("p", { class: "club-note" }, now, " ", say("club.rules_kept")),
    action: say("club.save"),
    send: (game) => insist(() => put(api, { game })).then(() => page),
  });
}
