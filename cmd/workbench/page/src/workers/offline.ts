// The service worker. It keeps one whole release, for when there is no network.

declare const self: ServiceWorkerGlobalScope;
// The site's builder writes these above the code, so the browser installs it again for each release.
declare const RELEASE: string;
declare const FILES: string[];

const home = self.registration.scope;
// Several workbenches may share a host, and so its caches.
const cachePrefix = `pontoon ${home} `;
const cacheName = cachePrefix + RELEASE;
const patienceMs = 3000;

async function install(): Promise<void> {
  const index = await fetch(`${home}index.html`, { cache: "reload" });
  const text = await index.text();
  // While a site is being uploaded, its files may be of two releases. The browser tries again later.
  if (!index.ok || !text.includes(RELEASE)) throw new Error("the index is of another release");
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES);
  await cache.put(home, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) client.postMessage(RELEASE);
}

/** The index comes from the network whenever it can, so a reload always brings the latest release. */
async function index(request: Request): Promise<Response> {
  const kept = await caches.match(home, { cacheName });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, patienceMs, kept));
  return Promise.race([fresh.then((response) => (response.status >= 400 ? kept : response), () => kept), late]);
}

async function asset(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === home || address === `${home}index.html`) event.respondWith(index(event.request));
  else if (FILES.some((name) => address === home + name)) event.respondWith(asset(event.request));
});

export {};
