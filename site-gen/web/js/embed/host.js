// The messages between a frame and the page that holds it. `docs/embedding.md` specifies them.

import { medalsOf } from "../play/engines.js";
import { hasCode, LONGEST_LINK } from "../play/fragment.js";
import { config, part } from "../play/page.js";
import { followScheme } from "./scheme.js";

/** @import { App } from "../play/types.js" */

/** What the host sends within so long of "ready" is its answer to that. */
const ANSWER_MS = 1000;

/**
 * Any page may hold the frame, so nothing is told that the frame doesn't show.
 * @param {string} type
 * @param {object} [values]
 */
const tell = (type, values) =>
  parent.postMessage({ type: `site-gen:${type}`, game: config.game, ...values }, "*");

/** @param {App} app */
export function talkToHost(app) {
  if (parent === window) return;
  /** A frame that a link to this game has sent here has a newer code than the host, which is about to repeat its own. */
  let isHostStale = hasCode();

  /** @param {string} link */
  function open(link) {
    if (isHostStale || !/#(?!s=).*c=/.test(link)) return;
    // Nothing else of it is taken, so a link can't start a race in a page that is being read.
    const name = app.engine.findNickname(link);
    const signature = name && `&n=${encodeURIComponent(name)}`;
    location.replace(app.engine.fragment(app.engine.findCode(link)) + signature);
  }

  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    const { type, link, scheme } = data ?? {};
    if (type === "site-gen:open" && typeof link === "string") open(link.slice(0, LONGEST_LINK));
    if (type === "site-gen:scheme" && typeof scheme === "string") followScheme(scheme);
    if (type === "site-gen:play" && app.session.phase === "idle" && !hasCode()) app.play();
  });

  app.ended = (report) => {
    const { spec, day, result, counts, code, apart } = report;
    const medal = config.medals[medalsOf(app.round, result) - 1] ?? null;
    tell("result", {
      board: spec,
      date: day,
      result,
      text: app.format(result),
      counts,
      medal,
      apart,
      code,
      link: app.link,
    });
  };

  // While the game has the whole frame it takes no room in the page, and the frame must stay as it is.
  new ResizeObserver(() => {
    if (!part("game").dataset.full)
      tell("height", { height: Math.ceil(document.body.getBoundingClientRect().height) });
  }).observe(document.body);
  // The first board has been laid out.
  addEventListener("sg:phase", () => setTimeout(greet), { once: true });

  function greet() {
    tell("ready");
    setTimeout(() => (isHostStale = false), ANSWER_MS);
  }
}
