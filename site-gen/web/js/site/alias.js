// Forwards an old address to its page. The fragment goes along, since it may hold a challenge code.

const link = /** @type {HTMLAnchorElement} */ (document.querySelector("a"));
location.replace(link.pathname + location.search + location.hash);
