// The service worker of the pages under /s/. It asks the server first, and otherwise gives the files
// that it has kept. It keeps nothing about any pad or person. server/http/pad_worker.py fills it in.
// A browser installs it again when this changes: {{ digest }}

const FILES = "{{ files }}".split(" ");
const PAGE = "/";
const KEPT = [PAGE, "/api/words", "/api/bots", ...FILES];
const CACHE = "scorepad";

// In milliseconds.
const PATIENCE = 4000;
const GIVES_UP_FOR = 5000; // so that each file of one page does not wait its turn to fail

let failed = 0; // when the server last gave no answer

/** Nothing is replaced until all have come, so that the files are of one release. */
async function keepAll() {
  const answers = await Promise.all(
    KEPT.map(async (path) => {
      const answer = await fetch(FILES.includes(path) ? path : path + location.search);
      if (!answer.ok) throw new Error(`${path}: ${answer.status}`);
      await answer.clone().blob(); // An unread answer would hold one of the few connections.
      return answer;
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(answers.map((answer, at) => cache.put(KEPT[at], answer)));
  await /** @type {any} */ (self).skipWaiting();
}

/** @param {Request} request @param {string} path */
async function respond(request, path) {
  const kept = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  if (request.mode !== "navigate" && Date.now() - failed < GIVES_UP_FOR) return kept;
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
  const answer = await Promise.race([fetch(request).catch(() => null), late]);
  const isAnswered = answer && answer.status < 500;
  failed = isAnswered ? 0 : Date.now();
  return isAnswered ? answer : kept;
}

addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepAll()));

addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const path = request.mode === "navigate" ? PAGE : new URL(request.url).pathname;
  if (request.method === "GET" && KEPT.includes(path)) event.respondWith(respond(request, path));
});
