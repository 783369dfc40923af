// Draws one moment of a Snake run. It knows no rules and keeps no clock: all it shows is in the picture.

import { paintTag } from "../../web/js/clock/tag.js";
import { APPLE, createGround, paintItem, paintSnake } from "../../web/js/lawn/lawn.js";
import { createTracker } from "./track.js";

/** @import { Arena, Cell } from "../../web/js/lawn/ground.js" */

/**
 * @typedef {object} Frame
 * @property {Arena} board
 * @property {readonly Cell[]} snake Head first.
 * @property {Cell} trail The cell the tail left on the last tick; the tail's own if it stayed.
 * @property {number} alpha How far, from 0 to 1, head and tail have moved into their cells.
 * @property {number} direction 0 up, 1 right, 2 down, 3 left.
 * @property {Cell | null} food
 * @property {{ at: Cell, kind: "bonus" | "slow", left: number } | null} special `left` falls from 1 to 0.
 * @property {boolean} slowed
 * @property {boolean} crashed The head stayed in its last cell, facing what it hit.
 */

/**
 * @typedef {object} Picture
 * @property {number} now Milliseconds, for idle animation.
 * @property {boolean} calm Reduced motion.
 * @property {boolean} dark
 * @property {import("../../web/js/lawn/body.js").Skin | null} skin
 * @property {Frame} player
 * @property {{ frame: Frame, name: string }[]} ghosts
 */

/** A star and an hourglass. @type {Record<string, import("../../web/js/lawn/items.js").Item>} */
const SPECIALS = {
  bonus: ["M0-42 13-16 40-13 20 8 25 35 0 22-25 35-20 8-40-13-13-16z", "#ffc62e", "", ""],
  slow: [
    "M-24-33H24Q24-10 7 0 24 10 24 33H-24Q-24 10-7 0-24-10-24-33",
    "#8fdcff",
    "M0 12 14 27H-14z",
    "#fff",
  ],
};

/**
 * @param {CanvasRenderingContext2D} ctx Its canvas has the board's aspect.
 * @returns {(picture: Picture) => void}
 */
export function createScene(ctx) {
  const { canvas } = ctx;
  const paintGround = createGround(ctx);
  const trackPlayer = createTracker(160);
  /** @type {Map<string, ReturnType<typeof createTracker>>} */
  const ghostTrackers = new Map();

  return ({ now, calm, dark, skin, player, ghosts }) => {
    const { board, food, special, slowed, crashed } = player;
    const { width, height } = canvas;
    if (!width || !height) return;
    const cell = width / board.width;
    const time = calm ? 0 : now;

    ctx.save();
    paintGround(board, dark);
    ctx.lineJoin = ctx.lineCap = "round";
    if (slowed) {
      ctx.fillStyle = "#58b8ff30";
      ctx.fillRect(0, 0, width, height);
    }
    for (const { frame, name } of ghosts) {
      const tracker = ghostTrackers.get(name) ?? createTracker(60);
      ghostTrackers.set(name, tracker);
      const track = tracker(frame);
      paintSnake(ctx, null, track, { cell, dark, ghost: true, crashed: frame.crashed });
      ctx.resetTransform();
      paintTag(ctx, name, track.at(0).x * cell, track.at(0).y * cell);
    }
    if (food) paintItem(ctx, APPLE, food, { cell, dark, time });
    if (special) paintItem(ctx, SPECIALS[special.kind], special.at, { cell, dark, time }, special.left);
    paintSnake(ctx, skin, trackPlayer(player), { cell, dark, time, food, slowed, crashed });
    ctx.restore();
  };
}
