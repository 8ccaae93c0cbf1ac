// Serves the page from a cache, so that it plays offline. A release is cached whole or not at all, and waits until the
// player asks for it or closes the page. So scripts and engine always match, and nothing changes under a game.

// tools/stamp-site fills these in.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `pioche ${scope} `;
const CACHE = PREFIX + RELEASE;

/**
 * Some hosts redirect index.html to its folder, so the folder is what is cached.
 * @param {string} url
 */
const addressOf = (url) => new URL(url, scope).href.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
const addresses = FILES.trim().split(" ").map(addressOf);

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // If a still newer release is on its way, one of these is its own, and it will clear up in its turn.
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  return (await caches.match(addressOf(request.url), { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && addresses.includes(addressOf(request.url))) event.respondWith(answer(request));
});
