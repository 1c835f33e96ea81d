// The reader's clubs, for the first page.
import { get, insist } from "../../lib/api.js";
import { icon } from "../../lib/icons.js";
import { me } from "../../lib/me.js";
import { NEW_CLUB, link } from "../../lib/navigation.js";
import { h } from "../../lib/render.js";
import { say } from "../../lib/words.js";

/** @import {Part} from "../../lib/render.js" */

/** @param {{id: string, name: string}} club */
const item = ({ id, name }) =>
  h(
    "li",
    { key: id },
    link(`/c/${id}`, {}, h("strong", { class: "home-words" }, name), icon("next")),
  );

/** Fetches them, and gives a function that describes them. @param {() => void} changed @param {AbortSignal} signal @returns {() => Part} */
export function ownClubs(changed, signal) {
  /** @type {Parameters<typeof item>[0][]} */
  let clubs = [];

  async function load() {
    if (!me() || document.hidden) return;
    // The list of tables says so if the server cannot be reached.
    clubs = (await insist(() => get("/api/me/clubs")).catch(() => ({ clubs }))).clubs;
    if (!signal.aborted) changed();
  }

  document.addEventListener("visibilitychange", load, { signal });
  load();
  return () => [
    link(
      NEW_CLUB,
      { key: "new club", class: "button is-quiet home-other" },
      icon("log"),
      say("club.way_in"),
    ),
    clubs.length > 0 &&
      h(
        "section",
        { key: "clubs", class: "home-tables" },
        h("h2", {}, say("club.yours")),
        h("ul", {}, clubs.map(item)),
      ),
  ];
}
