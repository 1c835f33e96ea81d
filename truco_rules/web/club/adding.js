// Adding members: one name, or a pasted list, which is first shown as it was understood.
import { insist, post } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { labelled } from "../lib/fields.js";
import { el, h } from "../lib/render.js";
import { recall, remember } from "../lib/storage.js";
import { PRIMARY, button, buttonRow, unlessBusy } from "../lib/widgets.js";
import { capitalized, say } from "../lib/words.js";
import { LONGEST_NAME } from "../pages/name.js";

/** @import {FieldEvent} from "../lib/fields.js" */
/** @import {Club} from "./types.js" */

/** @typedef {{names: {name: string, is_known: boolean}[], notes: {line: number, text: string, is_error: boolean}[]}} Reading */

/** @param {Club} club @param {string[]} names */
const add = (club, names) => club.change(() => post(`${club.api}/members`, { names }));

/** What is said of one line of a pasted list. @param {Reading["notes"][number]} note */
export const noteOnLine = ({ line, text, is_error }) =>
  h(
    "p",
    { class: is_error ? "club-problem" : "club-note" },
    say("club.on_line", { line, note: capitalized(text) }),
  );

/** @param {Reading} reading */
function understood({ names, notes }) {
  const people = names.map(({ name, is_known }) =>
    h("li", {}, name, is_known && h("small", {}, ` (${say("club.is_known")})`)),
  );
  return h(
    "div",
    { class: "form-stack", role: "status" },
    h("ol", { class: "club-understood" }, people),
    notes.map(noteOnLine),
  );
}

/** @param {Club} club */
function openList(club, text = "") {
  const key = `member-list:${club.state.id}`; // the browser keeps the list until it is added
  if (text) remember(key, text);
  /** @type {Reading | null} */
  let reading = null;
  const box = el("textarea", {
    id: "member-list",
    class: "form-input",
    rows: 8,
    "data-first": true,
    oninput: () => remember(key, box.value || null),
  });
  box.value = recall(key) ?? "";

  /** @param {Reading | null} found */
  function show(found) {
    reading = found;
    dialog.redraw();
  }
  const read = async () =>
    show(await insist(() => post(`${club.api}/members/read`, { text: box.value })));

  const dialog = openDialog(say("club.paste"), (closing) => {
    if (!reading)
      return h(
        "form",
        { class: "form-stack", onsubmit: unlessBusy(read), "data-refocus": "add-list" },
        h("div", { class: "form-field" }, h("label", { for: box.id }, say("club.one_a_line")), box),
        h("button", PRIMARY, say("club.read_list")),
      );
    const names = reading.names.filter(({ is_known }) => !is_known).map(({ name }) => name);
    return h(
      "div",
      { class: "form-stack", "data-refocus": box.id },
      understood(reading),
      buttonRow(
        button(() => show(null), {}, say("club.change_list")),
        button(
          unlessBusy(() =>
            add(club, names)
              .then(() => remember(key, null))
              .then(closing()),
          ),
          { id: "add-list", ...PRIMARY, "aria-disabled": !names.length },
          say("club.add_these", { count: names.length }),
        ),
      ),
    );
  });
}

/** @param {Club} club */
export function addingFields(club) {
  let typed = "";
  const submit = unlessBusy(async () => {
    const [name, before] = [typed, club.state.members.filter((each) => !each.is_retired).length];
    await add(club, [name]);
    if (club.state.members.filter((each) => !each.is_retired).length === before)
      throw new Error(say("club.name_taken", { name }));
    if (typed === name) typed = "";
    club.redraw();
  });

  /** A one-line field would run a list's lines together. @param {ClipboardEvent} event */
  function onpaste(event) {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!text.includes("\n")) return;
    event.preventDefault();
    openList(club, text);
  }

  return () => [
    h(
      "form",
      { class: "form-line", onsubmit: submit },
      labelled(
        say("club.new_member"),
        h("input", {
          id: "new-member",
          class: "form-input",
          required: true,
          maxlength: LONGEST_NAME,
          autocomplete: "off",
          autocapitalize: "words",
          value: typed,
          oninput: (/** @type {FieldEvent} */ { target }) => (typed = target.value),
          onpaste,
        }),
      ),
      h("button", PRIMARY, say("club.add")),
    ),
    button(() => openList(club), { key: "paste" }, say("club.paste")),
  ];
}
