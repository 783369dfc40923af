// Each rules version of each game is a wasm module of its own. This picks among them, and loads them.

import { asset, config, failedToLoad, fillWordsWith, today } from "./page.js";

/** @import { Engine } from "./types.js" */

/** @type {Map<string, Engine>} */
const loaded = new Map();

/**
 * The module that plays a new run of `spec`: a daily or an event goes by its own date, and all else by today's.
 * @param {string} spec
 */
export function moduleFor(spec, game = config.game) {
  const day = spec.match(/^daily\/(.*)/)?.[1] ?? config.event?.rulesDay ?? today();
  const versions = config.versions.filter((version) => version.game === game);
  return (versions.findLast((version) => version.firstDay <= day) ?? versions[0]).module;
}

/**
 * The module whose runs rank on `board`, unless this site is too old to have it.
 * @param {string} board
 */
export const moduleOfBoard = (board) =>
  config.versions.find(({ game, rules }) => board.startsWith(`${game}/${rules}/`))?.module;

/**
 * The engine that laid out a round or verified a run, and so has been loaded.
 * @param {{ board: string }} ranked
 */
export const engineOf = ({ board }) => /** @type {Engine} */ (loaded.get(moduleOfBoard(board) ?? ""));

/**
 * How many medals `result` earns in a round.
 * @param {import("./types.js").Round} round
 * @param {number} result
 */
export const medalsOf = (round, result) =>
  round.par ? engineOf(round).medals(result, ...round.par.targets) : 0;

/**
 * @param {string} module
 * @returns {Promise<Engine>}
 */
export async function loadEngine(module) {
  const known = loaded.get(module);
  if (known) return known;
  // Given bytes, the engine starts whatever type the host sends them as.
  const [engine, bytes] = await Promise.all([
    import(asset(`wasm/${module}.js`)),
    fetch(asset(`wasm/${module}.wasm`)).then((response) => response.arrayBuffer()),
  ]);
  await engine.default({ module_or_path: bytes });
  loaded.set(module, engine);
  fillWordsWith(engine.fill);
  return engine;
}

/**
 * Acts at once if `module` is here, as it nearly always is, or else when it arrives. If it fails to, the
 * player is told.
 * @template Result
 * @param {string} module
 * @param {(engine: Engine) => Result} act
 */
export async function withEngine(module, act) {
  const engine = loaded.get(module) ?? (await loadEngine(module).catch(failedToLoad));
  return engine ? act(engine) : undefined;
}
