// Shows what the league found, by filling the page's templates. Names go in as text, never as markup.

import { byId, settings, word } from "./settings.js";

/** @import { Rejected, Row, Standings, Table } from "./league.js" */

const FIRST_ROWS = 20;
const MORE_ROWS = 200;

/**
 * A copy of a template, with each text in its `data-slot`. A slot with an empty text is removed.
 * @param {string} name
 * @param {Record<string, string | null | false>} texts
 */
function stamp(name, texts) {
  const { content } = /** @type {HTMLTemplateElement} */ (byId(`${name}-template`));
  const copy = /** @type {HTMLElement} */ (content.firstElementChild?.cloneNode(true));
  for (const [key, text] of Object.entries(texts)) {
    if (text) slot(copy, key).textContent = text;
    else slot(copy, key).remove();
  }
  return copy;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 */
const slot = (element, name) => /** @type {HTMLElement} */ (element.querySelector(`[data-slot=${name}]`));

/** @param {Table} table */
function boardTitle({ game, mode, variant }) {
  const { name } = settings.games[game];
  if (mode === "maze" && settings.levels[variant]) return `${name} · ${settings.levels[variant]}`;
  const date = () =>
    new Date(variant).toLocaleDateString(document.documentElement.lang, {
      timeZone: "UTC",
      dateStyle: "long",
    });
  const shown = mode === "daily" ? date() : word(`size-${variant}`) || variant.slice(0, 10);
  return word(`league-board-${mode}`, { game: name, variant: shown });
}

/**
 * Points an element's Watch and Race links at the run, or removes them if it can't be opened.
 * @param {HTMLElement} element
 * @param {Table} table
 * @param {Row} row
 */
function withLinks(element, table, row) {
  const page = settings.games[table.game][table.mode === "daily" ? "daily" : "play"];
  const nickname = row.name && !row.par ? `&n=${encodeURIComponent(row.name)}` : "";
  for (const action of ["watch", "race"]) {
    if (page && table.open)
      slot(element, action).setAttribute("href", `${page}${row.fragment}${nickname}&${action}`);
    else slot(element, action).remove();
  }
  if (row.medal) slot(element, "medal").dataset.medal = row.medal;
  return element;
}

/**
 * @param {Table} table
 * @param {Row} row
 */
function rowOf(table, row) {
  const element = stamp("row", {
    rank: `${row.rank ?? "–"}`,
    name: row.par ? word("league-bot") : (row.name ?? word("league-anonymous")),
    note: row.repeats > 0 && word("league-repeats", { count: row.repeats + 1 }),
    result: row.result,
    medal: row.medal && word(row.medal),
  });
  // A new tab keeps the chat in this one.
  for (const link of element.querySelectorAll("a")) link.target = "_blank";
  return withLinks(element, table, row);
}

/**
 * Puts the first of `items` in a section, whose button then brings more.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} show
 * @param {HTMLElement} section
 */
function fillGradually(items, show, section) {
  const [list, more] = [slot(section, "rows"), slot(section, "more")];
  /** @param {number} count */
  function add(count) {
    list.append(...items.slice(list.childElementCount, list.childElementCount + count).map(show));
    const left = items.length - list.childElementCount;
    if (left) more.textContent = word("verify-more", { count: left });
    else more.remove();
  }
  more.onclick = () => add(MORE_ROWS);
  add(FIRST_ROWS);
  return section;
}

/** @param {Table} table */
function tableOf(table) {
  const section = stamp("table", {
    title: boardTitle(table),
    closed: !table.open && word("league-closed"),
    unit: word(table.timed ? "league-time" : "league-score"),
  });
  return fillGradually(table.rows, (row) => rowOf(table, row), section);
}

/** @param {Rejected} link */
function rejectedItem({ line, name, reason }) {
  const place = [word("verify-line", { line }), name].filter(Boolean).join(" · ");
  return stamp("rejected-item", { place, reason: word(`rejected-${reason}`) });
}

/**
 * The verdict on a text with one link.
 * @param {Standings} standings
 */
function verdictOn({ tables: [table], rejected: [link] }) {
  if (!table) return stamp("rejected", { reason: word(`rejected-${link.reason}`) });
  const [row] = table.rows;
  const card = stamp("verified", {
    result: word(`${table.game}-result`, { result: row.result }) || row.result,
    medal: row.medal && word(row.medal),
    title: boardTitle(table),
    name: row.par ? word("by-bot") : row.name && word("by-name", { name: row.name }),
    closed: !table.open && word("league-closed"),
  });
  return withLinks(card, table, row);
}

/**
 * Shows the standings in `place`, and returns a line that sums them up.
 * @param {HTMLElement} place
 * @param {Standings} standings
 * @param {() => Promise<void>} pace
 */
export async function showStandings(place, standings, pace) {
  const { links, tables, rejected } = standings;
  if (links === 0) return word("verify-none");
  if (links === 1) {
    place.append(verdictOn(standings));
    return "";
  }
  for (const table of tables) {
    await pace();
    place.append(tableOf(table));
  }
  if (rejected.length) place.append(fillGradually(rejected, rejectedItem, stamp("rejected-list", {})));
  if (tables.length) place.append(stamp("caveat", {}));
  const runs = tables.reduce((sum, table) => sum + table.rows.length, 0);
  return word("verify-summary", { all: links, verified: links - rejected.length, runs });
}
