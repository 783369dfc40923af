// Slide's keys, buttons, swipes and taps.

import { letterOf } from "../../web/js/dom/letter.js";
import { part } from "../../web/js/play/page.js";
import { xy } from "./frame.js";

/** How far a finger must travel to mean a direction, in CSS pixels. */
const SWIPE = 22;
/** @type {Record<string, "undo" | "restart" | "hint">} */
const SHORTCUTS = { z: "undo", u: "undo", backspace: "undo", r: "restart", h: "hint" };

/** @type {(across: number, down: number) => number} */
const directionOf = (across, down) =>
  Math.abs(across) > Math.abs(down) ? (across > 0 ? 1 : 3) : down > 0 ? 2 : 0;

/**
 * @param {import("../../web/js/play/types.js").App} app
 * @param {ReturnType<typeof import("../../web/js/turns/turns.js").takeTurns>} turns
 */
export function listen(app, turns) {
  const { game, session } = app;
  const canvas = part("canvas");

  addEventListener("keydown", (event) => {
    const { key, code, repeat, ctrlKey, metaKey, altKey } = event;
    const { phase } = session;
    const isElsewhere =
      document.querySelector("dialog[open]") ||
      /** @type {Element} */ (event.target).closest?.("input,textarea,select");
    // The keys are the page's again once the board has been scrolled away from.
    if (isElsewhere || altKey || canvas.getBoundingClientRect().top < -100) return;
    const shortcut = SHORTCUTS[letterOf(event)];
    // Before a run, Down still scrolls the page.
    const isWanted = ["thinking", "over"].includes(phase) || (phase === "idle" && code !== "ArrowDown");
    const isMove = code in game.keys && !ctrlKey && !metaKey && isWanted;
    const isShortcut = shortcut && (!(ctrlKey || metaKey) || key === "z") && phase === "thinking";
    if (!isMove && !isShortcut) return;
    event.preventDefault();
    if (isMove) repeat || turns.move(game.keys[code]);
    else if (!repeat || shortcut === "undo") turns[shortcut]();
  });

  part("play").onclick = () => app.play();
  for (const button of /** @type {NodeListOf<HTMLButtonElement>} */ (
    part("game").querySelectorAll("button[value]")
  )) {
    const way = game.buttons.indexOf(button.value);
    button.onclick = () => {
      way < 0 ? turns[/** @type {"undo"} */ (button.value)]() : turns.move(way);
    };
  }

  // A gesture is one move, since a hook at the end of a swipe must not cost another.
  /** @type {PointerEvent | undefined} */
  let from;
  canvas.onpointerdown = (event) => {
    from = event.button ? undefined : event;
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = ({ x, y, pointerId }) => {
    if (from?.pointerId !== pointerId || Math.hypot(x - from.x, y - from.y) < SWIPE) return;
    turns.move(directionOf(x - from.x, y - from.y));
    from = undefined;
  };
  canvas.onpointerup = ({ offsetX, offsetY, pointerId }) => {
    if (from?.pointerId !== pointerId) return;
    from = undefined;
    const { snake, board } = session.frame;
    const cell = canvas.clientWidth / board.width;
    const [x, y] = xy(snake[0]);
    const [across, down] = [Math.floor(offsetX / cell) - x, Math.floor(offsetY / cell) - y];
    // Only a tap in line with the head says where it should go.
    if (!across !== !down) turns.move(directionOf(across, down));
  };
}
