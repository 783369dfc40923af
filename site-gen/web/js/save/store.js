// The save in this browser. Each change reads it afresh, so two tabs never undo each other.

import { config } from "../play/page.js";

/** @typedef {import("../play/types.js").Save} Save */

export const VERSION = 1;
/** The site's path is in the key, so that two sites on one origin stay apart. */
export const KEY = `site-gen:${config.root}`;

/** @returns {Save} */
export const emptySave = () => ({
  version: VERSION,
  boards: {},
  days: {},
  feats: {},
  facts: { round: 0, seen: [] },
  settings: {},
});

/**
 * Why progress isn't being kept, if it isn't.
 * @type {"" | "denied" | "full" | "corrupt" | "newer"}
 */
export let trouble = "";
let save = emptySave();
/** @type {string | null} */
let stored = null;

/**
 * Throws unless `text` is a whole save; a `RangeError` means that it is from a newer version.
 * @param {string} text
 * @returns {Save}
 */
export function parseSave(text) {
  const read = JSON.parse(text);
  if (read.version > VERSION) throw new RangeError();
  const [boards, days, feats, settings] = [read.boards, read.days, read.feats, read.settings].map(
    Object.values,
  );
  const runs = [...boards.flatMap((top) => top.slice()), ...days.map((day) => day.best), ...feats];
  const whole =
    read.version === VERSION &&
    runs.every((run) => run.code.trim && run.on.trim && run.id.trim && run.merit >= 0) &&
    days.every((day) => Number.isInteger(day.attempts)) &&
    [read.facts.seen, ...boards, ...settings].every(Array.isArray) &&
    read.facts.round >= 0;
  if (!whole) throw new TypeError();
  return read;
}

/** While there is trouble, the save lives in memory and what is stored is left alone. */
export function readSave() {
  if (trouble) return save;
  try {
    const text = localStorage.getItem(KEY);
    if (text !== stored) save = text === null ? emptySave() : parseSave(text);
    stored = text;
  } catch (error) {
    trouble = error instanceof DOMException ? "denied" : error instanceof RangeError ? "newer" : "corrupt";
  }
  return save;
}

/** @param {(save: Save) => Save} change */
export function changeSave(change) {
  save = change(readSave());
  try {
    if (!trouble) localStorage.setItem(KEY, JSON.stringify(save));
  } catch {
    trouble = "full";
  }
  dispatchEvent(new Event("sg:saved"));
}

/** @param {string} name */
export const setting = (name) => readSave().settings[name]?.[1];
