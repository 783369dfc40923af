// An owner's event: its clock, its links and its poster.

import jsQR from "jsqr";
import { finish } from "./support/any-game.js";
import { violationsOn } from "./support/axe.js";
import { build, siteGenJson } from "./support/generator.js";
import { share } from "./support/result.js";
import { test, writeFiles } from "./support/site.js";
import { play, state } from "./support/snake.js";
import { expect, openGame, reload, setDate } from "./support/test.js";

const SETTINGS = 'title = "Class 4B"\ndaily = { first_day = 2027-01-02, days_ahead = 0 }\n';
const event = (keys, title = "Week <1>") =>
  `+++\ntitle = "${title}"\n[challenge]\n${keys}\n+++\nBring a pencil.`;
const WEEK = 'game = "snake"\nboard = "random/7"\nopens = 2027-01-11T09:00:00+01:00\ncloses = 2027-01-15';
const site = (testInfo, files) =>
  writeFiles(testInfo.outputPath("site"), { "site.toml": SETTINGS, ...files });
const phase = (page) => expect.poll(async () => (await state(page)).phase);

test("an event opens and closes by the visitor's clock, and its links verify anywhere", async ({
  page,
  friend,
  publish,
  shipped,
}, testInfo) => {
  const root = site(testInfo, { "content/week-1.md": event(WEEK) });
  const { url } = publish(root);
  const cover = page.locator("#sg-locked");
  await openGame(page, `${url}week-1/`);
  await expect(cover).toContainText("Opens in 8 days");
  await expect(page.locator("#sg-title")).toHaveText("Week <1>");
  await page.keyboard.press("ArrowUp");
  await page.evaluate(() => [gameTest.seed(1), gameTest.step(5)]);
  expect(await state(page)).toMatchObject({ phase: "locked", tick: 0 });
  expect(await violationsOn(page)).toEqual([]);

  await setDate(page, "2027-01-11T07:59:57Z");
  await expect(cover).toContainText(/Opens in 0:0\d/);
  await phase(page).toBe("idle");
  await expect(page.locator("#sg-clock")).toContainText("Closes in 4 days");
  await expect(page.locator("#sg-medals")).toContainText(/\d+Bronze/);
  const first = await finish(page, "snake");
  const text = await share(page, "Ana");
  expect(text).toContain("Week <1>");
  expect(first.link).toContain(`${url}week-1/#c=`);
  expect(siteGenJson("verify", first.link)[0]).toMatchObject({ verified: true, board: "snake/1/random/7" });
  await openGame(friend, `${shipped.origin}/play/snake/${new URL(first.link).hash}`);
  await expect(friend.locator('[data-verdict="verified"]')).toContainText(`${first.score}`);
  // On the event's own page, a link gives nothing away before the day.
  await openGame(friend, first.link);
  await expect(friend.locator('[data-verdict="verified"]')).toContainText("Not open until");
  await expect(friend.getByRole("button", { name: "Watch" })).toHaveCount(0);

  // The whole of the last day counts, and a run that has begun is played to its end.
  await setDate(page, "2027-01-15T23:59:00Z");
  await reload(page);
  await play(page, { meals: 1, crash: false });
  await setDate(page, "2027-01-16T00:00:01Z");
  await expect(page.locator("#sg-clock")).toContainText("This challenge closed");
  await page.evaluate(() => gameTest.step(100));
  await expect(page.locator("#sg-result summary")).toBeVisible();
  expect(siteGenJson("verify", (await state(page)).link)[0].practice).toBe(false);
  await page.keyboard.press("Escape");
  await phase(page).toBe("locked");
  await reload(page);
  await expect(cover).toContainText("This challenge closed");
  await expect(page.locator("#sg-play")).toBeHidden();
  await page.getByRole("button", { name: "Practise this board" }).click();
  await phase(page).toBe("ready");
  await expect(page.locator("#sg-clock")).toContainText("this is practice");
  await page.keyboard.press("ArrowUp");
  await expect(page.locator("#sg-result")).toContainText("Unranked (practice");
  expect(siteGenJson("verify", (await state(page)).link)[0]).toMatchObject({ apart: "practice", rank: null });

  // The owner adds what was sent in, and any run of the table can be watched.
  const [{ par }] = siteGenJson("daily", "2027-01-02");
  writeFiles(root, {
    "content/week-1.md": event(`${WEEK}\nlinks = "chat.txt"`),
    "content/chat.txt": `Ana: ${first.link}\nBo: #c=${par.code}`,
  });
  build(testInfo.outputPath("public"), "--root", root, "--base-url", url);
  await setDate(friend, "2027-01-20T12:00:00Z");
  await friend.goto("about:blank");
  await openGame(friend, `${url}week-1/`);
  await expect(friend.locator(".league tbody tr")).toHaveText([/Ana/]);
  expect(await violationsOn(friend)).toEqual([]);
  await friend.getByRole("link", { name: "Watch" }).click();
  await phase(friend).toBe("watching");
});

