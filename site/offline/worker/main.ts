import { files, release } from "hexarena:release";

declare const self: ServiceWorkerGlobalScope;

// Each release has a cache of its own, filled whole or not used. Copies of the site may share an origin.
const { scope } = self.registration;
const family = `hexarena ${scope} `;
const cacheName = family + release;

/** A name under assets/ holds its content's hash, so any release's copy is the right one. */
const isAsset = (name: string) => name.startsWith("assets/");

/** Fails if the server has moved on to another release meanwhile. */
async function download(name: string, integrity: string): Promise<Response> {
  const url = scope + name;
  const known = isAsset(name) && (await caches.match(url));
  if (known) return known;
  const response = await fetch(url, { integrity, cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
  if (integrity) return response;
  const page = await response.text();
  if (!page.includes(release)) throw new Error(`${name} is from another release`);
  // A fresh response, because one that was redirected cannot answer a navigation.
  return new Response(page, { headers: response.headers });
}

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.all(
    Object.entries(files).map(async ([name, hash]) => cache.put(scope + name, await download(name, hash))),
  );
}

/** Tabs of an earlier release go on loading its files, so its cache stays while one of them may be open. */
async function dropOtherReleases(mostTabs: number): Promise<void> {
  const names = await caches.keys();
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.filter(({ url }) => url.startsWith(scope)).length;
  if (open > mostTabs || self.registration.installing || self.registration.waiting) return;
  await Promise.all(
    names.filter((name) => name.startsWith(family) && name !== cacheName).map((name) => caches.delete(name)),
  );
}

async function respond(name: string, request: Request): Promise<Response> {
  const cached = await caches.match(
    scope + name,
    isAsset(name) ? { ignoreVary: true } : { ignoreVary: true, cacheName },
  );
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));

self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), dropOtherReleases(0)])),
);

self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
  if (event.data === `running ${release}`) event.waitUntil(dropOtherReleases(1));
});

// Whatever is not a file of the site, /api above all, goes to the network untouched.
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const name = address.slice(scope.length) || "index.html";
  if (Object.hasOwn(files, name) || isAsset(name)) event.respondWith(respond(name, event.request));
});
