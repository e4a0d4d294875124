// Makes the app work offline, by answering its requests from a cache that holds every file of one release.

// The build fills in both values. The release is a digest of the files, so any change to them installs anew.
const RELEASE = "@release@";
const FILES = "@files@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole origin, which may host other apps and other copies of this one.
const PREFIX = `black7 ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

if (worker.registration.scope.endsWith("/")) {
  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
} else {
  worker.addEventListener("fetch", addSlash);
}

/**
 * Is all that a second worker does, whose scope is the folder's address without its slash.
 * @param {FetchEvent} event
 */
function addSlash(event) {
  const { origin, pathname, search } = new URL(event.request.url);
  if (origin + pathname === worker.registration.scope) {
    event.respondWith(Response.redirect(`${origin}${pathname}/${search}`));
  }
}

async function install() {
  // The page is fetched as "./" because many hosts redirect index.html, and a redirect cannot answer a navigation.
  const addresses = FILES.map((file) => (file === "index.html" ? "./" : file));
  const cache = await caches.open(CACHE);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "reload" })));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const cached = await caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return cached ?? fetch(request);
}
