// Lists the files in a zip, with or without ZIP64. Only its directory and the files that are opened are read,
// however much media it holds. The offsets are those of PKWARE's APPNOTE.

const END_RECORD = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const ZIP64_EXTRA = 1;
/** Stands in a 32-bit field whose value is in a ZIP64 record. */
const IN_ZIP64 = 0xffffffff;
/** The end record, its longest comment, and the ZIP64 locator before it. */
const ZIP_TAIL = 22 + 0xffff + 20;

/**
 * A stretch of `blob`, read as little-endian numbers. Reading past its end throws.
 * @param {Blob} blob
 * @param {number} start
 * @param {number} length
 */
async function recordAt(blob, start, length) {
  const view = new DataView(await blob.slice(start, start + length).arrayBuffer());
  return {
    length: view.byteLength,
    u16: (/** @type {number} */ at) => view.getUint16(at, true),
    u32: (/** @type {number} */ at) => view.getUint32(at, true),
    u64: (/** @type {number} */ at) => Number(view.getBigUint64(at, true)),
    text: (/** @type {number} */ at, /** @type {number} */ length) =>
      new TextDecoder().decode(new Uint8Array(view.buffer, at, length)),
  };
}

/** @param {Blob} zip */
async function directoryOf(zip) {
  const tail = await recordAt(zip, Math.max(0, zip.size - ZIP_TAIL), ZIP_TAIL);
  let end = tail.length - 22;
  while (tail.u32(end) !== END_RECORD) end--;
  const locator = end - 20;
  if (locator < 0 || tail.u32(locator) !== ZIP64_LOCATOR)
    return recordAt(zip, tail.u32(end + 16), tail.u32(end + 12));
  const end64 = await recordAt(zip, tail.u64(locator + 8), 56);
  return recordAt(zip, end64.u64(48), end64.u64(40));
}

/**
 * Where a file is and how long it is packed. The values that didn't fit are in its ZIP64 extra field, in order.
 * @param {Awaited<ReturnType<typeof recordAt>>} directory
 * @param {number} entry
 */
function placeOf(directory, entry) {
  const fields = [24, 20, 42].map((offset) => directory.u32(entry + offset));
  if (fields.includes(IN_ZIP64)) {
    let extra = entry + 46 + directory.u16(entry + 28);
    while (directory.u16(extra) !== ZIP64_EXTRA) extra += 4 + directory.u16(extra + 2);
    for (let index = 0, at = extra + 4; index < fields.length; index++) {
      if (fields[index] !== IN_ZIP64) continue;
      fields[index] = directory.u64(at);
      at += 8;
    }
  }
  const [, packedSize, start] = fields;
  return { packedSize, start };
}

/**
 * Throws if the zip is damaged.
 * @param {Blob} zip
 */
export async function filesInZip(zip) {
  const directory = await directoryOf(zip);
  const { u16, text } = directory;
  const files = [];
  for (let at = 0; at < directory.length; at += 46 + u16(at + 28) + u16(at + 30) + u16(at + 32)) {
    const entry = at;
    async function open() {
      if (u16(entry + 8) & 1) throw new Error("the zip is encrypted");
      const { packedSize, start } = placeOf(directory, entry);
      const header = await recordAt(zip, start, 30);
      const from = start + 30 + header.u16(26) + header.u16(28);
      const stored = zip.slice(from, from + packedSize).stream();
      return u16(entry + 10) ? stored.pipeThrough(new DecompressionStream("deflate-raw")) : stored;
    }
    files.push({ name: text(at + 46, u16(at + 28)), open });
  }
  return files;
}
