// The maze editor: drawing, the engine's check, and drafts.

import { violationsOn } from "./support/axe.js";
import {
  cell,
  cellsNamed,
  drag,
  medals,
  openEditor,
  press,
  swipe,
  touch,
  walls,
  whenReady,
} from "./support/editor.js";
import { expect, test } from "./support/test.js";

const faults = (page) => cellsNamed(page, /at fault/);
const choose = (page, name) => page.getByLabel(name, { exact: true }).check();

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a flaw is marked while the finger is down, and one press mends it", async ({ page }) => {
    await openEditor(page);
    const [before, tools] = [await medals(page), await page.locator("#sg-brushes").boundingBox()];
    const fingers = await touch(page, [2, 0], [2, 1], [0, 1]);
    await expect(page.locator("#sg-flaw")).toContainText("can't reach the striped floor");
    expect(await faults(page)).toEqual([
      [0, 0],
      [1, 0],
    ]);
    await fingers.lift(0);
    await expect(page.locator("#sg-status")).toContainText("See row 1, column 1");
    expect(await page.locator("#sg-brushes").boundingBox()).toEqual(tools);
    await press(page, "Play");
    await expect(page.locator("#sg-check")).toBeFocused();
    await press(page, "Fill it in");
    expect(await walls(page)).toHaveLength(6);
    expect(await medals(page)).not.toEqual(before);

    await swipe(page, [7, 6], [7, 8]);
    await expect(page.locator("#sg-flaw")).toContainText("5 clear cells ahead of its head, and 2 behind");
    expect(await faults(page)).toEqual([[7, 7]]);
    await press(page, "Move the snake");
    expect(await faults(page)).toEqual([]);
    expect(await walls(page)).toHaveLength(9);
  });

  test("a tap toggles despite a wobble, the snake is dragged and turned, and a pinch draws nothing", async ({
    page,
  }) => {
    await openEditor(page);
    await expect(page.getByText("Two fingers zoom")).toBeVisible();
    let fingers = await touch(page, [1, 1]);
    await fingers.slide(0, 16, 0);
    await fingers.lift(0);
    expect(await walls(page)).toEqual([[1, 1]]);
    await swipe(page, [1, 1]);
    expect(await walls(page)).toEqual([]);

    await swipe(page, [3, 7], [5, 4]);
    await swipe(page, [6, 4]);
    expect(await cellsNamed(page, /head, facing down/)).toEqual([[6, 4]]);

    fingers = await touch(page, [3, 11]);
    await fingers.press(1, cell(page, [9, 11]));
    await fingers.slide(1, 100, 0);
    await fingers.lift(1);
    await fingers.lift(0);
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1);
    expect(await walls(page)).toEqual([]);
  });
});

test("each tool works by mouse, with mirrors, and each stroke or resizing is one step to undo", async ({
  page,
}) => {
  await openEditor(page);
  await choose(page, "Line");
  await drag(page, [1, 1], [2, 4], [4, 2]);
  const line = [
    [1, 1],
    [2, 1],
    [3, 1],
    [4, 1],
  ];
  expect(await walls(page)).toEqual(line);
  await choose(page, "Block");
  await choose(page, "Mirror top and bottom");
  await drag(page, [11, 2], [13, 3]);
  expect(await walls(page)).toHaveLength(4 + 12);
  await choose(page, "Erase");
  await drag(page, [11, 12], [13, 12]);
  await choose(page, "Draw");
  await cell(page, [12, 3]).click({ button: "right" });
  expect((await walls(page)).slice(4)).toEqual([
    [11, 3],
    [13, 3],
    [11, 11],
    [13, 11],
  ]);
  await choose(page, "Start");
  await drag(page, [5, 9]);
  expect(await cellsNamed(page, /head, facing right/)).toEqual([[5, 9]]);

  await press(page, "Size");
  await page.getByLabel("Width").fill("8");
  await page.getByLabel("Width").fill("21");
  await press(page, "Done");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page.locator("[role=gridcell]")).toHaveCount(21 * 15);
  const last = await walls(page);
  expect(last).toHaveLength(8);

  await page.reload();
  for (let step = 0; step < 5; step++) await press(page, "Undo");
  expect(await walls(page)).toEqual(line);
  for (let step = 0; step < 5; step++) await page.keyboard.press("Control+Shift+Z");
  expect(await walls(page)).toEqual(last);
  await expect(page.getByRole("button", { name: "Redo" })).toBeDisabled();
});

