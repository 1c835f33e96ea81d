// Changing the names or the mano, and opening a new pad in place of this one.
import { openDialog } from "../lib/dialog.js";
import { labelled, toggle } from "../lib/fields.js";
import { h } from "../lib/render.js";
import { remember } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { PRIMARY, button, stack, unlessBusy } from "../lib/widgets.js";
import { capitalized, say } from "../lib/words.js";
import { LONGEST_NAME } from "../pages/name.js";
import { USUAL_CHOICES, accessTo, openChosenPad, openPad } from "../pages/pads.js";
import { gameForm, loadGames } from "../pages/start/game-form.js";
import { openLive } from "./lines.js";

/** @import {FieldEvent} from "../lib/fields.js" */
/** @import {Part} from "../lib/render.js" */
/** @import {Shown} from "./counting.js" */
/** @import {LivePad} from "./live.js" */

/** @param {LivePad} pad @param {Shown} shown @param {number} seat */
export const setMano = (pad, { words, seats }, seat) =>
  pad.tap({ op: "mano", seat }, `${words.mano}: ${seats[seat]}`);

/** @param {LivePad} pad */
export function askMano(pad) {
  openLive(pad, say("settle.mano", { mano: pad.shown?.words.mano ?? "" }), (shown, closing) =>
    stack(
      shown.seats.map((name, seat) =>
        button(
          closing(() => setMano(pad, shown, seat)),
          { class: ["button", seat === shown.mano && !shown.isAhead && "is-usual"] },
          capitalized(name),
        ),
      ),
    ),
  );
}

/** @param {LivePad} pad */
export function askNames(pad) {
  if (!pad.shown) return;
  const { names, columns, teams, unnamed } = pad.shown;
  const typedFor = (/** @type {unknown[]} */ all) =>
    all.map((_, at) => (names.length === all.length ? names[at] : ""));
  const [byColumn, bySeat] = [typedFor(columns), typedFor(teams)];
  const hasPartners = teams.length > columns.length;
  let typed = hasPartners && names.length === teams.length ? bySeat : byColumn;

  /** @param {string} name @param {number} at */
  function field(name, at) {
    const input = h("input", {
      id: `pad-name-${at}`,
      class: "form-input",
      value: name,
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      autocapitalize: "words",
      oninput: (/** @type {FieldEvent} */ { target }) => (typed[at] = target.value),
    });
    return labelled((typed === bySeat ? unnamed.seats : unnamed.columns)[at], input);
  }

  /** @param {boolean} isBySeat */
  function switchKind(isBySeat) {
    typed = isBySeat ? bySeat : byColumn;
    dialog.redraw();
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    dialog.close();
    pad.tap({ op: "names", names: typed.map((name) => name.trim()) });
  }

  const dialog = openDialog(say("pad.names"), () =>
    h(
      "form",
      { class: "form-stack", onsubmit },
      typed.map(field),
      hasPartners &&
        toggle(
          "pad-by-seat",
          say("pad.by_seat"),
          say("pad.by_seat_why"),
          typed === bySeat,
          switchKind,
        ),
      h("button", PRIMARY, say("pad.ok")),
    ),
  );
}

/** What this pad was opened with. Only the browser that opened it has a name for rules of a person's own. @param {string} id @param {Shown} shown */
const choicesOf = (id, { chosen, players, agreed_target, best_of }) =>
  accessTo(id).choices ?? {
    rules: `/s/${id}`,
    with: [],
    ...chosen,
    players,
    target: agreed_target,
    best_of,
  };

/** @param {LivePad} pad @param {Shown} shown */
export async function playAgain(pad, { names }) {
  pad.moveOn(await openPad({}, accessTo(pad.id).choices, names, pad.id));
}

/** @param {LivePad} pad */
export async function askGame(pad) {
  const { id, shown } = pad;
  if (!shown) return;
  const open = new AbortController();
  /** @type {() => Part} */
  let content = () => h("p", { role: "status" }, say("sheet.loading"));
  const dialog = openDialog(say("pad.change_game"), () => content());
  dialog.element.addEventListener("close", () => open.abort());
  const loaded = await loadGames(choicesOf(id, shown)).catch((error) => error);
  if (loaded instanceof Error) {
    dialog.close();
    return toast(loaded.message);
  }
  const fields = gameForm(loaded, dialog.redraw, open.signal);
  const onsubmit = unlessBusy(async () => {
    await fields.settled();
    const next = await openChosenPad(loaded.choices, fields.game(), shown.names, id);
    remember(USUAL_CHOICES, loaded.choices);
    pad.moveOn(next);
  });
  content = () =>
    h(
      "form",
      { class: "form-stack pad-game", onsubmit },
      shown.lines.length > 0 && shown.winner === null && h("p", {}, say("pad.change_why")),
      fields.basics(),
      fields.series(),
      h(
        "section",
        { class: "form-field" },
        h("h3", {}, say("setup.house_rules")),
        fields.houseRules(false),
      ),
      h("div", { class: "pad-open" }, fields.recap(), h("button", PRIMARY, say("pad.open"))),
    );
  dialog.redraw();
}
