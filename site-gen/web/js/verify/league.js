// The league of the texts that the page was given.

import { League } from "../../wasm/verify.js";
import { verifyAll } from "../league/judge.js";
import { site } from "./settings.js";

/** @import { NamedText } from "../league/chat-file.js" */
/** @import { Findings, Standings } from "../league/types.js" */
/** @typedef {Awaited<ReturnType<typeof rank>>} Ranking */

/** @type {League | undefined} The one that is shown, which is kept for other spans. */
let shown;

/** @param {NamedText} named */
export function hasLinks({ text }) {
  const league = new League([text]);
  const links = league.left();
  league.free();
  return links > 0;
}

/**
 * What it gives holds until the next call ends.
 * @param {NamedText[]} texts
 * @param {() => Promise<void>} pace
 * @param {(done: number, all: number) => void} progress
 */
export async function rank(texts, pace, progress) {
  const league = new League(texts.map(({ text }) => text));
  const [links, today] = [league.left(), new Date().toISOString().slice(0, 10)];
  await verifyAll(league, pace, progress).catch((error) => {
    league.free();
    throw error;
  });
  shown?.free();
  shown = league;
  return {
    links,
    .../** @type {Findings} */ (JSON.parse(league.report(today, site))),
    /** @type {(first: string, last: string) => Standings} */
    standingsOf: (first, last) => JSON.parse(league.standings(today, first, last, site)),
    /** @type {() => import("../save/types.js").NamedLink[]} */
    named: () => JSON.parse(league.named()).links,
  };
}