for (const [game, board, ranked] of [
  ["drift", "circuit/sports day", /^drift\/1\/circuit\/\d+$/],
  ["slide", "easy/7", /^slide\/1\/easy\/7$/],
  ["snake", "hall.txt", /^snake\/1\/maze\//],
]) {
  test(`an event plays ${board} in ${game}`, async ({ page, publish }, testInfo) => {
    const rows = Array.from({ length: 11 }, (_, y) =>
      y === 5 ? "..>........" : y === 2 ? "...#####..." : "...........",
    );
    const files = {
      "content/cup.md": event(`game = "${game}"\nboard = "${board}"`, "Cup"),
      "content/hall.txt": rows.join("\n"),
    };
    const { url } = publish(site(testInfo, files));
    await openGame(page, `${url}cup/`);
    await expect(page.locator("#sg-title")).toHaveText("Cup");
    const { link } = await finish(page, game);
    expect(link).toContain(`${url}cup/#c=`);
    expect(siteGenJson("verify", link)[0].board).toMatch(ranked);
  });
}

test("the poster prints on one sheet, and its QR code decodes to the event's address", async ({
  page,
  publish,
}, testInfo) => {
  const title = "The great snake challenge of the natural history museum's winter holidays";
  const { url } = publish(site(testInfo, { "content/Fête d'hiver.md": event(WEEK, title) }));
  await page.emulateMedia({ colorScheme: "dark" });
  await openGame(page, `${url}fete-dhiver/`);
  await page.getByRole("link", { name: "Poster to print" }).click();
  await expect(page.locator("main")).toContainText(
    "11 January 2027, 09:00 to 15 January 2027 (UTC+01:00 / UTC)",
  );
  expect(await violationsOn(page)).toEqual([]);
  for (const format of ["A4", "Letter"]) expect(`${await page.pdf({ format })}`).toContain("/Count 1\n");

  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 703, height: 1032 });
  const { data, width, height } = await page.evaluate(
    async (base64) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
      );
      const ctx = new OffscreenCanvas(image.width, image.height).getContext("2d");
      ctx.drawImage(image, 0, 0);
      return {
        data: ctx.getImageData(0, 0, image.width, image.height).data,
        width: image.width,
        height: image.height,
      };
    },
    (await page.screenshot()).toString("base64"),
  );
  expect(jsQR(data, width, height).data).toBe(`${url}fete-dhiver/`);
});

test("dailies are numbered from the owner's first day", async ({ page, publish }, testInfo) => {
  const { url } = publish(
    site(testInfo, { "site.toml": 'title = "T"\ndaily = { count_from = 2027-01-01, days_ahead = 0 }' }),
  );
  await openGame(page, `${url}daily/`);
  await expect(page.locator("#sg-title")).toHaveText("Daily #2 · Sat, Jan 2");
  await finish(page, "snake");
  expect(await share(page)).toContain("Daily #2 ");
  await openGame(page, `${url}daily/?day=2026-12-31`);
  await expect(page.locator("#sg-title")).toHaveText("Thu, Dec 31, 2026");
});
