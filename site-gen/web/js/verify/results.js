// Shows what the league found, by filling the page's templates. Names go in as text, never as markup.

import { el } from "../dom/elements.js";
import { standingsPanel } from "../league/standings.js";
import { keepOthers } from "../save/friends.js";
import { openSave, saveName, unsaved } from "../save/store.js";
import { byId, settings, word } from "./settings.js";

/** @import { NamedText } from "../league/chat-file.js" */
/** @import { Ranking } from "./league.js" */
/** @import { Rejected, Row, Table } from "../league/types.js" */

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

/**
 * Points an element's Watch and Race links at the run, or removes them if it can't be opened.
 * @param {HTMLElement} element
 * @param {Row} row
 */
function withLinks(element, row) {
  slot(element, "race").textContent = row.race;
  for (const action of ["watch", "race"]) {
    if (row.link) slot(element, action).setAttribute("href", `${row.link}&${action}`);
    else slot(element, action).remove();
  }
  if (row.medal) slot(element, "medal").dataset.medal = row.medal;
  return element;
}

/** @param {Row} row */
function rowOf(row) {
  const { rank, name, note, apart, result } = row;
  const element = stamp("row", { rank, name, note, apart, result, medal: row.medalTitle });
  // A new tab keeps the chat in this one.
  for (const link of element.querySelectorAll("a")) link.target = "_blank";
  return withLinks(element, row);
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
function tableOf({ title, isOpen, unit, rows }) {
  return fillGradually(
    rows,
    rowOf,
    stamp("table", { title, closed: !isOpen && word("league-closed"), unit }),
  );
}

/**
 * @param {Rejected} link
 * @param {NamedText[]} texts
 */
function rejectedItem({ text, line, name, reason }, texts) {
  const place = [texts.length > 1 && texts[text].name, word("verify-line", { line }), name];
  return stamp("rejected-item", {
    place: place.filter(Boolean).join(" · "),
    reason: word(`rejected-${reason}`),
  });
}

/**
 * The verdict on a single link.
 * @param {Ranking} ranking
 */
function verdictOn({ tables: [table], rejected: [link], sole }) {
  if (!sole) return stamp("rejected", { reason: word(`rejected-${link.reason}`) });
  const [row] = table.rows;
  const card = stamp("verified", {
    result: sole.result,
    medal: row.medalTitle,
    title: table.title,
    name: sole.byline,
    apart: row.apart,
    closed: !table.isOpen && word("league-closed"),
  });
  return withLinks(card, row);
}

/**
 * The offer to keep the named links in the games' save. The one-file verifier has no save within reach.
 * @param {Ranking} ranking
 */
function keepOffer({ named }) {
  const { top } = settings;
  if (!top || !named().length) return "";
  const status = el("small", { role: "status" }, word("verify-keep-hint"));
  async function onclick() {
    if (!saveName) await openSave(`${top}`);
    await keepOthers(named());
    status.textContent = word(unsaved.size ? "verify-keep-failed" : "verify-kept");
  }
  return el(
    "div",
    { className: "choices" },
    el("button", { className: "button", onclick }, word("verify-keep")),
    status,
  );
}

/** @param {Ranking} ranking */
async function standingsSection({ tables, weeks, standingsOf }) {
  if (tables.length < 2 || !standingsOf("", "").rows.length) return "";
  const spans = [{ first: "", last: "", title: word("span-all") }, ...weeks];
  const panel = await standingsPanel(spans, standingsOf, word);
  return el("section", { className: "standings" }, el("h2", {}, word("standings")), panel);
}

/**
 * Shows the ranking in `place`, and returns a line that sums them up.
 * @param {HTMLElement} place
 * @param {Ranking} ranking
 * @param {NamedText[]} texts What they were read from.
 * @param {() => Promise<void>} pace
 */
export async function showRanking(place, ranking, texts, pace) {
  const { links, tables, rejected } = ranking;
  if (links === 0) return word("verify-none");
  if (links === 1) {
    place.append(verdictOn(ranking), keepOffer(ranking));
    return "";
  }
  await pace();
  place.append(await standingsSection(ranking), keepOffer(ranking));
  for (const table of tables) {
    await pace();
    place.append(tableOf(table));
  }
  if (rejected.length)
    place.append(fillGradually(rejected, (link) => rejectedItem(link, texts), stamp("rejected-list", {})));
  if (tables.length) place.append(stamp("caveat", {}));
  const runs = tables.reduce((sum, table) => sum + table.rows.length, 0);
  return word("verify-summary", { all: links, verified: links - rejected.length, runs });
}
