// Loads any game's engine, for pages and sheets that deal with more than one game.

/**
 * @param {string} game
 * @returns {Promise<import("./types.js").Engine>}
 */
export async function loadEngine(game) {
  const engine = await import(`../../wasm/${game}.js`);
  await engine.default({ module_or_path: new URL(`../../wasm/${game}.wasm`, import.meta.url) });
  return engine;
}
