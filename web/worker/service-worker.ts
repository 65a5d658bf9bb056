// Network first, so that every visit gets the latest version. It never reloads an open page.
declare const self: ServiceWorkerGlobalScope;

const home = self.registration.scope;
const cacheName = `snake ${home}`;
const patienceMs = 2500;

async function refresh(): Promise<Response> {
  const response = await fetch(`${home}index.html`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`The host answered ${response.status}`);
  // Some hosts redirect index.html to the folder, and a redirected answer cannot open a page.
  const page = new Response(response.body, response);
  await (await caches.open(cacheName)).put(home, page.clone());
  return page;
}

async function answer(event: FetchEvent): Promise<Response> {
  const kept = await caches.match(home, { cacheName });
  const fresh = refresh();
  event.waitUntil(fresh.catch(() => undefined));
  if (!kept) return fresh.catch(() => fetch(event.request));
  const tooSlow = new Promise<Response>((resolve) => setTimeout(resolve, patienceMs, kept));
  return Promise.race([fresh.catch(() => kept), tooSlow]);
}

self.addEventListener("install", (event) => {
  event.waitUntil(refresh().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/s, "");
  if (event.request.mode === "navigate" && address === home) event.respondWith(answer(event));
});

export {};
