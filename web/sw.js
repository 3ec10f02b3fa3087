// Holds the whole app for offline use. A version is cached whole or not at all, and takes over only
// when the player asks, or when no page of the old one is open.

/**
 * The release build fills this in. A development build caches nothing.
 * @type {{ version: string, files: Record<string, string> } | null}
 */
const RELEASE = JSON.parse("null");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other apps, and other copies of this one, may share the origin.
const OURS = `adjutant ${worker.registration.scope} `;
const CACHE = OURS + RELEASE?.version;

/**
 * Safari's cache can reject where it should miss.
 * @param {string} file
 * @returns {Promise<Response | undefined>}
 */
const cached = (file) => caches.match(file, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/** @returns {Promise<void>} */
async function install() {
  if (!RELEASE) return;
  const requests = Object.entries(RELEASE.files).map(([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }));
  // Some hosts rewrite HTML, so the page is checked by the version that it names, not by its hash.
  const page = await fetch("./", { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(RELEASE.version)) throw new Error("The page is of another version.");
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  // A response that was redirected cannot answer a navigation, so only its content is kept.
  await cache.put("./", new Response(page.body, page));
}

/**
 * Another app of the origin may delete every cache.
 * @returns {Promise<boolean>} Whether every file is there now.
 */
async function refill() {
  if (!RELEASE) return false;
  const held = await Promise.all(["./", ...Object.keys(RELEASE.files)].map((file) => cached(file)));
  return held.every(Boolean) || install().then(() => true, () => false);
}

/** @returns {Promise<void>} */
async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/index\.html$/, "/");
  return (await cached(file)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
  if (event.data === "refill") event.waitUntil(refill().then((isWhole) => event.source?.postMessage(isWhole)));
});
worker.addEventListener("fetch", (event) => {
  if (RELEASE && event.request.method === "GET") event.respondWith(respond(event.request));
});
