// Draws one moment of a race. It knows no rules: all it shows is in the picture.

import { paintTag } from "../../web/js/clock/tag.js";
import { createCamera } from "./camera.js";
import { paintCar } from "./car.js";
import { paintMap } from "./map.js";
import { createTrails } from "./trails.js";
import { createWorld } from "./world.js";

/** @import { Circuit, Frame } from "./frame.js" */
/** @typedef {import("../../web/js/play/types.js").Picture<Frame> & { aloft: boolean }} Picture */

/**
 * An arc behind the car that fills as a drift charges, and thickens once it will pay.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} car
 */
function paintCharge(ctx, { x, y, course, charge, board }) {
  const spread = (1.3 * charge) / board.maxCharge;
  const pays = charge >= board.minCharge;
  ctx.strokeStyle = charge === board.maxCharge ? "#ff7a3c" : pays ? "#ffd34d" : "#fffcf4";
  ctx.lineWidth = pays ? 0.8 : 0.3;
  ctx.beginPath();
  ctx.arc(x, y, 4.4, course + Math.PI - spread, course + Math.PI + spread);
  ctx.stroke();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @returns {(picture: Picture) => void}
 */
export function createScene(ctx) {
  const aim = createCamera();
  /** @type {{ board: Circuit, world: ReturnType<typeof createWorld>, trails: ReturnType<typeof createTrails> }} */
  let set;
  /** From overhead, all the scenery is in sight and none of it moves, so it is painted once. */
  const overview = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  let overviewOf = "";

  return (picture) => {
    const { player, ghosts, dark, calm } = picture;
    const { board } = player;
    const { width, height } = ctx.canvas;
    if (!width || !height) return;
    if (set?.board !== board) {
      // A restart brings a new board object, but must not wait for the same scenery to grow again.
      const isSame = set?.board.x === board.x && set.board.y === board.y;
      set = { board, world: isSame ? set.world : createWorld(board), trails: createTrails() };
    }
    const eye = aim(picture, width, height);
    const sight = Math.hypot(width, height) / 2 / eye.scale;

    /** @param {CanvasRenderingContext2D} onto */
    function look(onto) {
      onto.lineJoin = onto.lineCap = "round";
      onto.translate(width / 2, height / 2);
      onto.scale(eye.scale, eye.scale);
      onto.rotate(-Math.PI / 2 - eye.heading);
      onto.translate(-eye.x, -eye.y);
    }

    const isOverhead = eye.risen === 1;
    if (isOverhead) {
      const view = `${[board.x, board.y, dark, width, height]}`;
      if (overviewOf !== view) {
        overviewOf = view;
        Object.assign(overview.canvas, { width, height });
        look(overview);
        set.world(overview, dark, eye, sight);
      }
      ctx.drawImage(overview.canvas, 0, 0);
    }
    ctx.save();
    look(ctx);
    if (!isOverhead) set.world(ctx, dark, eye, sight);
    ctx.lineCap = "butt";
    set.trails(ctx, player, dark, calm, sight);
    ctx.lineCap = "round";
    for (const { frame } of ghosts) paintCar(ctx, frame, dark, true);
    if (player.charge) paintCharge(ctx, player);
    paintCar(ctx, player, dark);
    for (const { frame, name } of ghosts) paintTag(ctx, name, frame.x, frame.y);

    const size = Math.min(width, height) * 0.23;
    ctx.setTransform(1, 0, 0, 1, width - size * 1.1, size * 0.1);
    ctx.globalAlpha = 1 - eye.risen;
    paintMap(ctx, board, dark, size, [...ghosts.map(({ frame }) => frame), player]);
    ctx.restore();
  };
}
