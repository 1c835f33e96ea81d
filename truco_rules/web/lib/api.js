// Requests to the server, answered in the reader's language.
import { pause } from "./backoff.js";
import { language, say } from "./words.js";

const TIMEOUT_MS = 20_000;
const RETRIES = 2;

export class Refusal extends Error {
  /** @param {string} code The server's code, or "unreachable". @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** @param {string} path */
export function addressOf(path) {
  const address = new URL(path, location.origin);
  address.searchParams.set("lang", language());
  return address;
}

/** @param {any} [body] The server's answer. Without one, the refusal says that the server is unreachable. */
export const refusalIn = (body) =>
  new Refusal(body?.error?.code ?? "unreachable", body?.error?.message ?? say("link.unreachable"));

/** @param {string} path @param {RequestInit} options @returns {Promise<any>} */
async function request(path, options) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), TIMEOUT_MS);
  options.signal?.addEventListener("abort", () => waiting.abort());
  let answer, body;
  try {
    answer = await fetch(addressOf(path), { ...options, signal: waiting.signal });
    body = await answer.json();
  } catch {
    throw refusalIn();
  } finally {
    clearTimeout(timer);
  }
  if (answer.ok) return body;
  throw refusalIn(body);
}

/** @param {string | null} [token] That of a seat, which counts in place of the cookie. @returns {Record<string, string>} */
const bearing = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

/** @param {string} path @param {string | null} [token] @param {AbortSignal} [signal] */
export const get = (path, token, signal) => request(path, { headers: bearing(token), signal });

/** @param {string} method @returns {(path: string, body: object, token?: string | null) => Promise<any>} */
const sending = (method) => (path, body, token) =>
  request(path, {
    method,
    headers: { "Content-Type": "application/json", ...bearing(token) },
    body: JSON.stringify(body),
  });

export const post = sending("POST");
export const put = sending("PUT");

/** @param {string} path */
export const remove = (path) => request(path, { method: "DELETE" });

/** Saves an answer as a file. A plain link would save a refusal as if it were the file. @param {string} path @param {string} name */
export async function getFile(path, name) {
  const answer = await fetch(addressOf(path)).catch(() => Promise.reject(refusalIn()));
  if (!answer.ok) throw refusalIn(await answer.json().catch(() => null));
  const href = URL.createObjectURL(await answer.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** Asks again if no answer comes, so it is only for requests that are safe to repeat. @param {() => Promise<any>} ask */
export async function insist(ask) {
  for (let failures = 0; ; failures++) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "unreachable" || failures >= RETRIES)
        throw error;
      await pause(failures);
    }
  }
}

/** @param {string} path @param {Blob} body */
export const postBytes = (path, body) =>
  request(path, { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body });
