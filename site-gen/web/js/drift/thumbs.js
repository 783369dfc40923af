// Two-thumb steering: each half of the screen is one button, so there is nothing to aim at. The pad
// below the road only shows which are held.

import { part, say, write } from "../play/page.js";

/** The button that starts a race without steering. */
export const GO = 3;

/** @param {import("../play/types.js").Buttons} buttons */
export function listenForThumbs(buttons) {
  /** @type {Map<number, number>} The side that each finger is on: 0 left, 1 right. */
  const fingers = new Map();
  /** @param {number} side */
  const isHeld = (side) => [...fingers.values()].includes(side);

  /** @param {PointerEvent} event */
  function track({ type, pointerId, x, target }) {
    const before = fingers.get(pointerId);
    const lands = type === "pointerdown" && !(/** @type {Element} */ (target).closest("a,button,dialog"));
    // The touch that starts a race would otherwise turn the car on the grid.
    if (lands && part("game").dataset.phase === "ready") return buttons.press(GO);
    const side =
      lands || (type === "pointermove" && before !== undefined) ? +(x > innerWidth / 2) : undefined;
    if (side === before) return;
    fingers.delete(pointerId);
    if (before !== undefined && !isHeld(before)) buttons.release(before);
    if (side !== undefined) {
      fingers.set(pointerId, side);
      buttons.press(side);
    }
    [...part("pad").children].forEach((half, side) => {
      half.toggleAttribute("data-held", isHeld(side));
      write(half.children[1], say(isHeld(1 - side) ? "drifts" : "steers"));
    });
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, track);
  }
  // A thumb that is held through a long corner would open the menu.
  addEventListener(
    "contextmenu",
    (event) => part("game").dataset.phase === "playing" && event.preventDefault(),
  );
  part("again").onclick = () => part("restart").click();
}
