import { siteGenJson } from "./support/generator.js";
import { finish, openSheet, state } from "./support/snake.js";
import { expect, openGame, test } from "./support/test.js";

test("each mode can be picked and played, and its link opens from the daily page", async ({
  page,
  friend,
  baseURL,
}) => {
  await openGame(page, "/play/snake/");
  for (const [label, choice, mode, width] of [
    ["Classic", "Small", "classic", 11],
    ["Classic", "Large", "classic", 21],
    ["Random maze", null, "random", 19],
  ]) {
    const sheet = await openSheet(page, "Modes");
    await sheet.getByLabel(label, { exact: true }).check();
    if (choice) await sheet.getByLabel(choice).check();
    await sheet.getByRole("button", { name: "Play" }).click();
    const last = await finish(page, { seed: 5 });
    expect(last.width).toBe(width);
    expect(siteGenJson("verify", last.link)).toMatchObject([{ verified: true, mode, score: last.score }]);
    await friend.goto(`${baseURL}/daily/${new URL(last.link).hash}`);
    await expect(friend.locator('[data-verdict="verified"]')).toContainText(`${label} ·`);
  }
  await page.reload();
  await expect(page.locator("#sg-title")).toContainText("Random maze");
});

test("in Wrap the snake comes back by the other edge", async ({ page }) => {
  await openGame(page, "/play/snake/");
  const sheet = await openSheet(page, "Modes");
  await sheet.getByLabel("Wrap").check();
  await sheet.getByRole("button", { name: "Play" }).click();
  await page.evaluate(() => [gameTest.seed(1), gameTest.turn("up"), gameTest.step(8)]);
  expect(await state(page)).toMatchObject({ over: false, snake: { 0: [4, 14] } });
});

test("levels have thumbnails and medals, and a link names its level", async ({ page, friend }) => {
  await openGame(page, "/play/snake/");
  let sheet = await openSheet(page, "Modes");
  await sheet.getByLabel("Levels").check();
  await expect(sheet.locator(".sg-tile canvas")).toHaveCount(20);
  await sheet.getByRole("button", { name: /^2\./ }).click();
  const { link } = await finish(page, { meals: 9 });
  sheet = await openSheet(page, "Modes");
  await expect(sheet.getByRole("button", { name: /^2\./ })).toContainText("Bronze");
  await friend.goto(link);
  await expect(friend.locator('[data-verdict="verified"]')).toContainText("Level 2");
});

test("a level that this site doesn't have still plays, under no level's name", async ({ page }) => {
  await openGame(
    page,
    `/play/snake/#s=maze/..>...../${"....#.../".repeat(2)}${"......../".repeat(4)}........`,
  );
  await expect(page.locator("#sg-title")).toHaveText("A shared maze");
  expect(siteGenJson("verify", (await finish(page)).link)).toMatchObject([{ verified: true, mode: "maze" }]);
});

test("a seed can be seen, typed and linked to, and otherwise changes with each run", async ({
  page,
  friend,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openGame(page, "/play/snake/");
  const title = page.locator("#sg-title");
  await expect(title).toContainText(/Seed \d+/);
  const first = await title.textContent();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("r");
  await expect(title).not.toHaveText(first);

  const sheet = await openSheet(page, "Modes");
  await sheet.getByLabel("Random maze").check();
  await sheet.getByLabel("Seed").fill("King cobra");
  await sheet.getByRole("button", { name: "Copy link" }).click();
  await expect(sheet.getByRole("status")).toHaveText("Copied.");
  await sheet.getByRole("button", { name: "Play" }).click();
  await openGame(friend, await page.evaluate(() => navigator.clipboard.readText()));
  expect((await state(friend)).walls).toEqual((await state(page)).walls);
  await expect(friend.locator("#sg-title")).toHaveText(await title.textContent());
});

test("an address that names no board says so, and offers another", async ({ page }) => {
  await openGame(page, "/play/snake/#s=golf/9");
  await expect(page.locator("#sg-notice")).toContainText("names no board");
  expect((await finish(page)).width).toBe(15);
});
