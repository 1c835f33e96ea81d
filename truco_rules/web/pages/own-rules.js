// The reader's own rules, as games that a table can be opened with: their draft, and their saved links.
import { Refusal, get, post, remove } from "../lib/api.js";
import { me } from "../lib/me.js";
import { WORKSHOP } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { dateAndTime, say } from "../lib/words.js";

/** @import {Game} from "./choices.js" */

/** @typedef {{id: string, title: string, saved: string, is_own: boolean}} SavedLink */

const PASSING = ["unreachable", "unavailable"];

/** Own rules are named by the address of their page, which no game's name can be. @param {unknown} name */
export const isOwn = (name) => typeof name === "string" && name.startsWith("/");

/** @returns {Promise<SavedLink[]>} */
export const savedLinks = async () => (me() ? (await get("/api/me/rules")).rules : []);

/** A browser that still lists the link by itself would hand it to the person again. @param {string} id */
export async function dropLink(id) {
  await remove(`/api/me/rules/${encodeURIComponent(id)}`);
  const held = recall("saved");
  if (Array.isArray(held))
    remember(
      "saved",
      held.filter((link) => link?.id !== id),
    );
}

/** @param {string} id */
export const pageOf = (id) => `/r/${encodeURIComponent(id)}`;

/** @returns {Promise<{name: string, title: string}[]>} */
export async function listOwn() {
  const [draft, links] = await Promise.all([ownGame(WORKSHOP), savedLinks().catch(nullIfRefused)]);
  return [
    ...(draft ? [{ name: WORKSHOP, title: say("own.draft", { title: draft.title }) }] : []),
    ...(links ?? []).map(({ id, title, saved }) => ({
      name: pageOf(id),
      title: say("own.link", { title, date: dateAndTime(saved) }),
    })),
  ];
}

/** Null if the rules are gone, or cannot be played. @param {string} name @returns {Promise<Game | null>} */
export async function ownGame(name) {
  const read = name === WORKSHOP ? playableDraft : name.startsWith("/s/") ? padRules : savedRules;
  const found = await read(name);
  return found && { ...found.summary, text: found.text, with: [], house_rules: [] };
}

async function playableDraft() {
  if (!me() && !recall("draft")) return null;
  // The first page loads none of the workshop's code unless it needs it.
  const sync = await import("../workshop/sync.js").catch(() => null);
  if (!sync) return null;
  const { text, revision, waiting } = await sync.latestDraft();
  if (!text.trim() || waiting.length) return null;
  const checked = await post("/api/workshop/check", {
    text,
    revision: revision ?? undefined,
  }).catch(nullIfRefused);
  return checked?.ok ? checked : null;
}

/** @param {string} page */
async function savedRules(page) {
  const saved = await get(page.replace("/r/", "/api/workshop/saved/")).catch(nullIfRefused);
  return saved && { summary: saved.summary, text: saved.rules_text };
}

/** @param {string} page A scorepad's. */
const padRules = (page) => get(`${page.replace("/s/", "/api/pads/")}/rules`).catch(nullIfRefused);

/** Own rules that the server will go on refusing must not keep the other games from being offered. @param {unknown} error */
function nullIfRefused(error) {
  if (error instanceof Refusal && !PASSING.includes(error.code)) return null;
  throw error;
}
