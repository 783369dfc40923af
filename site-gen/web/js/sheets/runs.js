// What can be said about, and done with, any verified run.

import { engineOf } from "../play/engines.js";
import { config, formatClock, say } from "../play/page.js";
import { showGuarded } from "./spoilers.js";
import { view } from "./viewer.js";

/** @import { App, Engine, Report, Rival } from "../play/types.js" */

/**
 * @param {Engine} engine
 * @param {string} code One that is known to verify.
 * @param {string} name
 * @returns {Rival}
 */
export const rivalOf = (engine, code, name) => ({ report: JSON.parse(engine.inspect(code)), name });

/**
 * The par run of the present board, or of the one on which `run` was played, if it has one.
 * @param {App} app
 * @param {{ spec: string, board: string }} run
 */
export function parRival({ round }, run = round) {
  const engine = engineOf(run);
  const isLaidOut = run.spec === round.spec && run.board === round.board;
  /** @type {import("../play/types.js").Par | null} */
  const par = isLaidOut ? round.par : JSON.parse(engine.par(run.spec));
  return par && rivalOf(engine, par.code, say("par-bot"));
}

/**
 * @param {App} app
 * @param {Rival} rival
 */
export function race(app, rival) {
  app.visit(rival.report.spec, rival);
  app.play();
}

/**
 * Sends the ghost away, and starts the next run.
 * @param {App} app
 */
export function playAlone(app) {
  // Once they have sent away their own, it stays away.
  app.isAlone ||= app.round.rival?.isOwnBest;
  app.round.rival = null;
  app.play();
}

/**
 * Shows a run against `against`, or else against par.
 * @param {App} app
 * @param {Rival} shown
 * @param {Rival | null} against
 * @param {() => void} [returned]
 */
export async function watch(app, shown, against = null, returned) {
  if (shown.report.isPuzzle) return showGuarded(shown.report, () => view(app, shown, null, returned));
  const rival = against ?? parRival(app, shown.report);
  await view(app, shown, rival?.report.id === shown.report.id ? null : rival, returned);
}

/** @param {App} app */
export async function watchSolution(app) {
  const par = parRival(app);
  if (par) await watch(app, par);
}

/** @param {Report} report Gives whether everyone has its board: a daily's, or the event's on its page. */
export const isContested = ({ day, spec }) => !!day || spec === config.event?.spec;

/** @param {Report} report */
export const extentOf = ({ extent, timeMs }) => say("extent", { extent, time: formatClock(timeMs) });
