// What this device keeps of mazes: the player's drafts, and the names of those that were played or received.
// Snake's menus read it too.

import { note, setNote } from "../../web/js/save/store.js";

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} name
 * @property {string} sketch Its rows, with slashes between them.
 * @property {[across: boolean, down: boolean]} mirrors
 */

/** The oldest name gives way after so many. */
const MOST_NAMES = 100;
export const MAZE = "maze/";

/** @type {Map<string, unknown[]>} What storage has refused, which then lasts as long as the page. */
const unstored = new Map();

/** @type {(key: string) => any[]} */
const read = (key) => unstored.get(key) ?? [note(key) ?? []].flat();

/** @type {(key: string, list: unknown[]) => boolean} */
function store(key, list) {
  const isStored = setNote(key, list);
  if (isStored) unstored.delete(key);
  else unstored.set(key, list);
  return isStored;
}

/** @type {() => Draft[]} The latest first. They are read anew each time, since another tab may have drawn. */
export const drafts = () => read("mazes").filter((draft) => draft?.sketch);

/** @param {Draft} draft */
const besides = ({ id }) => drafts().filter((other) => other.id !== id);

/** @param {Draft} draft Returns whether it will outlast the page. */
export const keepDraft = (draft) => store("mazes", [draft, ...besides(draft)]);

/** @param {Draft} draft */
export const dropDraft = (draft) => store("mazes", besides(draft));

/** @param {string} spec */
export const draftOf = (spec) => drafts().find(({ sketch }) => MAZE + sketch === spec);

/** @type {(spec: string) => string} The player's own name for a maze comes before any that a link gave. */
export const nameOf = (spec) =>
  draftOf(spec)?.name || (read("maze names").find((named) => named?.spec === spec)?.name ?? "");

/** @type {(spec: string, name: string) => void} */
export function learnName(spec, name) {
  if (!name || !spec.startsWith(MAZE)) return;
  const others = read("maze names").filter((named) => named?.spec !== spec);
  store("maze names", [{ spec, name }, ...others].slice(0, MOST_NAMES));
}
