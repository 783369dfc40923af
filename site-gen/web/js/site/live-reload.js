// Added to pages by `site-gen serve`: reloads when there is a newer build than this page's.

const build = new URL(import.meta.url).searchParams.get("build");
/** @type {EventSource | undefined} */
let events;

// A browser allows six connections to a host, so only the tabs in view hold one.
function listenWhileVisible() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource(new URL("events", import.meta.url));
  events.onmessage = ({ data }) => data === build || location.reload();
}

document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();
