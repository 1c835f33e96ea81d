// The person whom this browser is signed in as. The server's cookie holds them, where no script can read it.
import { get, insist, post, remove } from "./api.js";
import { randomId } from "./random.js";
import { recall, remember, remembered, watch } from "./storage.js";

/** @typedef {{id: string, name: string, face: number | null}} Person The name is empty until they give one. */

const TOKEN = "token:";
const OF_THE_DEVICE = ["language", "sound"];

/** @type {Person | null} */
let person = null;
let isOusted = false;
let isReplacing = false;
const REPLACED = "truco:replaced"; // an event, for the tab that has done it

export const me = () => person;

/** Whether this browser was someone, until their link was replaced or they were deleted. */
export const wasSignedOut = () => isOusted;

/** @param {{person: Person | null, was_signed_out?: boolean}} answer */
function note(answer) {
  [person, isOusted] = [answer.person, answer.was_signed_out ?? false];
  remember("person", person?.id ?? null);
}

/** Whether this tab waits for a new cookie. The server takes it for a stranger meanwhile. */
export const awaitsCookie = () => isReplacing;

/** Tells when another tab makes this browser someone else, or its link is replaced. @param {() => void} changed @param {AbortSignal} signal */
export function watchMe(changed, signal) {
  watch("person", () => refreshMe().then(changed, changed), signal);
  addEventListener(REPLACED, changed, { signal });
}

export const refreshMe = async () => note(await get("/api/me"));

export async function loadMe() {
  await refreshMe();
  await finishReplacing().catch(() => {});
  await adopt().catch(() => {}); // The tokens go on working, and the next visit tries again.
}

/** Makes a person if there is none, with any changes. @param {Partial<Person>} changes */
export async function changeMe(changes) {
  await finishReplacing(); // A new person would take the place of the cookie that it needs.
  note(await insist(() => post("/api/me", changes)));
}

/** Call it before asking for something that a person will own. With cookies off, a seat has a token instead. @param {unknown} [name] Theirs from now on. */
export async function bePerson(name = person ? null : recall("name")) {
  if (navigator.cookieEnabled) await changeMe(typeof name === "string" ? { name } : {});
}

/** Joins to the person the seats and the links that this browser holds by itself. */
async function adopt() {
  const keys = remembered().filter((key) => key.startsWith(TOKEN));
  const tokens = Object.fromEntries(keys.map((key) => [key.slice(TOKEN.length), `${recall(key)}`]));
  const rules = [recall("saved")].flat().flatMap((saved) => saved?.id ?? []);
  if (!keys.length && !rules.length) return;
  // Two tabs may each be making a person, and only one cookie stays. So nothing is forgotten until a later visit.
  const isSettled = person !== null;
  if (!isSettled) await bePerson();
  const { left_out } = await post("/api/me/adopt", { tokens, rules });
  if (!isSettled) return;
  const joined = keys.filter((key) => !left_out.includes(key.slice(TOKEN.length)));
  for (const key of [...joined, "saved", "tables", "name"]) remember(key, null);
}

/** Signs the other devices out. The stored `retry` lets this one ask again if the answer is lost. */
export async function replaceLink() {
  const retry = recall("replacing") ?? randomId();
  remember("replacing", retry);
  isReplacing = true;
  note(await insist(() => post("/api/me/link", { retry })).finally(() => (isReplacing = false)));
  remember("replacing", null);
  dispatchEvent(new Event(REPLACED));
}

/** Gets the new cookie, if the server has replaced the link but no answer ever came. */
async function finishReplacing() {
  if (!recall("replacing")) return;
  await refreshMe();
  if (!isOusted) return;
  await replaceLink().catch((error) => {
    if (error.code !== "signed-out") throw error;
    remember("replacing", null); // Another device has replaced it.
  });
}

/** Whose an own link is. @param {string} key @returns {Promise<Person>} */
export const ownerOf = async (key) =>
  (await insist(() => post("/api/me/sign-in", { key, look: true }))).person;

/** @param {string} key */
export async function signIn(key) {
  note(await insist(() => post("/api/me/sign-in", { key })));
  await adopt().catch(() => {});
}

export async function signOut() {
  note(await insist(() => post("/api/me/sign-out", {})));
  forgetAll();
}

export async function deleteMe() {
  await insist(() => remove("/api/me")).catch((error) => {
    if (error.code !== "signed-out") throw error; // An earlier try has done it.
  });
  await signOut();
}

function forgetAll() {
  for (const key of remembered()) if (!OF_THE_DEVICE.includes(key)) remember(key, null);
}
