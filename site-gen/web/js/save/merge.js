// Every change to a save is a merge with another save. Merging is a union with a total order for ties,
// so doing it twice, or in another order, gives the same bytes.

import { MEDALS } from "../play/page.js";
import { changeSave, emptySave, readSave } from "./store.js";

/** @import { Engine, Entry, Par, Report, Save } from "../play/types.js" */

const TOP = 10;

/** @type {<T>(a: T, b: T) => number} */
const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
/** @type {(a: Entry, b: Entry) => number} */
const earlier = (a, b) => compare(a.on, b.on) || compare(a.id, b.id) || compare(a.code, b.code);
/** @type {(a: Entry, b: Entry) => number} */
const better = (a, b) => b.merit - a.merit || earlier(a, b);

/**
 * @template T
 * @param {Record<string, T>[]} tables
 * @param {(values: T[]) => T} join Given all the values that one key has.
 * @returns {Record<string, T>}
 */
function union(tables, join) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const [key, value] of tables.flatMap(Object.entries)) {
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return Object.fromEntries(
    [...groups].sort(([a], [b]) => compare(a, b)).map(([key, all]) => [key, join(all)]),
  );
}

/**
 * @param {Save[]} saves
 * @returns {Save}
 */
export function merge(saves) {
  /** @type {<K extends keyof Save>(key: K) => Save[K][]} */
  const all = (key) => saves.map((save) => save[key]);
  const round = all("facts").reduce((latest, facts) => Math.max(latest, facts.round), 0);
  const seen = all("facts").flatMap((facts) => (facts.round === round ? facts.seen : []));
  return {
    ...emptySave(),
    boards: union(all("boards"), (tops) => {
      const ids = new Set();
      const runs = tops.flat().sort(better);
      return runs.filter((run) => !ids.has(run.id) && ids.add(run.id)).slice(0, TOP);
    }),
    days: union(all("days"), (days) => ({
      best: days.map((day) => day.best).sort(better)[0],
      attempts: Math.max(...days.map((day) => day.attempts)),
    })),
    feats: union(all("feats"), (runs) => runs.sort(earlier)[0]),
    facts: { round, seen: [...new Set(seen)].sort() },
    settings: union(
      all("settings"),
      (choices) => choices.sort((a, b) => b[0] - a[0] || compare(`${a[1]}`, `${b[1]}`))[0],
    ),
  };
}

/** @param {Partial<Save>} addition */
export const addToSave = (addition) => changeSave((save) => merge([save, { ...emptySave(), ...addition }]));

/**
 * @param {string} name
 * @param {string | boolean} value
 */
export function choose(name, value) {
  // A choice must win over the last one even if the clock has since been put back.
  const chosenAt = Math.max(Date.now(), (readSave().settings[name]?.[0] ?? 0) + 1);
  addToSave({ settings: { [name]: [chosenAt, value] } });
}

/**
 * The save that holds one verified run and all that it earned.
 * @param {Engine} engine
 * @param {Report} report
 * @param {Par | null} par
 * @param {string} on The UTC date on which the run began. A daily counts for the streak only on its own.
 * @param {number} attempts
 * @returns {Save}
 */
export function saveOfRun(engine, { code, id, result, merit, board, day, counts }, par, on, attempts) {
  const medals = par ? engine.medals(result, ...par.targets) : 0;
  const entry = { code, on, id, result, merit, medals };
  const earned = [...JSON.parse(engine.feats(code)).feats, ...MEDALS.slice(0, day ? medals : 0)];
  return {
    ...emptySave(),
    boards: { [board]: [entry] },
    days: counts && day === on ? { [board]: { best: entry, attempts } } : {},
    feats: Object.fromEntries(earned.map((name) => [name, entry])),
  };
}
