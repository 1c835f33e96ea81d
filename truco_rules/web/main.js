// Shows the screen that the address names.
import { pause } from "./lib/backoff.js";
import { closeDialogs } from "./lib/dialog.js";
import { loadMe } from "./lib/me.js";
import { ME, NEW_CLUB, WORKSHOP, followAddress } from "./lib/navigation.js";
import { draw, el } from "./lib/render.js";
import { loadWords } from "./lib/words.js";
import { showMe } from "./pages/me/me.js";
import { showHome } from "./pages/start/home.js";
import { showSetup } from "./pages/start/setup.js";
import { showUnloaded } from "./pages/trouble.js";
import { showVisit } from "./pages/visit/visit.js";

/** @import {Screen} from "./lib/navigation.js" */

/** @type {Record<string, Promise<unknown>>} */
const styles = {};
const page = /** @type {HTMLElement} */ (document.querySelector("main"));
let shown = new AbortController();

/** Makes a screen whose code and styles are fetched only when someone goes there. @param {string} href Its style sheet. @param {() => Promise<Screen>} load @returns {Screen} */
const fetched = (href, load) => async (root, signal) => {
  styles[href] ??= new Promise((onload, onerror) =>
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror })),
  );
  const [screen] = await Promise.all([load(), styles[href]]);
  if (!signal.aborted) await screen(root, signal);
};

/** @param {() => Promise<Screen>} load */
const inWorkshop = (load) => fetched("/web/workshop/workshop.css", load);

function screenAt(/** @type {Location} */ { pathname, search, hash }) {
  if (pathname.startsWith("/t/")) return showVisit;
  if (pathname === ME) return showMe;
  if (pathname === WORKSHOP)
    return inWorkshop(async () => (await import("./workshop/workshop.js")).showWorkshop);
  if (pathname.startsWith("/r/"))
    return inWorkshop(async () => (await import("./workshop/sharing/saved.js")).showSaved);
  if (pathname.startsWith("/s/"))
    return new URLSearchParams(search).has("hand")
      ? inWorkshop(async () => (await import("./workshop/hand-tester/disputed.js")).showDisputed)
      : fetched("/web/pad/pad.css", async () => (await import("./pad/pad.js")).showPad);
  if (pathname === NEW_CLUB || pathname.startsWith("/c/"))
    return fetched("/web/club/club.css", async () =>
      (await import("./club/screens.js")).clubScreen(pathname),
    );
  return hash === "#new" ? showSetup : showHome;
}

async function show() {
  const wasOnLanguage = document.activeElement?.matches("[data-key=language]");
  shown.abort();
  const { signal } = (shown = new AbortController());
  closeDialogs();
  const root = el("div");
  draw(page, root);
  scrollTo(0, 0);
  try {
    await screenAt(location)(root, signal);
  } catch (error) {
    console.error(error);
    if (!signal.aborted) showUnloaded(root);
  }
  if (signal.aborted || document.activeElement !== document.body) return;
  const first = root.querySelector(wasOnLanguage ? "[data-key=language]" : "h1");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}

/** @param {() => Promise<void>} load */
async function untilLoaded(load) {
  for (let failures = 0; ; failures++) {
    try {
      return await load();
    } catch {
      page.querySelector(".unloaded")?.classList.add("is-known");
      await pause(failures);
    }
  }
}

async function begin() {
  await untilLoaded(loadWords);
  const person = untilLoaded(loadMe);
  // A scorepad must open with no connection, and can do without knowing who its reader is.
  if (!location.pathname.startsWith("/s/")) await person;
  followAddress(show);
}

begin();
