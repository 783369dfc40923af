// Installs the service worker, and lets a new one take over only between runs.

const workers = navigator.serviceWorker;
const html = document.documentElement;
/** The page has met a code that is too new for it, and has not been played on since. */
let isBehind = false;
/** @type {ServiceWorkerRegistration | undefined} */
let site;

const look = () => site?.update().catch(() => {});

function advance() {
  if ("playing" in html.dataset) isBehind = false;
  else site?.waiting?.postMessage(0);
}

function watch() {
  site?.installing?.addEventListener("statechange", advance);
  advance();
}

async function register() {
  // Each language has its worker beside its manifest.
  const manifest = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=manifest]"));
  site = await workers?.register(new URL("sw.js", manifest.href)).catch(() => site);
  site?.addEventListener("updatefound", watch);
  watch();
}

if (document.readyState === "complete") register();
else addEventListener("load", register);
addEventListener("visibilitychange", () => document.hidden || look());
addEventListener("sg:newer", () => {
  isBehind = !!workers?.controller;
  look();
});
workers?.addEventListener("controllerchange", () => isBehind && location.reload());
// A worker that takes over names its scripts. A game page with other ones moves on once it is idle.
workers?.addEventListener("message", ({ data }) => {
  html.toggleAttribute("data-outdated", !import.meta.url.includes(data));
});
new MutationObserver(advance).observe(html, { attributes: true });
