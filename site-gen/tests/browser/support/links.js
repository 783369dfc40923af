// Links of bot runs, and what happens to them on their way.

import { dirname, join } from "node:path";
import { EXECUTABLE, jsonLines, must } from "./generator.js";

/** A whole code of Snake's rules version 2, which no engine has. */
export const NEWER = "AQZAAAEe9619Hw";

/** A whole code that claims four billion ticks on a board that wraps. */
export const ENDLESS = "AQogAwEAA_____8PNLQ";

export const fragment = (code) => `#c=${code.replaceAll("_", "%5F").replace(/-$/, "%2D")}`;

/** The codes of `count` seeded bot runs, in all of a game's modes. */
export const sampleCodes = (game, count) =>
  jsonLines(must(join(dirname(EXECUTABLE), "examples", "sample_runs"), [game, `${count}`])).map(
    (run) => run.code,
  );

/** Pastes `text` as the clipboard would, into the focused element. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export const verdict = (page, which) => page.locator(`[data-verdict="${which}"]`);
