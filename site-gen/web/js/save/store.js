// The save in this browser. A page knows only the rows that it has asked for, so a lifetime of runs
// doesn't slow it. What it adds is noted in localStorage at once, and struck out when the database has it.

import { readRows, writeRows } from "./database.js";
import { attempt, localKeys, readLocal } from "./local.js";
import { mergeInto, rowsOf } from "./merge.js";

/** @import { Rows, Save, Tables } from "./types.js" */

export const PREFIX = "site-gen:";
/** A save of version 1 stays where an old tab reads it, unless it is so long that it slows each start. */
const LONGEST_LEFT = 250_000;
/** What every page needs. */
const BASICS = ["settings:", "feats:", "facts:", "tally:", "aliases:", "removed:"];
/** The notes of two tabs must not meet. */
const JOURNAL = `unsaved ${Math.random()}`;

/** It holds the site's path, so that two sites on one origin stay apart. */
export let saveName = "";
/** @type {Rows} */
export const known = new Map();
/** @type {Rows} What this page has added, and the database has yet to confirm. */
export const unsaved = new Map();
/** @type {string[]} The boards on which this page has helped, which hold even where storage is denied. */
export const helpedHere = [];
/** Why the database can't be used, if it can't. */
let failure = "";
let isJournalKept = true;
let isUnreadable = false;
/** @type {BroadcastChannel | undefined} A frame that is denied storage may be denied this too. */
let tabs;

/** What is wrong, if anything: `denied`, `full`, `newer`, `waiting` or `corrupt`. */
export const trouble = () =>
  failure ? (isJournalKept ? "waiting" : failure) : isUnreadable ? "corrupt" : "";

/** @param {DOMException} [error] */
function fail(error) {
  failure = { QuotaExceededError: "full", VersionError: "newer" }[error?.name ?? ""] ?? "denied";
  keepJournal();
  learn();
}

/** @param {Rows} [rows] */
function learn(rows) {
  if (rows) mergeInto(known, rows);
  dispatchEvent(new Event("sg:saved"));
}

/**
 * Notes something for this device alone, or with no value forgets it. Returns whether it could.
 * @param {string} name
 * @param {unknown} [value]
 */
export const setNote = (name, value) =>
  !!attempt(() => {
    if (value) localStorage.setItem(`${saveName} ${name}`, JSON.stringify(value));
    else localStorage.removeItem(`${saveName} ${name}`);
    return true;
  });

/** @param {string} name */
export const note = (name) => attempt(() => JSON.parse(localStorage.getItem(`${saveName} ${name}`) ?? ""));

function keepJournal() {
  isJournalKept = setNote(JOURNAL, unsaved.size && [...unsaved]);
}

/** Merges in what an old tab, or a page that was closed too soon, has left. It is safe to cut short. */
function absorb() {
  const parts = readLocal(saveName);
  isUnreadable = parts.some((part) => part.key === saveName && !part.rows);
  for (const { key, text, rows } of parts) {
    if (!rows) continue;
    mergeInto(known, rows);
    writeRows(saveName, rows).then(() => {
      const isSpent = key !== saveName || text.length > LONGEST_LEFT;
      if (isSpent && localStorage.getItem(key) === text) localStorage.removeItem(key);
    }, fail);
  }
  learn();
}

/** @param {string[]} prefixes Comes to know the rows whose keys start with these. */
export const recall = (...prefixes) => readRows(saveName, prefixes).then(learn, fail);

/** @param {string} root The site's path. */
export function openSave(root) {
  saveName = PREFIX + root;
  tabs = attempt(() => new BroadcastChannel(saveName));
  tabs?.addEventListener("message", (event) => learn(event.data));
  addEventListener("storage", (event) => event.key === saveName && absorb());
  addEventListener("pageshow", async ({ persisted }) => {
    if (!persisted) return;
    // While the page was frozen it heard of no changes, and its own writes may have been called off.
    await recall(...BASICS, ...known.keys());
    absorb();
    addRows(new Map());
  });
  // Asked for first, so that it doesn't wait behind a long migration.
  const opened = recall(...BASICS);
  absorb();
  return opened;
}

/** @param {Rows} rows Known at once. Settles when they are stored, or `trouble` says why not. */
export async function addRows(rows) {
  mergeInto(unsaved, rows);
  keepJournal();
  const batch = new Map(unsaved);
  const written = writeRows(saveName, batch);
  learn(rows);
  tabs?.postMessage(rows);
  await written.then(() => {
    for (const [key, value] of batch) if (unsaved.get(key) === value) unsaved.delete(key);
    if (failure) recall(...BASICS);
    failure = "";
    keepJournal();
    learn();
  }, fail);
}

/** @param {Partial<Save>} addition */
export const addToSave = (addition) => addRows(rowsOf(addition));

/** @type {<Table extends keyof Tables>(table: Table, name?: string) => Tables[Table] | undefined} */
export const row = (table, name = "") => known.get(`${table}:${name}`);

/**
 * The names of the rows of `table` that are known.
 * @param {keyof Tables} table
 */
export const namesIn = (table) =>
  [...known.keys()].filter((key) => key.startsWith(`${table}:`)).map((key) => key.slice(table.length + 1));

/** @param {string} name */
export const setting = (name) => row("settings", name)?.[1];

/**
 * @param {string} name
 * @param {string | boolean} value
 */
export function choose(name, value) {
  // A choice must win over the last one even if the clock has since been put back.
  const chosenAt = Math.max(Date.now(), (row("settings", name)?.[0] ?? 0) + 1);
  addToSave({ settings: { [name]: [chosenAt, value] } });
}

/** The names of the saves that this origin holds for other paths. */
export async function otherSaves() {
  if (trouble() === "denied") return [];
  const databases = (await attempt(() => indexedDB.databases().catch(() => []))) ?? [];
  const names = [...localKeys(), ...databases.map((database) => `${database.name}`)];
  return [...new Set(names)].filter(
    (name) => name.startsWith(PREFIX) && name.endsWith("/") && name !== saveName,
  );
}
