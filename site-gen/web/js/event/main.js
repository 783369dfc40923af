// An event's page: one board, which opens and closes by the visitor's clock.

import { hasCode } from "../play/fragment.js";
import { config, formatClock, language, part, say } from "../play/page.js";
import { DAY_MS } from "../save/standing.js";

/** @import { App, Config } from "../play/types.js" */

const event = /** @type {NonNullable<Config["event"]>} */ (config.event);
/** With more than this left, the countdown is in days. */
const NEAR_MS = 2 * DAY_MS;

const moments = new Intl.DateTimeFormat(language, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

const status = () =>
  Date.now() < (event.opens ?? 0) ? "waiting" : Date.now() < (event.closes ?? Infinity) ? "open" : "closed";

/**
 * @param {string} key Its wording.
 * @param {number} moment
 */
function countdownTo(key, moment) {
  const ms = moment - Date.now();
  const left = ms < NEAR_MS ? formatClock(ms, true) : say("event-days", { days: Math.floor(ms / DAY_MS) });
  // "Saturday, 00:00" reads as if Saturday were included.
  const endsDay = moment === event.closes && new Date(moment).setHours(0, 0, 0, 0) === moment;
  return say(key, { left, time: moments.format(endsDay ? moment - 1 : moment) });
}

/** @param {App} app */
export function furnish(app) {
  const { game, session, isLocked, linkTo } = app;
  const { unseeded } = game;
  /** Once it has closed, the board stays covered until the player asks for it or opens a link to it. */
  let isUncovered = false;
  /** What the status was when the present run, or the wait for it, began. */
  let began = status();

  Object.assign(config.words, event.words);
  // Its seed is not the player's to choose.
  game.unseeded = (spec) => (spec === event.spec ? spec : unseeded(spec));
  app.ownSpec = () => event.spec;

  app.isLocked = (board) => {
    if (board.spec !== event.spec) return isLocked(board);
    isUncovered ||= status() === "closed" && hasCode();
    return status() === "waiting" || (status() === "closed" && !isUncovered);
  };

  app.linkTo = (report) =>
    report.spec === event.spec
      ? location.origin + event.path + app.engine.fragment(report.code)
      : linkTo(report);

  app.countdown = () => {
    const { opens, closes } = event;
    if (opens && status() === "waiting") return countdownTo("event-opens", opens);
    if (!closes) return "";
    if (status() === "open") return countdownTo("event-closes", closes);
    return isUncovered && began === "closed" ? say("event-practice") : countdownTo("event-closed", closes);
  };

  part("practise").onclick = () => {
    isUncovered = true;
    app.play();
  };
  addEventListener("sg:phase", () => {
    part("practise").hidden = status() !== "closed";
    if (session.frame.tick) return;
    began = status();
    session.conduct.practice = began === "closed" && app.round.spec === event.spec;
  });
  // A run that has begun is played to its end.
  setInterval(() => {
    const isWaiting = session.phase === "idle" || (!session.frame?.tick && session.phase !== "watching");
    if (began === status() || !isWaiting || app.round.spec !== event.spec) return;
    if (document.querySelector("dialog[open]")) return;
    app.followAddress?.();
  }, 1000);
}
