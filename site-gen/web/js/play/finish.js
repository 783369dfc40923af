// The moment a run ends. It is saved, and gets a result, whatever has become of the network.

import { achievements, saveOfRun } from "../save/standing.js";
import { addToSave, row } from "../save/store.js";
import { engineOf } from "./engines.js";
import { config, failedToLoad, part, say, today, wait, write } from "./page.js";
import { ignoreLateTaps } from "./settling.js";

/** @import { App, Outcome, Report } from "./types.js" */

/** Long enough to see what happened. */
const RESULT_DELAY_MS = 650;
/** How much longer the full result may take to arrive before the plain one stands in. */
const SHEETS_PATIENCE_MS = 1500;

/**
 * @param {App} app
 * @param {string} code
 */
export async function endRun(app, code) {
  const { round, session } = app;
  const engine = engineOf(round);
  /** @type {Report & { feats: string[] }} */
  const report = JSON.parse(engine.appraise(code));
  const best = row("boards", report.board)?.[0];
  const before = achievements(app.engine, config.game, today());
  addToSave(saveOfRun(engine, report, round.par, session.beganOn, session.conduct.attempt));
  app.link = app.linkTo(report);
  app.ended?.(report);
  ignoreLateTaps(RESULT_DELAY_MS);

  await wait(RESULT_DELAY_MS);
  /** @type {Outcome} */
  const outcome = { round, report, before, best, isBest: !!best && report.merit > best.merit };
  const shown = app.loadEnding(app).then((ending) => ending?.finish(app, outcome));
  await Promise.race([shown.catch(failedToLoad), wait(SHEETS_PATIENCE_MS)]);
  if (app.round === round && session.phase === "over" && !part("result")) showPlainResult(app, report);
}

/**
 * @param {App} app
 * @param {Report} report
 */
function showPlainResult(app, report) {
  const { round, session } = app;
  document.body.append(/** @type {HTMLTemplateElement} */ (part("plain")).content.cloneNode(true));
  const sheet = /** @type {HTMLDialogElement} */ (part("result"));
  const [title, result, link, again, share] = /** @type {HTMLCollectionOf<HTMLInputElement>} */ (
    sheet.children
  );
  write(title, say(`ended-${report.ending}`));
  write(result, say("result", { result: app.format(report.result) }));
  link.value = app.link;
  // The link is left selected, for a browser that can do neither.
  share.onclick = () => {
    link.select();
    (navigator.share?.({ url: app.link }) ?? navigator.clipboard?.writeText(app.link))?.catch(() => {});
  };
  again.onclick = () => app.play();
  sheet.onclose = () => {
    sheet.remove();
    if (app.round === round && session.phase === "over") session.enter("idle");
  };
  sheet.showModal();
  ignoreLateTaps();
}
