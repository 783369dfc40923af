// In a game with a clock: keys, the on-screen pad, and whatever pauses a run. Outside play, keys are left
// to the browser.

import { letterOf } from "../dom/letter.js";
import { part } from "../play/page.js";
import { watchFingers } from "../play/settling.js";

/** How long after the end of a run its keys are ignored. */
const SETTLE_MS = 1500;

/**
 * A browser makes no click of a tap while another finger is down.
 * @param {HTMLElement} button
 * @param {() => void} action
 */
function onTap(button, action) {
  button.onclick = () => action();
  button.addEventListener("touchend", (event) => {
    const { clientX, clientY } = event.changedTouches[0];
    if (!event.cancelable || !button.contains(document.elementFromPoint(clientX, clientY))) return;
    event.preventDefault();
    action();
  });
}

/** @param {import("../play/types.js").App} app */
export function listen(app) {
  const { game, session } = app;

  addEventListener("keydown", (event) => {
    const { code, repeat } = event;
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest?.("input,textarea,select")) return;
    const { phase } = session;
    const letter = letterOf(event);
    const button = game.keys[code];
    const sheet = document.querySelector("dialog[open]");
    const confirms = ["Space", "Enter"].includes(code) && !target.closest?.("a,button,summary") && !repeat;
    // Down and Space scroll the page, and nothing starts a game that has been scrolled away from.
    const starts = phase === "idle" && scrollY < 100 && !["ArrowDown", "Space"].includes(code);
    const isLate = phase === "over" && event.timeStamp < session.since + SETTLE_MS;

    if (sheet && sheet.id !== "sg-result") return;
    if (button !== undefined && (session.isActive() || starts)) {
      if (starts) app.play();
      // In a race, a key that has been down since the pause must still steer.
      if (!repeat || (game.isRace && phase !== "ready")) session.press(button);
    } else if (isLate && (button !== undefined || code === "Space" || (code === "Enter" && !sheet))) {
      // The player is still steering, and hasn't asked for anything.
    } else if (letter === "r" && session.frame.tick && phase !== "watching") {
      if (!repeat) app.play();
    } else if (session.isActive()) {
      if (confirms && phase === "ready") session.begin();
      else if (code !== "Space" && code !== "Escape" && letter !== "p") return;
      else if (!repeat) session.pause();
    } else if (phase === "paused" && (confirms || code === "Escape" || letter === "p")) {
      if (!repeat) session.resume();
    } else if (confirms && starts) app.play();
    else if (!repeat || !(code === "Space" || button !== undefined) || phase === "idle") return;
    // A key that is still held as the run stops must neither scroll nor press what has the focus.
    event.preventDefault();
  });

  addEventListener("keyup", (event) => {
    if (event.code in game.keys) session.release(game.keys[event.code]);
  });

  addEventListener("blur", () => {
    session.releaseAll();
    if (session.phase !== "ready" && !session.held) session.pause();
  });
  document.addEventListener("visibilitychange", () => document.hidden && session.pause());
  addEventListener("pagehide", session.pause);
  matchMedia("(orientation: landscape)").onchange = () =>
    session.phase === "ready" ? session.enter("ready") : session.pause();

  watchFingers(app);
  // Only some games have the last of these.
  for (const button of ["play", "restart", "again"].map(part)) if (button) onTap(button, app.play);
  onTap(part("pause"), session.pause);
  onTap(part("resume"), session.resume);

  for (const key of part("pad").querySelectorAll("button")) {
    const button = game.buttons.indexOf(key.value);
    key.onpointerdown = (event) => {
      key.setPointerCapture(event.pointerId);
      session.press(button);
    };
    key.onlostpointercapture = () => session.release(button);
    key.oncontextmenu = (event) => event.preventDefault();
  }
  part("canvas").onclick = session.begin;
  game.touch?.(session);
}
