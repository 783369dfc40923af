// What a stroke does with each tool, whether a finger, a mouse or the keyboard makes it.

import { review, sketcher } from "./engine.js";

/** @import { Cell } from "../../../web/js/lawn/ground.js" */
/** @typedef {ReturnType<typeof beginStroke>} Stroke */

/**
 * Shows its effect at once, and changes the draft only when it ends.
 * @param {import("./desk.js").Desk} desk
 * @param {string} tool `draw`, `line`, `block`, `erase` or `start`.
 * @param {Cell} first
 * @param {boolean} isRubbing It leaves floor, whatever the tool.
 */
export function beginStroke(desk, tool, first, isRubbing = false) {
  const { sketch, mirrors } = desk.draft;
  const { snake, walls, direction } = review(sketch);
  const path = [first];
  /** @param {readonly Cell[]} cells */
  const startsOn = (cells) => cells.some((cell) => `${cell}` === `${first}`);
  const erases = isRubbing || tool === "erase";
  const holdsSnake = !erases && startsOn(snake);

  /** @param {boolean} isTap A tap turns the snake, and takes away a wall that is there. */
  function result(isTap) {
    const [x, y] = path[path.length - 1];
    if (holdsSnake) {
      const [headX, headY] = snake[0];
      const turned = isTap ? direction + 1 : direction;
      return sketcher.startAt(sketch, headX + x - first[0], headY + y - first[1], turned);
    }
    if (tool === "start" && !erases) return sketcher.startAt(sketch, x, y, direction);
    const shape = ["line", "block"].includes(tool) ? tool : "path";
    const isWall = !erases && !(isTap && startsOn(walls));
    return sketcher.paint(sketch, Int32Array.from(path.flat()), shape, isWall, ...mirrors);
  }

  desk.preview(result(false));
  return {
    /** @param {Cell} cell */
    extend(cell) {
      if (`${cell}` === `${path.at(-1)}`) return;
      path.push(cell);
      desk.preview(result(false));
    },
    end: () => desk.commit(result(path.length === 1)),
    cancel: () => desk.preview(undefined),
  };
}
