// The field that renames a club or a member.
import { labelled } from "../lib/fields.js";
import { h } from "../lib/render.js";
import { unlessBusy } from "../lib/widgets.js";
import { say } from "../lib/words.js";

/** @import {FieldEvent} from "../lib/fields.js" */

export const LONGEST_CLUB_NAME = 60;

/** Gives a function that describes the form, which keeps what is typed. @param {string} label @param {string} name @param {number} maxlength */
export const renaming =
  (label, name, maxlength) => (/** @type {(name: string) => Promise<unknown>} */ save) =>
    h(
      "form",
      { class: "form-line", onsubmit: unlessBusy(() => save(name)) },
      labelled(
        label,
        h("input", {
          id: "new-name",
          class: "form-input",
          required: true,
          maxlength,
          autocomplete: "off",
          value: name,
          oninput: (/** @type {FieldEvent} */ { target }) => (name = target.value),
        }),
      ),
      h("button", { class: "button" }, say("club.rename")),
    );
