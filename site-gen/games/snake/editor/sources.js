// Finds the maze that a text leads to: a link from the editor, a link to one of Snake's boards, or a challenge.

import { loadEngine } from "../../../web/js/play/engines.js";
import { boardIn, LONGEST_LINK } from "../../../web/js/play/fragment.js";
import { config } from "../../../web/js/play/page.js";
import { boardNameIn } from "../../../web/js/sheets/editing.js";
import { loadLevels } from "../levels.js";
import { nameOf } from "../shelf.js";
import { linkedIn, player, sketchOf } from "./engine.js";

/** @import { Maze } from "./engine.js" */

/** @type {(spec: string, name?: string) => Promise<Maze | undefined>} */
export async function mazeOf(spec, name = "") {
  const [sketch, levels] = await Promise.all([sketchOf(spec), loadLevels()]);
  const level = levels.find((level) => level.spec === spec);
  return sketch ? { sketch, name: level?.name || name || nameOf(spec) } : undefined;
}

/** @type {(text: string) => Promise<Maze | undefined>} */
export async function mazeIn(text) {
  const start = text.slice(0, LONGEST_LINK);
  const code = player.findCode(start);
  if (player.gameOf(code) !== config.game) return linkedIn(start) ?? mazeOf(boardIn(start));
  const { spec } = JSON.parse((await loadEngine(player.moduleOf(code))).inspect(code));
  return spec && mazeOf(spec, boardNameIn(player, start));
}