test("a maze can be drawn by keys alone, or by a screen reader's clicks", async ({ page }) => {
  await openEditor(page);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.getByRole("button", { name: "My mazes" }).focus();
  await keys("Tab", "ArrowDown", "ArrowRight", "Space");
  await expect(page.locator(":focus")).toHaveAccessibleName("Hedge, row 2, column 2");
  await keys("End", "3");
  await page.keyboard.down("Shift");
  await keys("ArrowLeft", "ArrowUp");
  await page.keyboard.up("Shift");
  expect(await walls(page)).toEqual([
    [13, 0],
    [14, 0],
    [1, 1],
    [13, 1],
    [14, 1],
  ]);
  await keys("Control+z", "PageDown", "5", "Enter");
  expect(await walls(page)).toEqual([[1, 1]]);
  await expect(page.locator(":focus")).toHaveAccessibleName(/^Snake's head, facing right, at fault, row 15/);
  await keys("Tab", "Enter");
  await expect(page.getByRole("status")).toContainText("Ready to play");

  await choose(page, "Draw");
  await cell(page, [5, 5]).evaluate((target) => target.click());
  expect(await walls(page)).toEqual([
    [1, 1],
    [5, 5],
  ]);
});

test("drafts survive a reload and a second tab, and a deleted one can be restored", async ({
  page,
  context,
}) => {
  await openEditor(page);
  await page.getByLabel("Name your maze").fill("First");
  await drag(page, [1, 1]);
  const other = await context.newPage();
  await openEditor(other);
  await drag(other, [2, 2]);
  await expect
    .poll(() => walls(page))
    .toEqual([
      [1, 1],
      [2, 2],
    ]);
  await press(other, "New");
  await press(other, "Butterfly");
  await expect(other.getByLabel("Name your maze")).toHaveValue("Butterfly");

  await page.reload();
  await expect(page.getByLabel("Name your maze")).toHaveValue("First");
  expect(await walls(page)).toHaveLength(2);
  await press(page, "My mazes");
  for (const name of ["Delete “Butterfly”", "Restore “Butterfly”", "Delete “First”", "Close"])
    await press(page, name);
  await expect(page.getByLabel("Name your maze")).toHaveValue("Butterfly");
  await page.reload();
  await press(page, "My mazes");
  await expect(page.locator(".sg-tile")).toHaveText(["Butterfly"]);
});

test("a maze in which the bot can't score has no medals, as the build would say", async ({ page }) => {
  const rows = "....####/.#..####/###.####/.#...###/......##/..#^.###/.##..###/..#..###";
  await openEditor(page, `/play/editor/#s=${encodeURIComponent(`maze/${rows}`)}`);
  await expect(page.locator("#sg-flaw")).toContainText("The bot can't score");
  await press(page, "Save level file");
  await expect(page.locator("#sg-check")).toBeFocused();
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("without storage it still draws, and says that nothing is kept", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await openEditor(page);
  await drag(page, [1, 9], [2, 9]);
  expect(await walls(page)).toHaveLength(2);
  await expect(page.getByRole("alert")).toContainText("isn't keeping your maze");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the editor in the ${colorScheme} theme, and nothing overflows 320 px`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 320, height: 640 });
    async function check(screen) {
      expect.soft(await violationsOn(page), screen).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(320);
    }
    await openEditor(page);
    await medals(page);
    await check("drawing");
    for (const name of ["New", "My mazes", "Size", "Save level file", "Send"]) {
      await press(page, name);
      await expect(page.locator("dialog[open]")).toBeVisible();
      await check(name);
      if (name !== "Send") await page.keyboard.press("Escape");
    }
    const link = (await page.getByLabel("Text to share").inputValue()).split("\n")[1];
    await page.keyboard.press("Escape");
    await choose(page, "Mirror left and right");
    await drag(page, [7, 7]);
    await check("a flaw");
    await page.goto(`${link}&n=${"W".repeat(40)}`);
    await whenReady(page);
    await expect(page.getByRole("button", { name: "Remix" })).toBeVisible();
    await check("a maze that was sent");
  });
}
