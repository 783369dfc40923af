// The service worker. It keeps one whole version of the games on the device, and other pages as they
// are read. Pages come from the network when it answers, so a deploy shows at once; files named by their
// hash come from the device, so a page never gets parts of two versions.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Sites that share an origin share its caches, so each names its own after its path. */
const PREFIX = `site-gen ${SITE.home} `;
const GAMES = `${PREFIX}games ${SITE.version}`;
/** Pages that were read depend on their styles and scripts, and are dropped with them. */
const READ = `${PREFIX}read ${SITE.assets}`;
const MOST_READ = 300;
const LARGEST_READ = 2 << 20;
const READ_KINDS = ["document", "image", "style", "script", "font"];
/** How long a slow network may keep a saved page waiting. */
const PATIENCE_MS = 2500;
/** After a host has used up that patience, so long goes by before anything waits for it again. */
const WARINESS_MS = 10_000;
const HASHED = /^(assets\/[0-9a-f]{12}\/|([\w-]+\/)?assets\/data\/\w+\.[0-9a-f]{12}\.js(on)?)/;

/**
 * The start of `path` that carries its hash, if it is named by one.
 * @param {string} path
 */
const hashedPart = (path) => path.slice(SITE.root.length).match(HASHED)?.[0];

let waryUntil = 0;

/**
 * The hashed files that a page names, which are all that it needs to start.
 * @param {Blob} body
 */
async function needsOf(body) {
  const links = body.type.includes("html") ? (await body.text()).split(`"${SITE.root}`).slice(1) : [];
  return links.map((rest) => SITE.root + rest.split('"')[0]).filter(hashedPart);
}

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
  for (const link of (await needsOf(body)).map(hashedPart)) {
    if (!SITE.hashed.some((own) => hashedPart(own) === link)) throw new Error(`${path} is stale`);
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
    if (path.startsWith(SITE.home) && !path.includes("%2") && !(await saved(path))) {
      await fetch(path).then((response) => keep(path, response), console.warn);
    }
  }
}

/**
 * Open pages may have yet to load some of their files. So the version before this one stays, and so does
 * the last one with other scripts, however many rebuilds have followed it.
 */
async function activate() {
  const older = (await ownCaches()).filter((name) => name !== GAMES && name !== READ);
  const versions = older.filter((name) => name.startsWith(`${PREFIX}games`));
  const ours = await Promise.all(versions.map((cacheName) => caches.match(SITE.hashed[0], { cacheName })));
  const staying = [versions.at(-1), versions.findLast((_, index) => !ours[index])];
  await Promise.all(older.map((name) => staying.includes(name) || caches.delete(name)));
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage(SITE.assets);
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
 * A page that can do the work of one that isn't on the device: the undated daily plays any date, and the
 * page for what can't be reached mends a link whose `#` was encoded.
 * @param {string} path
 */
function standIn(path) {
  if (/%(25)*23c/i.test(path)) return saved(SITE.unreachable);
  const undated = path.replace(/\d{4}-\d\d-\d\d(\/|\/index\.html)?$/, "");
  return SITE.shell.includes(undated) ? saved(undated) : undefined;
}

/** @param {Response} response */
const isFailing = ({ status }) => status >= 500 || status === 408 || status === 429;

/**
 * Settles with `response` once it has arrived to its end, and so have the hashed files that it needs.
 * @param {Response} response
 */
async function whole(response) {
  if (isFailing(response)) throw new Error(`the host answered ${response.status}`);
  /** @param {string} path */
  async function obtain(path) {
    if (await saved(path)) return;
    const file = await fetch(path);
    if (!file.ok) throw new Error(`${path} answered ${file.status}`);
    await keep(path, file);
  }
  await Promise.all((await needsOf(await response.clone().blob())).map(obtain));
  return response;
}

/**
 * @param {FetchEvent} event
 * @param {string} path Without the query, so that `?fbclid=…` finds the same page.
 */
async function answer(event, path) {
  const isPage = event.request.mode === "navigate";
  const copy = await saved(path)
    .then((own) => own ?? (isPage ? standIn(path) : undefined))
    .catch(() => undefined);
  if (copy && hashedPart(path)) return copy;
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((response) => keep(path, response.clone())).catch(() => {}));
  if (!copy) {
    const response = await fresh.catch(() => Response.error());
    const isLost = isPage && (response.type === "error" || isFailing(response));
    return (isLost && (await saved(SITE.unreachable))) || response;
  }

  // Otherwise a page's logo and styles would each wait as long again.
  const isWary = !isPage && Date.now() < waryUntil;
  const late = new Promise((resolve) => setTimeout(resolve, isWary ? 0 : PATIENCE_MS));
  const inTime = await Promise.race([fresh.then(whole).catch(() => copy), late]);
  if (!isWary) waryUntil = inTime ? 0 : Date.now() + WARINESS_MS;
  return inTime ?? copy;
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
