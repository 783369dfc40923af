// The texts in a dropped file: a chat export, a form's answers or a replay, or a zip of them.

import { isTextFile } from "../../wasm/verify.js";
import { filesInZip } from "./zip.js";

/** @typedef {{ name: string, text: string }} NamedText */

/** Several times the longest chat that WhatsApp exports. It limits all the texts together. */
const LIMIT_MB = 32;
export const LIMIT = LIMIT_MB << 20;

export class TooLarge extends Error {}

/**
 * What to tell the visitor of an error from here.
 * @param {unknown} error
 * @param {(key: string, values: Record<string, number>) => string} word
 */
export const complaintOf = (error, word) =>
  word(error instanceof TooLarge ? "verify-too-large" : "verify-unreadable", { limit: LIMIT_MB });

/** @param {File} file */
export const isMedia = (file) => /^(image|audio|video)\//.test(file.type);

/** @param {string} text */
export const withPlainLines = (text) => text.replace(/\r\n?/g, "\n");

/**
 * Throws if the file can't be read, and `TooLarge` as soon as its text is over the limit.
 * @param {File} file
 * @param {() => Promise<unknown>} [loadLeague] For a page that may lack the league's engine, which only a zip needs.
 * @returns {Promise<NamedText[]>}
 */
export async function readChat(file, loadLeague) {
  const texts = [];
  let room = LIMIT;
  for (const { name, open } of await partsOf(file, loadLeague)) {
    const bytes = await bytesOf(await open(), room);
    room -= bytes.length;
    // Notepad's "Unicode" starts with a byte-order mark.
    const text = new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]]).decode(bytes);
    texts.push({ name, text: withPlainLines(text) });
  }
  return texts;
}

/**
 * @param {File} file
 * @param {() => Promise<unknown>} [loadLeague]
 */
async function partsOf(file, loadLeague) {
  const isZip = (await file.slice(0, 4).text()) === "PK\x03\x04";
  if (!isZip) return [{ name: file.name, open: async () => file.stream() }];
  await loadLeague?.();
  const parts = (await filesInZip(file)).filter(({ name }) => isTextFile(name));
  if (!parts.length) throw new Error("the zip holds no text");
  return parts;
}

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {number} room
 */
async function bytesOf(stream, room) {
  const reader = stream.getReader();
  const chunks = [];
  for (let size = 0, read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > room) {
      await reader.cancel();
      throw new TooLarge();
    }
    chunks.push(read.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
