// The text of a dropped file: a replay, or a chat export, which WhatsApp may have zipped.

/** Several times the longest chat that WhatsApp exports. */
export const LIMIT_MB = 32;
export const LIMIT = LIMIT_MB << 20;

/** A zip's closing record is within this many bytes of its end. */
const ZIP_TAIL = 22 + 0xffff;

/**
 * @param {Blob} blob
 * @param {number} start
 * @param {number} length
 */
const viewOf = async (blob, start, length) =>
  new DataView(await blob.slice(start, start + length).arrayBuffer());

/**
 * The largest `.txt` file in a zip. Only its directory and that file are read, however much media it holds.
 * @param {Blob} zip
 */
async function textInZip(zip) {
  const tail = await viewOf(zip, Math.max(0, zip.size - ZIP_TAIL), ZIP_TAIL);
  let end = tail.byteLength - 22;
  while (tail.getUint32(end, true) !== 0x06054b50) end--;
  const directory = await viewOf(zip, tail.getUint32(end + 16, true), tail.getUint32(end + 12, true));
  const short = (/** @type {number} */ at) => directory.getUint16(at, true);
  const long = (/** @type {number} */ at) => directory.getUint32(at, true);
  const texts = [];
  for (let at = 0; at < directory.byteLength; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    const name = new TextDecoder().decode(new Uint8Array(directory.buffer, at + 46, short(at + 28)));
    if (/\.txt$/i.test(name))
      texts.push({ isDeflated: short(at + 10), size: long(at + 20), start: long(at + 42) });
  }
  const [{ isDeflated, size, start }] = texts.sort((a, b) => b.size - a.size);
  const header = await viewOf(zip, start, 30);
  const from = start + 30 + header.getUint16(26, true) + header.getUint16(28, true);
  const stored = zip.slice(from, from + size).stream();
  return isDeflated ? stored.pipeThrough(new DecompressionStream("deflate-raw")) : stored;
}

/**
 * Null if the text is over the limit. Throws if the file can't be read.
 * @param {Blob} file
 */
export async function readChat(file) {
  const isZip = (await file.slice(0, 4).text()) === "PK\x03\x04";
  const reader = (isZip ? await textInZip(file) : file.stream()).getReader();
  const chunks = [];
  for (let size = 0, read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > LIMIT) return reader.cancel().then(() => null);
    chunks.push(read.value);
  }
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
  // Notepad's "Unicode" starts with a byte-order mark.
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]]).decode(bytes);
}
