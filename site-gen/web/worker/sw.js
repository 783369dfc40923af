// The service worker. It keeps one whole version of the games on the device, and other pages as they
// are read. Pages come from the network when it answers, so a deploy shows at once; files named by their
// hash come from the device, so a page never gets parts of two versions.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Sites that share an origin share its caches, so each names its own after its path. */
const PREFIX = `site-gen ${SITE.root} `;
const GAMES = `${PREFIX}games ${SITE.version}`;
/** Pages that were read depend on their styles and scripts, and are dropped with them. */
const READ = `${PREFIX}read ${SITE.assets}`;
const MOST_READ = 300;
const LARGEST_READ = 2 << 20;
const READ_KINDS = ["document", "image", "style", "script", "font"];
/** How long a slow network may keep a saved page waiting. */
const PATIENCE_MS = 2500;
const HASHED = /^assets\/([0-9a-f]{12}\/|data\/\w+\.[0-9a-f]{12}\.json)/;

/**
 * The start of `path` that carries its hash, if it is named by one.
 * @param {string} path
 */
const hashedPart = (path) => path.slice(SITE.root.length).match(HASHED)?.[0];

/**
 * Fetches one file of this version.
 * @param {string} path
 */
async function download(path) {
  const isHashed = hashedPart(path);
  const response =
    (isHashed && (await saved(path))) || (await fetch(path, isHashed ? {} : { cache: "no-cache" }));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  const body = await response.blob();
  // During a deploy, a host can serve the new worker and an old page.
  const links = body.type.includes("html") ? (await body.text()).split(`"${SITE.root}`) : [];
  for (const link of links.map((rest) => rest.match(HASHED)?.[0])) {
    if (link && !SITE.hashed.some((own) => hashedPart(own) === link)) throw new Error(`${path} is stale`);
  }
  // Made anew, because a response that was redirected can't answer a navigation.
  return new Response(body, { headers: { "content-type": body.type } });
}

/** Nothing is stored until everything has arrived, and a worker whose install fails is never used. */
async function install() {
  const paths = [...SITE.hashed, ...SITE.shell];
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(GAMES);
  await Promise.all(paths.map((path, index) => cache.put(path, responses[index])));
  // The first page was read before there was a worker to keep it.
  for (const { url } of await worker.clients.matchAll({ includeUncontrolled: true })) {
    const path = new URL(url).pathname;
    if (path.startsWith(SITE.root) && !path.includes("%2") && !(await saved(path))) {
      await fetch(path).then((response) => keep(path, response), console.warn);
    }
  }
}

/** The version before this one stays, for open pages that have yet to load some of their scripts. */
async function activate() {
  const older = (await ownCaches()).filter((name) => name !== GAMES && name !== READ);
  const previous = older.findLast((name) => name.startsWith(`${PREFIX}games`));
  await Promise.all(older.map((name) => name !== previous && caches.delete(name)));
  await worker.clients.claim();
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/**
 * The device's copy of `path`. Only a hashed file may come from another version.
 * @param {string} path
 */
async function saved(path) {
  const folder = path.replace(/\/?(index\.html)?$/, "/");
  for (const cacheName of hashedPart(path) ? await ownCaches() : [GAMES, READ]) {
    const response = (await caches.match(path, { cacheName })) ?? (await caches.match(folder, { cacheName }));
    if (response) return response;
  }
}

/**
 * Keeps what was read, and forgets what has gone from the site or was read longest ago.
 * @param {string} path
 * @param {Response} response
 */
async function keep(path, response) {
  const cache = await caches.open(READ);
  if (response.status === 404) await cache.delete(path);
  if (response.status !== 200 || response.redirected || SITE.shell.includes(path)) return;
  const body = await response.blob();
  if (body.size > LARGEST_READ) return;
  await cache.put(path, new Response(body, { headers: { "content-type": body.type } }));
  await Promise.all((await cache.keys()).slice(0, -MOST_READ).map((oldest) => cache.delete(oldest)));
}

/**
 * @param {FetchEvent} event
 * @param {string} path Without the query, so that `?fbclid=…` finds the same page.
 */
async function answer(event, path) {
  const copy = await saved(path).catch(() => undefined);
  if (copy && hashedPart(path)) return copy;
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((response) => keep(path, response.clone())).catch(() => {}));
  if (copy) {
    const sound = fresh.then((response) => (response.status < 500 ? response : copy)).catch(() => copy);
    return Promise.race([sound, new Promise((late) => setTimeout(late, PATIENCE_MS, copy))]);
  }
  // The page for what can't be reached forwards any dated daily to the undated one.
  const isPage = event.request.mode === "navigate";
  return fresh.catch(async () => (isPage && (await saved(SITE.unreachable))) || Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page sends a message when no run is being played on it.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { method, url, destination } = event.request;
  const { origin, pathname } = new URL(url);
  const isOurs = method === "GET" && origin === location.origin && pathname.startsWith(SITE.root);
  if (isOurs && (hashedPart(pathname) || READ_KINDS.includes(destination)))
    event.respondWith(answer(event, pathname));
});
