// The practice page's service worker. It answers from its copy at once, and fetches a newer one for the next visit.
const CACHE = "sabot-practice";
const PAGE = new URL("index.html", self.location).href;

const refresh = () => caches.open(CACHE).then((cache) => cache.add(new Request(PAGE, { cache: "no-cache" })));

self.addEventListener("install", (event) => event.waitUntil(refresh().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (![PAGE, self.registration.scope].includes(origin + pathname)) return;
  // A host may redirect index.html to its folder, and a browser refuses a redirected answer for a page.
  event.respondWith(
    caches.match(PAGE).then((copy) => (copy ? new Response(copy.body, copy) : fetch(event.request))),
  );
  event.waitUntil(refresh().catch(() => {}));
});
