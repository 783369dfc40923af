// Remembers the boards on which a hint was taken or a solution seen, since that helps every later run too.

import { helpedHere, note, setNote } from "../save/store.js";

const MOST_KEPT = 200;

/** @type {() => string[]} The latest first. */
const boards = () => [...new Set([...helpedHere, ...(note("helped") ?? [])])];

/** @param {string} board */
export const wasHelped = (board) => boards().includes(board);

/** @param {string} board */
export function markHelped(board) {
  helpedHere.unshift(board);
  setNote("helped", boards().slice(0, MOST_KEPT));
}
