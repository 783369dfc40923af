// Two-thumb steering: each half of the screen is one button, so there is nothing to aim at.

/** @param {import("../play/types.js").Buttons} buttons */
export function listenForThumbs(buttons) {
  /** @type {Map<number, number>} The button under each finger. */
  const fingers = new Map();

  /** @param {PointerEvent} event */
  function track({ type, pointerId, x, target }) {
    const before = fingers.get(pointerId);
    const lands = type === "pointerdown" && !(/** @type {Element} */ (target).closest("a,button,dialog"));
    const stays = lands || (type === "pointermove" && before !== undefined);
    const button = stays ? +(x > innerWidth / 2) : undefined;
    if (button === before) return;
    fingers.delete(pointerId);
    if (before !== undefined && ![...fingers.values()].includes(before)) buttons.release(before);
    if (button === undefined) return;
    fingers.set(pointerId, button);
    buttons.press(button);
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, track);
  }
  // A thumb that is held through a long corner would open the menu.
  addEventListener("contextmenu", (event) => document.documentElement.hasAttribute("data-playing") && event.preventDefault());
}
