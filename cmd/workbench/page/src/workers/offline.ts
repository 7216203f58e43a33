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

/** Refuses a file that is half uploaded, or a host's page in its place, which would be served until the next release. */
async function keep(cache: Cache, name: string): Promise<void> {
  const fingerprint = /-([0-9a-f]{12})\./.exec(name)?.[1] ?? "";
  // The browser's own cache saves a second download, unless it has the faulty file.
  for (const mode of ["default", "reload"] as const) {
    const response = await fetch(name, { cache: mode });
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
    if (response.ok && Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(fingerprint)) return cache.put(name, response);
  }
  throw new Error(`${name} is missing or incomplete`);
}

async function install(): Promise<void> {
  const index = await fetch(`${home}index.html`, { cache: "reload" });
  const text = await index.text();
  // While a site is being uploaded, its files may be of two releases. The browser tries again later.
  if (!index.ok || !text.includes(RELEASE)) throw new Error("the index is of another release");
  const cache = await caches.open(cacheName);
  await Promise.all(FILES.map((name) => keep(cache, name)));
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
