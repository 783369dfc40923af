// Works the maze editor, and reads its board as a screen reader would.

import { expect } from "./test.js";
import { fingersOn } from "./touch.js";

export const cell = (page, [x, y]) => page.locator(`#sg-grid > :nth-child(${y + 1}) > :nth-child(${x + 1})`);

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const whenReady = (page) => expect(page.locator("#sg-grid")).toBeVisible();

export async function openEditor(page, address = "/play/editor/") {
  await page.goto(address);
  await whenReady(page);
}

/** The column and row of each cell whose English name matches `pattern`, in reading order. */
export async function cellsNamed(page, pattern) {
  const names = await page
    .locator("[role=gridcell]")
    .evaluateAll((cells) => cells.map((cell) => cell.getAttribute("aria-label")));
  const places = names
    .filter((name) => pattern.test(name))
    .map((name) => name.match(/row (\d+), column (\d+)/));
  return places.map(([, row, column]) => [column - 1, row - 1]);
}

export const walls = (page) => cellsNamed(page, /^Hedge/);

/** Waits for the bot. */
export async function medals(page) {
  await expect(page.locator("#sg-check:not([aria-busy]) ul")).toBeVisible();
  const targets = await page.locator("#sg-check b").allTextContents();
  return targets.map((text) => Number(text.replace(/\D/g, "")));
}

async function middleOf(page, place) {
  const { x, y, width, height } = await cell(page, place).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags the mouse through `places`. One alone is a click. */
export async function drag(page, ...places) {
  await cell(page, places[0]).hover();
  await page.mouse.down();
  for (const place of places.slice(1)) await cell(page, place).hover({ force: true });
  await page.mouse.up();
}

/** Puts a finger on the first of `places` and slides it through the others. It is finger 0, and stays down. */
export async function touch(page, ...places) {
  await page.locator("#sg-grid").scrollIntoViewIfNeeded();
  const fingers = await fingersOn(page);
  const points = await Promise.all(places.map((place) => middleOf(page, place)));
  await fingers.press(0, points[0]);
  for (const [index, { x, y }] of points.slice(1).entries()) {
    await fingers.slide(0, x - points[index].x, y - points[index].y);
  }
  return fingers;
}

export const swipe = async (page, ...places) => (await touch(page, ...places)).lift(0);

/** Presses Send, and returns the link. */
export async function sentLink(page) {
  await page.locator("#sg-send-link").click();
  const text = await page.locator("#sg-send textarea").inputValue();
  await page.keyboard.press("Escape");
  return text.split("\n").at(-1);
}

/** Presses Play, and waits for Snake's page. */
export async function playMaze(page) {
  await page.locator("#sg-play").click();
  await page.waitForURL(/play\/snake\//);
  await page.waitForFunction(() => window.gameTest);
}
