// Ends a run in whichever game is on a page or in a frame.

import * as drift from "./drift.js";
import { readCells, solve } from "./slide.js";
import * as snake from "./snake.js";
import { expect } from "./test.js";

const BUTTONS = { U: "up", R: "right", D: "down", L: "left" };

async function slide(page) {
  await page.locator("#sg-play").click();
  await page.locator('[value="skip"]').click();
  for (const letter of solve(await readCells(page)))
    await page.locator(`#sg-pad [value="${BUTTONS[letter]}"]`).click();
  await expect(page.locator("#sg-result")).toBeVisible();
  return page.evaluate(() => gameTest.state());
}

/** Returns the last state, once the result shows. */
export const finish = (page, game) => ({ snake: snake.finish, drift: drift.finish, slide })[game](page);
