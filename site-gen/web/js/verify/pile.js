// All that the visitor has given the page: pastes in the box, and files and long pastes beside it. Each stays
// a text of its own, since each may come from another app.

import { LIMIT, TooLarge, withPlainLines } from "../league/chat-file.js";
import { byId, word } from "./settings.js";

/** @import { NamedText } from "../league/chat-file.js" */

/** Laying out a longer text would stall the page, so it is held without entering the box. */
const LONGEST_SHOWN = 20_000;
/** Parts the pastes in the box. */
const DIVIDER = "\n———✂———\n";
const STORAGE_KEY = `site-gen verify ${location.pathname}`;

export const box = /** @type {HTMLTextAreaElement} */ (byId("text"));

/** @type {(NamedText & { pastesBefore: number })[]} */
let held = [];

const pastes = () => box.value.split(DIVIDER).filter((text) => text.trim());

/** The texts to rank. They are in the order given, since a run belongs to its first poster. */
export function pileTexts() {
  const pasted = pastes().map((text, index) => ({
    name: word("verify-paste", { number: index + 1 }),
    text,
    pastesBefore: index,
  }));
  return [...held, ...pasted].sort((a, b) => a.pastesBefore - b.pastesBefore);
}

export const heldNames = () => held.map(({ name }) => name);

/**
 * Adds the texts that aren't there already. Throws `TooLarge`, and adds none, if they don't fit.
 * @param {NamedText[]} texts
 */
export function hold(texts) {
  const known = new Set(held.map(({ text }) => text));
  const fresh = texts.filter(({ text }) => !known.has(text) && known.add(text));
  const all = [...held, ...fresh.map((text) => ({ ...text, pastesBefore: pastes().length }))];
  if (all.reduce((sum, { text }) => sum + text.length, 0) > LIMIT) throw new TooLarge();
  held = all;
}

/**
 * Puts `text` below the earlier pastes, or in their place if they are all selected. False if it is too long.
 * @param {string} text
 */
export function addToBox(text) {
  if (box.selectionEnd - box.selectionStart === box.value.length) box.value = "";
  if (box.value.length + text.length > LONGEST_SHOWN) return false;
  // A paste goes on from a name that was typed for it.
  const goesOn = !box.value.trim() || /: ?$/.test(box.value);
  box.value += (goesOn ? "" : DIVIDER) + withPlainLines(text);
  box.scrollTop = box.scrollHeight;
  return true;
}

export function clearPile() {
  held = [];
  box.value = "";
}

/** Keeps the pile for this tab's next load. False if the browser has no room for it. */
export function stowPile() {
  try {
    if (held.length || box.value) sessionStorage[STORAGE_KEY] = JSON.stringify({ held, typed: box.value });
    else sessionStorage.removeItem(STORAGE_KEY);
    return true;
  } catch {
    return false;
  }
}

export function restorePile() {
  try {
    const stowed = JSON.parse(sessionStorage[STORAGE_KEY] ?? "{}");
    sessionStorage.removeItem(STORAGE_KEY);
    held = stowed.held ?? [];
    // The box may have been filled before this script arrived.
    box.value ||= stowed.typed ?? "";
  } catch {
    // Where storage is blocked, nothing was stowed.
  }
}
