// The site's service worker. It keeps one release of the page, so that it opens with no network.

/** It changes with the page, and a browser then installs this worker anew. `bundle.ts` fills it in. */
declare const RELEASE: string;

/** What this script uses of a service worker, whose own types clash with the page's. */
declare const self: {
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  oninstall: (event: { waitUntil(work: Promise<unknown>): void }) => void;
  onactivate: typeof self.oninstall;
  onfetch: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void;
};

// Other sites on the same host share its caches.
const prefix = `numball ${self.registration.scope} `;
const name = prefix + RELEASE;

async function install(): Promise<void> {
  const files = ["./", "index.html", "manifest.webmanifest", "icon.png", "icon-192.png"];
  const cache = await caches.open(name);
  await cache.addAll(files.map((file) => new Request(file, { cache: "reload" })));
  await self.skipWaiting();
}

async function dropOldReleases(): Promise<void> {
  const old = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== name);
  await Promise.all(old.map((key) => caches.delete(key)));
}

async function respond(request: Request): Promise<Response> {
  const kept = await caches.match(request, { cacheName: name, ignoreSearch: true });
  // A browser refuses a page that the host redirected, as some do from index.html.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(dropOldReleases());
self.onfetch = (event) => event.respondWith(respond(event.request));

export {};
