// The player and their friends as a league. The engine that ranks them is loaded when it is first needed.

import init, { League, weekOf } from "../../wasm/verify.js";
import { longDate, verifyAll } from "../league/judge.js";
import { asset, config, say, today } from "../play/page.js";
import { aliasOf, friendRuns, keepOthers } from "../save/friends.js";
import { namesIn, recall, row, setting } from "../save/store.js";

/** @import { Findings, Span, Standings } from "../league/types.js" */
/** @typedef {{ code: string, name: string, posted: string }} Entry */

/** @type {import("../../wasm/verify.js").Site} */
const site = { word: (key) => config.words[key], date: longDate, level: () => undefined, page: () => null };

/** @type {Promise<unknown> | undefined} */
let loading;

/** Rejects if the engine can't be had, and then tries again next time. */
export function loadLeague() {
  loading ??= fetch(asset("wasm/verify.wasm"))
    .then((response) => response.arrayBuffer())
    .then((bytes) => init({ module_or_path: bytes }))
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** What the player is called among their friends. */
export const ownName = () => `${setting("nickname") ?? ""}`.trim() || say("own-row");

/**
 * The runs on `board`. The player's come first, so that one that comes back in a link is still theirs. Each of
 * those is as late as the day on which it was played.
 * @param {string} board
 * @returns {Entry[]}
 */
export const entriesOn = (board) => [
  ...(row("boards", board) ?? []).map(({ code, on }) => ({ code, name: ownName(), posted: on })),
  ...friendRuns(board).map(({ code, name, posted }) => ({ code, name: aliasOf(name), posted })),
];

/**
 * Verifies the links in `texts` and then `entries`, and gives what `ask` reads from their league.
 * @param {string[]} texts
 * @param {Entry[]} entries
 * @param {(league: League) => string} ask
 */
async function consult(texts, entries, ask) {
  await loadLeague();
  const league = new League(texts);
  try {
    for (const { code, name, posted } of entries) league.add(code, name, posted);
    return JSON.parse(ask(await verifyAll(league)));
  } finally {
    league.free();
  }
}

/** @param {Entry[]} entries All on one board. Gives the rows of its table. */
export async function rowsOf(entries) {
  /** @type {Findings} */
  const { tables } = await consult([], entries, (league) => league.report(today(), site));
  return tables[0]?.rows ?? [];
}

/** The boards of the whole save that a league can hold: every daily, and any other that a friend has played. */
export async function recallBoards() {
  await recall("friends:", ...config.versions.map(({ game, rules }) => `boards:${game}/${rules}/daily/`));
  const shared = namesIn("friends").filter((board) => friendRuns(board).length);
  await recall(...shared.filter((board) => !dateOf(board)).map((board) => `boards:${board}`));
  return [...new Set([...shared, ...namesIn("boards").filter(dateOf)])];
}

/** @param {string} board */
const dateOf = (board) => board.split("/daily/")[1] ?? "";

/**
 * @param {string[]} boards
 * @param {string} first
 * @param {string} last
 * @returns {Promise<Standings>}
 */
export function standingsOf(boards, first, last) {
  // The engine would leave the others out too, but only after replaying them.
  const near = boards.filter((board) => dateOf(board) >= first && (!last || dateOf(board) <= last));
  return consult([], near.flatMap(entriesOn), (league) => league.standings(today(), first, last, site));
}

/** @type {(day: string) => Span} Once the league has loaded. */
export const weekAround = (day) => JSON.parse(weekOf(day, site));

/** @param {string[]} texts Keeps each friend's link in them, and counts those. */
export async function keepAllIn(texts) {
  const { links } = await consult(texts, [], (league) => league.named());
  return keepOthers(links);
}
