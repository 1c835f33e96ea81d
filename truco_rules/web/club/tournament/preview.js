// A correction or a withdrawal, which is made only once the organiser has read what it changes.
import { insist, post } from "../../lib/api.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/render.js";
import { PRIMARY, button, buttonRow, stack, unlessBusy } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { problem } from "../following.js";
import { sentences } from "./parts.js";

/** @import {Tournament} from "./types.js" */

/** It resolves once the preview is shown. @param {Tournament} tournament @param {string} title @param {string} path @param {object} body */
export async function previewed({ club, api }, title, path, body) {
  /** @returns {Promise<{sentences: string[], stamp: string}>} */
  const ask = () => insist(() => post(`${api}${path}`, body));
  let preview = await ask();
  let refusal = "";
  if (club.signal.aborted) return;

  async function confirm() {
    try {
      await club.change(() => post(`${api}${path}`, { ...body, stamp: preview.stamp }));
      dialog.close();
    } catch (error) {
      refusal = /** @type {Error} */ (error).message;
      preview = await ask().catch(() => preview);
      dialog.redraw();
      dialog.element.querySelector(".club-problem")?.scrollIntoView({ block: "nearest" });
    }
  }

  const dialog = openDialog(title, (closing) =>
    stack(
      problem(refusal),
      h("p", { class: "club-note" }, say("tournament.if_you_confirm")),
      sentences(preview.sentences),
      buttonRow(
        button(closing(), {}, say("dialog.cancel")),
        button(unlessBusy(confirm), PRIMARY, say("tournament.confirm")),
      ),
    ),
  );
}
