// Following a club, for each of its screens, and fetching what goes with its present version.
import { Refusal, get, insist } from "../lib/api.js";
import { backoff } from "../lib/backoff.js";
import { openDialog } from "../lib/dialog.js";
import { follow } from "../lib/following.js";
import { watchMe } from "../lib/me.js";
import { HOME, link } from "../lib/navigation.js";
import { h } from "../lib/render.js";
import { PRIMARY } from "../lib/widgets.js";
import { capitalized, say } from "../lib/words.js";
import { connectionStrip, showTrouble } from "../pages/trouble.js";

/** @import {Part} from "../lib/render.js" */
/** @import {Club, ClubState} from "./types.js" */

/**
 * Follows the club of the address.
 * @param {HTMLElement} root @param {AbortSignal} signal
 * @param {(club: Club) => () => void} mount It is called once the club is known, and gives what draws the screen.
 * @returns {Promise<void>} It resolves when something is first shown.
 */
export function followClub(root, signal, mount) {
  const id = location.pathname.split("/")[2];
  const [api, strip, following] = [
    `/api/clubs/${id}`,
    connectionStrip(signal),
    new AbortController(),
  ];
  signal.addEventListener("abort", () => following.abort());
  /** @type {Club | undefined} */
  let club;

  return new Promise((shown) => {
    /** @param {ClubState} state */
    function show(state) {
      strip.back();
      if (!club) {
        const watchers = new Set();
        club = {
          state,
          api,
          page: `/c/${id}`,
          signal: following.signal,
          watchers,
          redraw: () => void (following.signal.aborted || watchers.forEach((each) => each())),
          refresh,
          change: async (ask) => take(await insist(ask)),
        };
        watchers.add(mount(club));
      }
      club.state = state;
      club.redraw();
      shown();
    }

    /** @param {Refusal} why */
    function lost({ code, message }) {
      if (["no-club", "no-such-request"].includes(code)) {
        following.abort();
        const home = link(HOME, PRIMARY, say("page.home"));
        showTrouble(root, say("club.gone"), say("club.gone_why"), home);
      } else if (club) strip.lost();
      else showTrouble(root, say("link.trying"), capitalized(message));
      shown();
    }

    const { take, refresh } = follow(api, { state: show, lost }, following.signal);
    watchMe(refresh, following.signal);
  });
}

/** A dialog that is drawn again whenever the club is. @param {Club} club @param {string} title @param {Parameters<typeof openDialog>[1]} content */
export function openLive(club, title, content) {
  const dialog = openDialog(title, content);
  club.watchers.add(dialog.redraw);
  dialog.element.addEventListener("close", () => club.watchers.delete(dialog.redraw));
  return dialog;
}

/**
 * Gives a function that describes the answer to one of the club's requests. It asks again when the
 * path or the club's version changes, and meanwhile shows what it last had for that path.
 * @param {Club} club @returns {(path: string, describe: (answer: any) => Part) => Part}
 */
export function liveAnswer(club) {
  let asked = "";
  let failures = 0;
  /** @type {{path: string, answer: any} | undefined} */
  let last;

  /** @param {string} path @param {string} wanted */
  async function load(path, wanted) {
    const answer = await get(`${club.api}${path}`, null, club.signal).catch((error) => error);
    if (asked !== wanted || club.signal.aborted) return;
    // That something is gone is an answer too, which asking again will not change.
    const hasFailed = answer instanceof Refusal && !answer.code.startsWith("no-");
    failures = hasFailed ? failures + 1 : 0;
    if (hasFailed) setTimeout(() => retry(wanted), backoff(failures));
    if (!hasFailed || last?.path !== path) last = { path, answer };
    club.redraw();
  }

  /** @param {string} wanted */
  function retry(wanted) {
    if (asked === wanted) asked = "";
    club.redraw();
  }

  return (path, describe) => {
    const wanted = `${club.state.version} ${path}`;
    if (asked !== wanted) load(path, (asked = wanted));
    if (last?.path !== path)
      return h("p", { class: "club-note", role: "status" }, say("club.loading"));
    const { answer } = last;
    return answer instanceof Error ? problem(answer.message) : describe(answer);
  };
}

/** @param {string} text */
export const problem = (text) =>
  text && h("p", { class: "club-problem", role: "alert" }, capitalized(text));
