// Verifies and ranks the links of a text in short spells, so that the page never freezes.

import { League } from "../../wasm/verify.js";

/**
 * @typedef {{ rank: number | null, name: string | null, par: boolean, result: string,
 *   medal: string | null, repeats: number, fragment: string }} Row
 * @typedef {{ game: string, mode: string, variant: string, timed: boolean, open: boolean, rows: Row[] }} Table
 * @typedef {{ line: number, name: string | null, reason: string }} Rejected
 * @typedef {{ links: number, tables: Table[], rejected: Rejected[] }} Standings
 */

const SPELL_MS = 12;

/**
 * A function to await between steps of work. It lets the browser in whenever a spell is used up, and
 * throws once `signal` is aborted.
 * @param {AbortSignal} signal
 */
export function pacer(signal) {
  let since = performance.now();
  return async () => {
    if (performance.now() - since > SPELL_MS) {
      // A message, unlike a timer, isn't slowed in a hidden tab.
      const { port1, port2 } = new MessageChannel();
      await new Promise((resume) => {
        port1.onmessage = resume;
        port2.postMessage(0);
      });
      port1.close();
      since = performance.now();
    }
    signal.throwIfAborted();
  };
}

/**
 * @param {string} text
 * @param {() => Promise<void>} pace
 * @param {(done: number, all: number) => void} progress
 * @returns {Promise<Standings>}
 */
export async function rank(text, pace, progress) {
  const league = new League(text);
  try {
    const links = league.left();
    for (let done = 0; done < links; done++) {
      progress(done, links);
      await pace();
      league.advance();
    }
    return { links, ...JSON.parse(league.report(new Date().toISOString().slice(0, 10))) };
  } finally {
    league.free();
  }
}
