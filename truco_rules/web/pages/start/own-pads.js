// The reader's scorepads, for the first page.
import { get, insist, remove } from "../../lib/api.js";
import { askFirst } from "../../lib/dialog.js";
import { icon } from "../../lib/icons.js";
import { me } from "../../lib/me.js";
import { link } from "../../lib/navigation.js";
import { h } from "../../lib/render.js";
import { remembered } from "../../lib/storage.js";
import { toast } from "../../lib/toast.js";
import { button } from "../../lib/widgets.js";
import { dateAndTime, say } from "../../lib/words.js";
import { TAP, keepAccess } from "../pads.js";
import { section, words } from "./own.js";

/** @import {Part} from "../../lib/render.js" */

/** @typedef {{id: string, title: string, columns: {name: string, score: number}[], changed: string, winner: number | null}} OwnPad */

/** Sends the taps of pads that were closed with no connection. */
async function sendWaitingTaps() {
  const keys = remembered().filter((key) => key.startsWith(TAP));
  for (const id of new Set(keys.map((key) => key.split(":")[1]))) {
    const { sendTaps } = await import("../../pad/outbox.js");
    while (await sendTaps(id).catch(() => null));
  }
}

/** Fetches them, and gives a function that describes them. @param {() => void} changed @param {AbortSignal} signal @returns {() => Part} */
export function ownPads(changed, signal) {
  /** @type {OwnPad[]} */
  let pads = [];

  async function load() {
    await sendWaitingTaps().catch(() => {});
    if (!me() || document.hidden) return;
    // The list of tables says so if the server cannot be reached.
    pads = (await insist(() => get("/api/me/pads")).catch(() => ({ pads }))).pads;
    if (!signal.aborted) changed();
  }

  /** @param {OwnPad} pad */
  function item({ id, title, columns, changed: when, winner }) {
    const score = columns.map(({ name, score }) => `${name} ${score}`).join(" – ");
    const standing = say(winner === null ? "home.playing" : "home.finished");
    const label = say("pad.delete");
    const drop = () =>
      insist(() => remove(`/api/me/pads/${id}`)).then(
        () => (keepAccess(id, null), load()),
        (error) => toast(error.message),
      );
    const ask = () => askFirst(label, say("pad.delete_why"), label, drop);
    return h(
      "li",
      { key: id },
      link(`/s/${id}`, {}, words(score, title, `${standing} · ${dateAndTime(when)}`)),
      button(ask, { class: "home-beside", "aria-label": `${label}: ${score}` }, icon("cross")),
    );
  }

  document.addEventListener("visibilitychange", load, { signal });
  load();
  return () => section("pads", say("pad.yours"), pads.map(item));
}
