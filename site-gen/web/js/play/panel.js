// What stands around the board: its title, the medal targets, the player's standing and the countdown.

import { DAY_MS, streakOf, triesOn } from "../save/standing.js";
import { row, setting, trouble } from "../save/store.js";
import { medalsOf } from "./engines.js";
import {
  config,
  failedToLoad,
  formatClock,
  formatDay,
  html,
  language,
  part,
  say,
  today,
  write,
} from "./page.js";

/** @import { App } from "./types.js" */

/**
 * @param {App} app
 * @param {string} spec
 */
export async function titleOf(app, spec) {
  const day = spec.slice("daily/".length);
  const number = app.engine.dayNumber(day);
  if (number > config.dayZero)
    return say("daily-title", { number: number - config.dayZero, date: formatDay(day) });
  if (number) return formatDay(day);
  return spec === config.event?.spec ? config.event.title : (await app.game.menus()).title(spec, app);
}

/** @param {App} app */
export function showPanel(app) {
  const { round, session } = app;
  const isToday = round.day === today();
  const best = row("boards", round.board)?.[0];
  titleOf(app, round.typed).then(
    (title) => app.round === round && session.phase !== "watching" && write(part("title"), title),
    failedToLoad,
  );
  write(part("best"), best ? app.format(best.result) : "–");
  write(part("attempts"), `${triesOn(round.board)}`);
  write(part("streak"), `${streakOf(app.engine, config.game, today()).streak}`);
  const isPast = !!round.day && round.day < today();
  part("past").hidden = !isPast || app.isOvertaken();
  part("about").hidden = !(isPast || (config.daily && !round.day));
  part("game").toggleAttribute("data-today", isToday);
  part("medals").hidden = !round.par;
  part("medals")
    .querySelectorAll("b")
    .forEach((target, index) => {
      write(target, app.format(round.par?.targets[index] ?? 0));
    });
  showMedals(app, best?.result, session.isActive());
  write(part("trouble"), trouble() && say(`not-saving-${trouble()}`));
}

/**
 * Gives the whole screen to the board and its pad, or to a replay. Otherwise it brings play into view.
 * The pad stays after a crash, so that no link takes its place under a thumb.
 * @param {App} app
 */
export function showLayout({ game, session }) {
  const { phase, isActive } = session;
  const hasPad = setting("pad") === true || (game.needsPad && matchMedia("(pointer: coarse)").matches);
  const isPadShown = hasPad && (isActive() || (phase === "over" && !!part("game").dataset.full));
  const full = phase === "watching" ? "viewer" : isPadShown && "pad";
  if (full) part("game").dataset.full = full;
  else delete part("game").dataset.full;
  html.toggleAttribute("data-steering", isActive());
  html.toggleAttribute("data-playing", isActive() || phase === "paused");
  // A frame that hasn't been played in must not scroll the page that holds it.
  if (!html.hasAttribute("data-playing") || html.hasAttribute("data-asleep")) return;
  for (const name of ["board", "head"]) part(name).scrollIntoView({ block: "nearest" });
}

/**
 * Marks the medals that the best run so far, or `result`, has earned.
 * @param {App} app
 * @param {number | undefined} result
 */
export function showMedals({ round }, result, keep = false) {
  const count = result === undefined ? 0 : medalsOf(round, result);
  [...part("medals").children].forEach((medal, index) => {
    if (index < count || !keep) medal.toggleAttribute("data-earned", index < count);
  });
}

/**
 * Counts down to the next daily, or to the one that is waiting, and gives that moment in local time.
 * @param {App} app
 */
export function dailyCountdown({ round }) {
  const waiting = round.day && round.day > today() ? round.day : "";
  const opens = waiting ? Date.parse(waiting) : Date.parse(today()) + DAY_MS;
  const time = new Date(opens).toLocaleTimeString(language, { hour: "numeric", minute: "2-digit" });
  return say(waiting ? "opens-in" : "next-daily", {
    left: formatClock(opens - Date.now(), true),
    time,
  });
}

/** @param {App} app */
export function showCountdown(app) {
  for (const clock of document.querySelectorAll("[data-countdown]")) write(clock, app.countdown());
}
