// What happens around a run that the first screen can do without: effects, saving it, and its result.

import { dealFact } from "../save/facts.js";
import { addToSave, saveOfRun } from "../save/merge.js";
import { standing } from "../save/standing.js";
import { readSave } from "../save/store.js";
import { showResult } from "../sheets/result.js";
import { createEffects } from "./effects.js";
import { loadData } from "./page.js";

/** @import { App, Report, Round } from "./types.js" */

/** Long enough to see what happened, and for a thumb that was still swiping to stop. */
const SHEET_DELAY_MS = 650;

const facts = loadData("facts");
const skins = loadData("skins");

/** @param {App} app */
export function prepare(app) {
  app.celebrate ??= createEffects(app);
}

/**
 * @param {App} app
 * @param {Round} round
 * @param {string} code
 * @param {string} on The UTC date on which the run began.
 */
export async function finish(app, round, code, on) {
  const { engine } = app.game;
  /** @type {Report} */
  const report = JSON.parse(engine.inspect(code));
  const { boards, days } = readSave();
  const [best] = boards[report.board] ?? [];
  const earnedBefore = standing(engine).earned;
  addToSave(saveOfRun(engine, report, round.par, on, (days[report.board]?.attempts ?? 0) + 1));

  const [deck, wardrobe] = await Promise.all([
    facts,
    skins,
    new Promise((resolve) => setTimeout(resolve, SHEET_DELAY_MS)),
  ]);
  if (app.round !== round || app.session.phase !== "over") return;
  const isBest = !!best && report.merit > best.merit;
  await showResult(app, { report, isBest, earnedBefore, skins: wardrobe, fact: dealFact(deck) });
}
