import { violationsOn } from "./support/axe.js";
import { chooseMore } from "./support/result.js";
import { finish, openSheet, play, state } from "./support/snake.js";
import { expect, openGame, test } from "./support/test.js";

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any game screen in the ${colorScheme} theme, and none overflows 320 px`, async ({
    page,
  }) => {
    test.slow();
    async function check(screen) {
      const found = await violationsOn(page);
      expect.soft(found, screen).toEqual([]);
      const overflows = () =>
        [document.documentElement, ...document.querySelectorAll("dialog")].some(
          (box) => box.scrollWidth > box.clientWidth,
        );
      expect.soft(await page.evaluate(overflows), screen).toBe(false);
    }
    const click = (name) => page.getByRole("button", { name, exact: true }).first().click();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 320, height: 568 });

    await openGame(page, "/daily/");
    await check("start");
    await play(page, { meals: 9, crash: false });
    await check("playing");
    await click("Pause");
    await check("paused");
    const { link } = await finish(page, { meals: 9 });
    await click("Share");
    await check("result");
    await chooseMore(page, "Replay");
    await expect(page.getByRole("slider")).toBeVisible();
    await check("viewer");
    await openGame(page, "/play/snake/");
    for (const [name, ...tabs] of [
      ["Records", "Dailies", "Achievements"],
      ["Modes", "Levels"],
      ["Skins"],
      ["Settings"],
      ["Open link"],
    ]) {
      const sheet = await openSheet(page, name);
      await check(name);
      for (const tab of tabs) {
        await sheet.getByLabel(tab).check();
        await check(tab);
      }
    }
    for (const [address, ready] of [
      [link, '[data-verdict="verified"]'],
      [link.slice(0, -9), '[data-verdict="rejected"]'],
      ["/daily/2027-02-01/", "#sg-locked"],
      ["/daily/archive/", "#sg-calendar [aria-current]"],
    ]) {
      await page.goto(address);
      await expect(page.locator(ready)).toBeVisible();
      await check(address);
    }
  });
}

test("a run can be started, lost, heard and retried by keyboard alone", async ({ page }) => {
  await openGame(page, "/play/snake/#s=classic/small/1");
  const playButton = page.getByRole("button", { name: "Play", exact: true });
  await expect(async () => {
    await page.keyboard.press("Tab");
    await expect(playButton).toBeFocused({ timeout: 50 });
  }).toPass({ intervals: [0] });
  await expect(playButton).not.toHaveCSS("outline-style", "none");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("button", { name: "Play again" })).toBeFocused();
  await expect(page.locator("#sg-result")).toHaveAccessibleDescription(/^\d+ points/);
  await page.keyboard.press("Enter");
  expect(await state(page)).toMatchObject({ tick: 0, phase: "ready" });
});

for (const [width, height] of [
  [320, 568],
  [360, 740],
  [740, 360],
  [568, 320],
  [1440, 900],
]) {
  test(`the board and its gauges fit ${width}×${height} during play`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openGame(page, "/daily/");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    for (const part of ["#sg-canvas", "#sg-gauges", "#sg-pause"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  });
}
