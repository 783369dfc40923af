// The editor's two engines. Its own module changes and checks a sketch. The module that plays today's rules
// gives the medals and lays out other boards, so both are exactly what Snake's page will show.

import { loadEngine, moduleFor } from "../../../web/js/play/engines.js";
import { today } from "../../../web/js/play/page.js";
import { reader } from "../../../web/js/play/stage.js";
import { readArena, readFrame } from "../frame.js";
import { MAZE } from "../shelf.js";

/** @import { Arena, Cell } from "../../../web/js/lawn/ground.js" */
/** @import { Engine, GameAdapter, Par } from "../../../web/js/play/types.js" */

/**
 * What `bindings/editor.rs` says of a sketch.
 * @typedef {object} Findings
 * @property {Cell[]} snake Head first. Like the food, it may reach off the board.
 * @property {number} direction
 * @property {Cell} food
 * @property {"blocked" | "sealed" | "dead-end" | null} flaw
 * @property {Cell[]} atFault
 * @property {Cell[]} barren
 */

/** @typedef {Arena & Findings} Review */
/** @typedef {{ sketch: string, name: string }} Maze */

/** @type {typeof import("../../../web/wasm/editor.js")} */
export let sketcher;
/** @type {Engine} */
export let player;
/** @type {Record<"minSide" | "maxSide" | "longestName" | "behind" | "ahead", number>} */
export let limits;

export async function loadEngines() {
  const loaded = await Promise.all(["editor", moduleFor(MAZE)].map(loadEngine));
  [sketcher, player] = /** @type {[any, Engine]} */ (loaded);
  limits = JSON.parse(sketcher.limits());
}

/** @param {string | undefined} json */
const parsed = (json) => json && JSON.parse(json);

/** @type {(sketch: string) => Review} */
export const review = (sketch) => parsed(sketcher.review(sketch));

/** @type {(sketch: string) => { kind: string, sketch: string } | undefined} */
export const mendOf = (sketch) => parsed(sketcher.mend(sketch));

/** @type {(text: string) => Maze | undefined} */
export const linkedIn = (text) => parsed(sketcher.linkedIn(text));

/**
 * The bot's run and the medals. A maze has none while it has a flaw, or if the bot can't score in it.
 * @param {string} sketch
 * @returns {Par | undefined}
 */
export function parOf(sketch) {
  const par = parsed(player.par(MAZE + sketch));
  return par?.targets.at(-1) ? par : undefined;
}

/**
 * The walls and start of any of Snake's boards, except a daily that hasn't opened.
 * @param {string} spec
 */
export async function sketchOf(spec) {
  const live = (await loadEngine(moduleFor(spec))).Live.start(spec);
  if (!live) return;
  const { day } = JSON.parse(live.names());
  const game = /** @type {GameAdapter} */ ({ board: readArena, frame: readFrame });
  /** @type {import("../frame.js").Frame} */
  const { board, snake, direction } = reader(game, live)();
  live.free();
  if (day > today()) return;
  const empty = sketcher.resize(sketcher.blank(0), board.width, board.height) ?? "";
  return board.walls.reduce(
    (sketch, wall) => sketcher.paint(sketch, Int32Array.from(wall), "path", true, false, false) ?? sketch,
    sketcher.startAt(empty, snake[0][0], snake[0][1], direction) ?? "",
  );
}
