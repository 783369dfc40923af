// Moving a save between browsers. An import trusts only the codes: it verifies each, and works out
// scores, medals and achievements again.

import { loadEngine } from "../play/engines.js";
import { addToSave, merge, saveOfRun } from "./merge.js";
import { emptySave, parseSave } from "./store.js";

/** @import { Engine, Par, Save } from "../play/types.js" */

/** Far above what a browser will store. */
export const MAX_IMPORT_CHARS = 20_000_000;
/** How long an import works before it lets the page draw. */
const SLICE_MS = 30;

/**
 * Merges an exported save into this browser's. Throws as `parseSave` does, having changed nothing.
 * @param {Engine} own
 * @param {string} text
 * @returns {Promise<{ verified: number, skipped: number }>}
 */
export async function importSave(own, text) {
  const { boards, days, feats, facts, settings } = parseSave(text.trim());
  const runs = [
    ...Object.values(boards).flat(),
    ...Object.values(days).map((day) => day.best),
    ...Object.values(feats),
  ];
  const distinct = new Map(runs.map((run) => [`${run.on} ${run.code}`, run]));
  /** @type {Save[]} */
  const saves = [{ ...emptySave(), facts, settings }];
  /** @type {Map<string, Par | null>} */
  const pars = new Map();
  /** @type {Record<string, Engine>} */
  const engines = {};
  let sliceStart = performance.now();
  for (const { code, on } of distinct.values()) {
    const game = own.gameOf(code);
    if (!game || !own.dayNumber(on)) continue;
    engines[game] ??= await loadEngine(game);
    const report = JSON.parse(engines[game].inspect(code));
    if (!report.verified) continue;
    if (!pars.has(report.board)) pars.set(report.board, JSON.parse(engines[game].par(report.spec)));
    saves.push(
      saveOfRun(engines[game], report, pars.get(report.board) ?? null, on, days[report.board]?.attempts ?? 1),
    );
    if (performance.now() - sliceStart > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
  }
  addToSave(merge(saves));
  return { verified: saves.length - 1, skipped: distinct.size + 1 - saves.length };
}
