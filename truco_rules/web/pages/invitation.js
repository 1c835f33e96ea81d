// A link to a table or to saved rules, and ways to send it.
import { icon } from "../lib/icons.js";
import { h } from "../lib/render.js";
import { toast } from "../lib/toast.js";
import { PRIMARY, button, buttonRow } from "../lib/widgets.js";
import { say } from "../lib/words.js";

/** @import {Part} from "../lib/render.js" */

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** @param {Element} shown The element that holds the link. */
async function copy(shown) {
  try {
    await navigator.clipboard.writeText(shown.textContent ?? "");
    return true;
  } catch {
    // Over plain http there is no navigator.clipboard.
    getSelection()?.selectAllChildren(shown);
    return document.execCommand("copy");
  }
}

/** @param {MouseEvent} event */
async function copyIt({ target }) {
  const shown = /** @type {Element} */ (target).closest(".invitation")?.firstElementChild;
  toast(say(shown && (await copy(shown)) ? "invite.copied" : "invite.copy_by_hand"));
}

/** @param {{link: string, title: string, text?: string}} shared */
export function invitation({ link, title, text = say("invite.text", { game: title }) }) {
  const share = (/** @type {MouseEvent} */ event) =>
    navigator
      .share({ title, text, url: link })
      .catch((error) => (error.name === "AbortError" ? undefined : copyIt(event)));
  return copyable(
    link,
    "share" in navigator && button(share, PRIMARY, icon("share"), say("invite.share")),
  );
}

/** @param {string} link @param {Part} [better] A button that is offered before copying. */
export function copyable(link, better) {
  return h(
    "div",
    { class: "invitation" },
    h("p", { class: "invitation-link", translate: "no" }, link),
    buttonRow(better, button(copyIt, better ? {} : PRIMARY, icon("copy"), say("invite.copy"))),
    THIS_MACHINE.test(new URL(link).hostname) &&
      h("small", {}, say("invite.local"), " ", h("code", {}, "--host 0.0.0.0")),
  );
}
