// A game in another page's frame: where its links lead, and how it keeps out of that page's way.

import { showFragment } from "../play/fragment.js";
import { config, dailyPath, html, playPath } from "../play/page.js";
import { showLayout } from "../play/panel.js";
import { talkToHost } from "./host.js";

/** @import { App, Config } from "../play/types.js" */

const embed = /** @type {NonNullable<Config["embed"]>} */ (config.embed);

/** @param {App} app */
export function furnish(app) {
  directLinks(app);
  sleepUntilPlayed(app);
  talkToHost(app);
}

/** @param {App} app */
function directLinks(app) {
  const freePlay = playPath();
  // The site's own articles have no script that takes a code.
  const shareUrl = !window.frameElement?.closest(".game-frame") && embed.shareUrl;
  app.linkTo = ({ day, code }) =>
    (shareUrl || location.origin + (day ? dailyPath(day) : freePlay)) + app.engine.fragment(code);
  // A link to another game then stays in the frame, without the site around it.
  for (const game of config.games) config.routes[game].play = embed.routes[game];

  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || link.download) return;
    link.target = "_blank";
    if (link.pathname !== dailyPath(null) || link.origin !== location.origin) return;
    event.preventDefault();
    showFragment("");
    app.open("");
  });
}

/**
 * Until then, keys and swipes are the host's, even if the frame has the focus or holds an unfinished run.
 * @param {App} app
 */
function sleepUntilPlayed(app) {
  const { session } = app;
  const isAsleep = () => html.hasAttribute("data-asleep");
  function wake() {
    if (!isAsleep()) return;
    html.removeAttribute("data-asleep");
    showLayout(app);
  }
  addEventListener("keydown", (event) => isAsleep() && event.stopImmediatePropagation(), true);
  addEventListener("sg:phase", () => (session.isActive() || session.phase === "watching") && wake());
  // A puzzle has no Play to press: one that was begun is simply there.
  addEventListener("click", () => session.phase === "thinking" && wake());
}
