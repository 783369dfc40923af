// What the save adds up to for this game: days played, the streak, and achievements.

import { config, today } from "../play/page.js";
import { readSave } from "./store.js";

/** @param {import("../play/types.js").Engine} engine */
export function standing(engine) {
  const save = readSave();
  const days = Object.entries(save.days).filter(([board]) => board.startsWith(`${config.game}/`));
  const numbers = Uint32Array.from(days, ([board]) => engine.dayNumber(board.slice(-10))).sort();
  /** @type {{ streak: number, longest: number, streakFeats: string[], allFeats: string[] }} */
  const { streakFeats, ...rest } = JSON.parse(engine.standing(numbers, engine.dayNumber(today())));
  return { ...rest, days: days.map(([, day]) => day), earned: [...Object.keys(save.feats), ...streakFeats] };
}
