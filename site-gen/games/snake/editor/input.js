// Turns fingers, the mouse, keys and a screen reader's clicks into strokes.

import { letterOf } from "../../../web/js/dom/letter.js";
import { beginStroke } from "./stroke.js";

/** @import { Cell } from "../../../web/js/lawn/ground.js" */

/** How far into the next cell a finger must stray to be in it, so that a wobble neither bends a wall nor spoils a tap. */
const FINGER_SLACK = 0.3;

/** @type {Record<string, Cell>} Each step is cut short by the board's edge. */
const STEPS = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("./board.js").Board} board
 * @param {HTMLInputElement[]} tools Their radio buttons.
 */
export function listen(desk, board, tools) {
  const { grid } = board;
  /** @type {import("./stroke.js").Stroke | undefined} */
  let stroke;
  /** @type {number | undefined} The pointer that is making the stroke, unless the keyboard is. */
  let pointer;
  /** Whether the next click comes of a press that has already been dealt with. */
  let wasPressed = false;

  function begin(tool = tools.find((radio) => radio.checked)?.value ?? "", isRubbing = false) {
    if (!desk.isSent) stroke = beginStroke(desk, tool, board.cursor, isRubbing);
  }

  /** @param {"end" | "cancel"} how */
  function finish(how) {
    const finished = stroke;
    stroke = pointer = undefined;
    grid.removeAttribute("data-stroking");
    finished?.[how]();
  }

  /** @param {string} [tool] */
  function tap(tool) {
    finish("end");
    begin(tool);
    finish("end");
  }

  /** @type {(event: PointerEvent, slack: number) => void} */
  function follow({ clientX, clientY }, slack) {
    const { left, top, width, height } = grid.getBoundingClientRect();
    const place = [
      ((clientX - left) / width) * board.maze.width,
      ((clientY - top) / height) * board.maze.height,
    ];
    const stays = (/** @type {number} */ axis) =>
      Math.abs(place[axis] - board.cursor[axis] - 0.5) < 0.5 + slack;
    board.point(place.map((at, axis) => (stays(axis) ? board.cursor[axis] : Math.floor(at))));
  }

  grid.addEventListener("pointerdown", (event) => {
    wasPressed = true;
    // A second finger means that the first was the start of a pinch.
    finish(event.isPrimary ? "end" : "cancel");
    if (!event.isPrimary || desk.isSent || ![0, 2].includes(event.button)) return;
    pointer = event.pointerId;
    grid.setPointerCapture(pointer);
    grid.setAttribute("data-stroking", "");
    follow(event, 0);
    begin(undefined, event.button === 2);
  });
  grid.addEventListener("pointermove", (event) => {
    if (event.pointerId !== pointer) return;
    follow(event, event.pointerType === "touch" ? FINGER_SLACK : 0);
    stroke?.extend(board.cursor);
  });
  grid.addEventListener("pointerup", (event) => {
    if (event.pointerId !== pointer) return;
    finish("end");
    if (event.pointerType === "mouse") board.focus();
  });
  grid.addEventListener("pointercancel", () => finish("cancel"));
  grid.addEventListener("contextmenu", (event) => desk.isSent || event.preventDefault());
  grid.addEventListener("click", ({ target, detail }) => {
    const place = (!wasPressed || !detail) && board.placeOf(target);
    wasPressed = false;
    if (!place) return;
    board.point(place);
    tap();
  });

  grid.addEventListener(
    "focusin",
    ({ target }) => stroke || board.point(board.placeOf(target) ?? board.cursor),
  );
  grid.addEventListener("keydown", (event) => {
    const { key, code, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || pointer !== undefined) return;
    const step = STEPS[key];
    const tool = tools[Number(code.match(/^Digit(\d)$/)?.[1]) - 1];
    if (step) {
      if (!shiftKey) finish("end");
      else if (!stroke) begin();
      board.point(board.cursor.map((at, axis) => at + step[axis]));
      stroke?.extend(board.cursor);
      board.focus();
    } else if (key === " " || key === "Enter") tap();
    else if (key === "Delete" || key === "Backspace") tap("erase");
    else if (tool) tool.checked = true;
    else return;
    event.preventDefault();
  });
  addEventListener("keyup", ({ key }) => key === "Shift" && pointer === undefined && finish("end"));
  addEventListener("blur", () => finish("end"));

  addEventListener("keydown", (event) => {
    if (event.key === "Escape") return finish("cancel");
    const isElsewhere = event.target instanceof Element && event.target.closest("dialog, [type=text]");
    if (isElsewhere || !(event.ctrlKey || event.metaKey)) return;
    const letter = letterOf(event);
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    finish("end");
    if (letter === "y" || event.shiftKey) desk.redo();
    else desk.undo();
  });
}
