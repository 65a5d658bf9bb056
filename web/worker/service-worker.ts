// Network first, so that every visit gets the latest version. It never reloads an open page.
declare const self: ServiceWorkerGlobalScope;

const home = self.registration.scope;
const cacheName = `snake ${home}`;
const patienceMs = 2500;

const isPassingTrouble = (status: number): boolean => status >= 500 || [408, 429].includes(status);

/** Rejects only if the host gives no real answer. "Moved" and "gone" are real answers. */
async function refresh(request: Request | string): Promise<Response> {
  const response = await fetch(request, { cache: "no-cache" });
  if (isPassingTrouble(response.status)) throw new Error(`The host answered ${response.status}`);
  if (!response.ok) {
    await caches.delete(cacheName);
    return response;
  }
  // Read whole, so that a broken download is never shown. A copy also sheds any redirect.
  const page = new Response(await response.blob(), response);
  await caches
    .open(cacheName)
    .then((cache) => cache.put(home, page.clone()))
    .catch(() => undefined); // a full disk must not keep the new page from the player
  return page;
}

async function answer(event: FetchEvent): Promise<Response> {
  const kept = await caches.match(home, { cacheName });
  const fresh = refresh(event.request);
  event.waitUntil(fresh.catch(() => undefined));
  if (!kept) return fresh.catch(() => fetch(event.request));
  const tooSlow = new Promise<Response>((resolve) => setTimeout(resolve, patienceMs, kept));
  return Promise.race([fresh.catch(() => kept), tooSlow]);
}

self.addEventListener("install", (event) => {
  event.waitUntil(refresh(`${home}index.html`).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/s, "");
  if (event.request.mode === "navigate" && address === home) event.respondWith(answer(event));
});

export {};
