// What stands around the board: its title, the medal targets, the player's standing and the countdown.

import { standing } from "../save/standing.js";
import { readSave, setting, trouble } from "../save/store.js";
import { config, DAY_MS, formatClock, formatDay, language, notify, part, say, today, write } from "./page.js";

/** @import { App } from "./types.js" */

/**
 * @param {App} app
 * @param {string} spec
 */
export async function titleOf(app, spec) {
  const day = spec.slice("daily/".length);
  const number = app.game.engine.dayNumber(day);
  if (number) return say("daily-title", { number, date: formatDay(day) });
  return (await app.game.menus()).title(spec, app);
}

/** @param {App} app */
export function showPanel(app) {
  const { round, game } = app;
  const save = readSave();
  const isToday = round.day === today();
  const best = save.boards[round.board]?.[0];
  titleOf(app, round.spec).then((title) => app.round === round && write(part("title"), title));
  write(part("best"), best ? game.format(best.result) : "–");
  write(part("attempts"), `${save.days[round.board]?.attempts ?? 0}`);
  write(part("streak"), `${standing(game.engine).streak}`);
  const isPast = !!round.day && round.day < today();
  part("past").hidden = !isPast;
  part("about").hidden = !(isPast || (config.daily && !round.day));
  part("game").toggleAttribute("data-today", isToday);
  part("game").toggleAttribute("data-pad", setting("pad") === true);
  part("medals").hidden = !round.par;
  part("medals")
    .querySelectorAll("b")
    .forEach((target, index) => {
      write(target, game.format(round.par?.targets[index] ?? 0));
    });
  showMedals(app, best?.result);
  if (trouble) notify(say(`not-saving-${trouble}`));
}

/**
 * Marks the medals that the best run so far, or `result`, has earned.
 * @param {App} app
 * @param {number | undefined} result
 */
export function showMedals({ game, round }, result, keep = false) {
  const count = round.par && result !== undefined ? game.engine.medals(result, ...round.par.targets) : 0;
  [...part("medals").children].forEach((medal, index) => {
    if (index < count || !keep) medal.toggleAttribute("data-earned", index < count);
  });
}

/**
 * Counts down to the next daily, or to the one that is waiting, and gives that moment in local time.
 * @param {App} app
 */
export function showCountdown({ round }) {
  const waiting = round.day && round.day > today() ? round.day : "";
  const opens = waiting ? Date.parse(waiting) : Date.parse(today()) + DAY_MS;
  const time = new Date(opens).toLocaleTimeString(language, { hour: "numeric", minute: "2-digit" });
  const text = say(waiting ? "opens-in" : "next-daily", { left: formatClock(opens - Date.now()), time });
  for (const clock of document.querySelectorAll("[data-countdown]")) write(clock, text);
}
