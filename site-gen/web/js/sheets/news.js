// What there is to say of a run that has just ended, with the best of it first.

import { medalsOf } from "../play/engines.js";
import { config, formatDay, language, say, today } from "../play/page.js";
import { streakOf } from "../save/standing.js";

/** @import { App, Outcome, Report, Rival } from "../play/types.js" */
/** @import { Placing } from "./rivals.js" */

/**
 * @param {App} app
 * @param {Report} report
 * @param {Rival} rival
 */
function raceLine({ format }, report, rival) {
  const margin = report.merit - rival.report.merit;
  if (margin && !(report.counts && rival.report.counts)) {
    return say(margin > 0 ? "won-outright" : "lost-outright", { name: rival.name });
  }
  return say(margin > 0 ? "won" : margin < 0 ? "lost" : "tied", {
    name: rival.name,
    gap: format(Math.abs(margin)),
  });
}

/**
 * @param {App} app
 * @param {Report} report
 */
function nextMedalLine(app, report) {
  const medals = medalsOf(app.round, report.result);
  const target = app.round.par?.targets[medals];
  if (target === undefined || !report.counts) return null;
  return say("next-medal", {
    medal: say(config.medals[medals]),
    gap: app.format(Math.abs(target - report.result)),
  });
}

/**
 * @param {App} app
 * @param {Outcome} outcome
 * @param {Placing[]} placings The friends' table, with this run in it.
 */
export function newsOf(app, { round, report, best, isBest }, placings) {
  const raced = round.rival ? [round.rival, ...(round.rival.others ?? [])] : [];
  /** @param {Rival} rival */
  const beats = (rival) => report.counts && report.merit > rival.report.merit;
  // A friend who wasn't raced is news only on the run that passes them.
  const passed = placings.filter(
    ({ isOwn, apart, rival }) =>
      !isOwn && !apart && !report.apart && !(best && best.merit > rival.report.merit),
  );
  const beaten = [...raced.filter((rival) => !rival.isOwnBest), ...passed.map(({ rival }) => rival)].filter(
    beats,
  );
  const names = [...new Set(beaten.map(({ name }) => name))];
  const medals = medalsOf(app.round, report.result);
  const medal = medals > 0 && say("headline-medal", { medal: say(config.medals[medals - 1]) });
  const isNewMedal = medals > (best?.medals ?? 0);
  const newBest = isBest && say("new-best");
  const win =
    names.length > 0 &&
    say("headline-won", { names: new Intl.ListFormat(language).format(names.slice(0, 3)) });
  const headline = win || (isNewMedal && medal) || newBest || medal || say(`ended-${report.ending}`);

  const ranked = placings.filter(({ rank }) => +rank);
  const own = ranked.find(({ isOwn }) => isOwn);
  const { streak } = streakOf(app.engine, config.game, today());
  const counted = report.counts && app.session.beganOn === round.day;
  const lines = [
    headline !== newBest && newBest,
    ...raced.map((rival) => raceLine(app, report, rival)),
    own && ranked.length > 1 && say("place", { rank: own.rank, count: ranked.length }),
    nextMedalLine(app, report),
    counted && app.isOvertaken() && say("counted-for", { date: formatDay(app.session.beganOn) }),
    counted && streak > 1 && say("streak-days", { days: streak }),
  ].filter((line) => typeof line === "string");
  return { headline, lines, isWorthPosting: !!(win || isNewMedal || (isBest && medal)) && !report.apart };
}
