// The passage of a page that answers a query. It is read from the page itself, so the index holds no text.

import { APOSTROPHES, fold, isUnspaced, LETTER, runsOf, UNSPACED, wordsOf } from "./search-words.js";

/** @typedef {import("./search-terms.js").Term} Term */
/** @typedef {{ start: number, end: number, term: Term }} Match */
/** @typedef {string[]} Marked A text in pieces, of which every second one is a match. */

/** In characters: a passage, and how much of it may come before the first match. */
const LENGTH = 180;
const LEAD = 50;
const MOST_BYTES = 200_000;
const BLOCKS = "p, li, dd, dt, tr, pre, h2, h3, h4, h5, h6, figcaption, summary, div";
const NOT_CONTENT =
  "h1, nav, script, style, noscript, dt, cite, .eyebrow, .sources, .note, .footnote-reference";

/** As a word is written, with whatever folding takes out of it. */
const WRITTEN = `${LETTER}+(?:['${APOSTROPHES}\\p{Cf}]+${LETTER}+)*(?:\\+\\+|#)?`;
/** A word, or one character of a script without spaces. Half-width kana have their marks after them. */
const PIECE = new RegExp(`[\\uff66-\\uff9d][\\uff9e\\uff9f]?|${UNSPACED}[\\u3099\\u309a]?|${WRITTEN}`, "gu");

/** @type {Map<string, { folded: string, words: import("./search-words.js").Word[] }>} */
const readings = new Map();

/**
 * A long page has few different words, so each is worked out once.
 * @param {string} written
 */
function reading(written) {
  const known = readings.get(written) ?? { folded: fold(written), words: runsOf(written).flatMap(wordsOf) };
  readings.set(written, known);
  return known;
}

/**
 * Where `terms` are answered in `text`, in order.
 * @param {string} text
 * @param {Term[]} terms
 * @returns {Match[]}
 */
function matchesIn(text, terms) {
  const pieces = [...text.matchAll(PIECE)].map(({ 0: written, index }) => ({
    ...reading(written),
    start: index,
    end: index + written.length,
  }));
  return pieces.flatMap(({ folded, words, start, end }, at) => {
    if (!isUnspaced(folded)) {
      return terms
        .filter((term) => words.some((word) => term.worth(word)))
        .map((term) => ({ start, end, term }));
    }
    return terms.flatMap((term) => {
      let [read, last] = [folded, at];
      while (read.length < term.bare.length && pieces[last + 1]?.start === pieces[last].end) {
        read += pieces[++last].folded;
      }
      return read.startsWith(term.bare) ? [{ start, end: pieces[last].end, term }] : [];
    });
  });
}

/**
 * @param {string} text
 * @param {Term[]} terms
 * @returns {Marked}
 */
export function marked(text, terms) {
  const edges = [0];
  for (const { start, end } of matchesIn(text, terms)) {
    const last = edges.length - 1;
    if (last > 0 && start <= edges[last]) edges[last] = Math.max(edges[last], end);
    else edges.push(start, end);
  }
  return edges.map((edge, at) => text.slice(edge, edges[at + 1]));
}

/**
 * Those of `terms` that `text` doesn't answer.
 * @param {string} text
 * @param {Term[]} terms
 */
export function missingFrom(text, terms) {
  const matches = matchesIn(text, terms);
  return terms.filter((term) => !matches.some((match) => match.term === term));
}

/** @param {string} url */
async function startOf(url) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  let html = "";
  for (let room = MOST_BYTES; room > 0;) {
    const { value } = await reader.read();
    if (!value) return html;
    html += decoder.decode(value.subarray(0, room), { stream: true });
    room -= value.length;
  }
  await reader.cancel();
  return html;
}

/**
 * The text of each paragraph, item and so on of a page's content.
 * @param {string} html
 */
function blocksOf(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const main = page.querySelector("#sg-main") ?? page.querySelector("main") ?? page.body;
  for (const term of main.querySelectorAll("dt")) term.nextElementSibling?.prepend(`${term.textContent} · `);
  for (const element of main.querySelectorAll(NOT_CONTENT)) element.remove();
  for (const element of main.querySelectorAll("br, td, th")) element.after(" ");
  // The parser leaves no NUL in a text.
  for (const element of main.querySelectorAll(BLOCKS)) {
    element.before("\0");
    element.after("\0");
  }
  return (main.textContent ?? "").split("\0").map((block) => block.replace(/\s+/g, " ").trim());
}

/** @type {Map<string, Promise<string[]>>} */
const pagesRead = new Map();

/**
 * The part of `block` around `start`, cut between words where there are spaces.
 * @param {string} block
 * @param {number} start
 */
function around(block, start) {
  const earliest = Math.max(Math.min(start - LEAD, block.length - LENGTH), 0);
  const from = earliest && earliest + block.slice(earliest, start).indexOf(" ") + 1;
  const limit = from + LENGTH;
  const space = block.lastIndexOf(" ", limit);
  const to = limit < block.length && space > limit - LEAD ? space : limit;
  // A cut may have halved a character that takes two code units.
  const text = block.slice(from, to).replace(/\p{Cs}/gu, "");
  return `${from ? "…" : ""}${text}${to < block.length ? "…" : ""}`;
}

/**
 * The first passage with most of `terms`, or nothing if there is none.
 * @param {string[]} blocks
 * @param {Term[]} terms
 * @param {Term[]} unseen Those that count most, since the result doesn't show them yet.
 */
function bestPassage(blocks, terms, unseen) {
  let best = { score: 0, text: "" };
  for (const block of blocks) {
    const matches = matchesIn(block, terms);
    for (const [at, { start }] of matches.entries()) {
      const inReach = matches.slice(at, at + LENGTH).filter(({ end }) => end <= start + LENGTH - LEAD);
      const answered = [...new Set(inReach.map(({ term }) => term))];
      const score = answered.length + terms.length * answered.filter((term) => unseen.includes(term)).length;
      if (score > best.score) best = { score, text: around(block, start) };
    }
    if (best.score === terms.length * (1 + unseen.length)) break;
  }
  return best.text;
}

/**
 * One passage of the page at `url`, or two if the words are far apart. It is empty if the page can't be had.
 * @param {string} url
 * @param {Term[]} terms
 * @param {Term[]} unseen Those that the result's title lacks.
 */
export async function passage(url, terms, unseen) {
  const loading = pagesRead.get(url) ?? startOf(url).then(blocksOf);
  pagesRead.set(url, loading);
  const blocks = await loading.catch(() => {
    pagesRead.delete(url);
    return [];
  });
  const first = bestPassage(blocks, terms, unseen);
  const rest = missingFrom(first, unseen);
  const second = bestPassage(blocks, rest, rest);
  return second ? `${first.replace(/…$/, "")} … ${second.replace(/^…/, "")}` : first;
}
