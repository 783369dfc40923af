// Keeps the thumbs that were playing from pressing what appears under them.

import { html } from "./page.js";

/** Taps count again after so long without one, or after the longest wait whatever the fingers do. */
const [QUIET_MS, LONGEST_SETTLE_MS] = [400, 2500];

/** @type {Set<number>} */
const fingers = new Set();
let lastTouched = 0;
let settling = 0;

/**
 * Lets nothing be tapped until the thumbs that were steering have stopped.
 * @param {number} delay The time until there is something new to tap.
 */
export function ignoreLateTaps(delay = 0) {
  const from = performance.now() + delay;
  html.setAttribute("data-settling", "");
  clearInterval(settling);
  settling = setInterval(() => {
    const now = performance.now();
    const isQuiet = !fingers.size && now > Math.max(from, lastTouched) + QUIET_MS;
    if (isQuiet || now > from + LONGEST_SETTLE_MS) stopSettling();
  }, 50);
}

function stopSettling() {
  clearInterval(settling);
  html.removeAttribute("data-settling");
}

/** @param {import("./types.js").App} app */
export function watchFingers({ session }) {
  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "pointercancel"])) {
    addEventListener(type, ({ pointerId }) => {
      if (type === "pointerdown") fingers.add(pointerId);
      else fingers.delete(pointerId);
      lastTouched = performance.now();
    });
  }
  addEventListener("sg:phase", () => session.phase === "over" || stopSettling());
}
