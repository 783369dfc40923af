import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, SHIPPED } from "./support/generator.js";
import { host } from "./support/host.js";
import { finish, openSheet, storedSave } from "./support/snake.js";
import { expect, openGame, setDate, test } from "./support/test.js";

const KEY = "site-gen:/";
const CLASSIC = "snake/1/classic/medium";

async function importText(page, text) {
  const sheet = await openSheet(page, "Settings");
  await sheet.getByLabel("Paste a save here").fill(text);
  await sheet.getByRole("button", { name: "Import text" }).click();
  await expect(sheet.getByRole("status")).toHaveText(/Imported|nothing was changed/);
  return sheet.getByRole("status").textContent();
}

test("the top ten keeps the ten best runs, each with its seed", async ({ page }) => {
  await openGame(page, "/play/snake/");
  const scores = [];
  for (let meals = 1; meals <= 12; meals++)
    scores.push((await finish(page, { seed: 100 + meals, meals })).score);
  const rows = (await openSheet(page, "Records")).getByRole("listitem");
  await expect(rows.locator("b")).toHaveText(
    scores
      .toSorted((a, b) => b - a)
      .slice(0, 10)
      .map(String),
  );
  await expect(rows.first()).toContainText(`Seed ${101 + scores.indexOf(Math.max(...scores))}`);
});

test("an achievement is announced, listed, and opens a skin that stays on", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openGame(page, "/play/snake/#s=classic/small/1");
  const picture = () => page.locator("#sg-canvas").screenshot();
  const plain = await picture();
  await expect((await openSheet(page, "Skins")).getByRole("radio", { disabled: false })).toHaveCount(4);
  await finish(page, { meals: 1 });
  await expect(page.locator("#sg-result")).toContainText("Achieved: First bite");
  await expect(page.locator("#sg-status")).toContainText("Now open");
  const records = await openSheet(page, "Records");
  await records.getByLabel("Achievements").check();
  await expect(records.getByRole("img", { name: "Earned", exact: true })).toHaveCount(1);
  const open = (await openSheet(page, "Skins")).getByRole("radio", { disabled: false });
  await expect(open).toHaveCount(5);
  await open.last().check();
  await page.reload();
  await page.waitForFunction(() => window.gameTest);
  expect((await picture()).equals(plain)).toBe(false);
});

test("every run ends with a sourced fact, and none repeats until all have been seen", async ({ page }) => {
  await openGame(page, "/play/snake/");
  const facts = await page.evaluate(async () =>
    (await fetch(JSON.parse(config.textContent).data.facts)).json(),
  );
  await finish(page, { meals: 1 });
  const save = await storedSave(page);
  save.facts.seen = facts.slice(3).map((fact) => fact.id);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, JSON.stringify(save)]);
  const shown = [];
  for (let run = 0; run < 3; run++) {
    await finish(page, { meals: 1 });
    const text = await page.locator(".sg-fact p").textContent();
    const { url, source } = facts.find((fact) => fact.text === text);
    expect(
      await page.locator(".sg-fact a").evaluateAll((links) => links.map((a) => a.getAttribute("href"))),
    ).toEqual([url, source.url]);
    shown.push(text);
  }
  expect(shown.sort()).toEqual(
    facts
      .slice(0, 3)
      .map((fact) => fact.text)
      .sort(),
  );
  await finish(page, { meals: 1 });
  expect((await storedSave(page)).facts).toMatchObject({ round: 1, seen: { length: 1 } });
});

test("two tabs that finish runs keep both", async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page, "/play/snake/");
  await openGame(other, "/play/snake/");
  await finish(page, { seed: 1 });
  await finish(other, { seed: 2 });
  await finish(page, { seed: 3 });
  expect((await storedSave(other)).boards[CLASSIC]).toHaveLength(3);
});

const deny = () =>
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("", "SecurityError");
    },
  });
const fill = () => {
  Storage.prototype.setItem = () => {
    throw new DOMException("", "QuotaExceededError");
  };
};

for (const [trouble, stored, sabotage, words] of [
  ["denied", null, deny, "denies storage"],
  ["full", null, fill, "storage is full"],
  ["cut short", '{"version":1,"boards":{"sn', null, "can't be read"],
  [
    "the wrong shape",
    '{"version":1,"boards":{"a":[7]},"days":{},"feats":{},"settings":{}}',
    null,
    "can't be read",
  ],
  ["from a newer version", '{"version":2,"anything":[]}', null, "newer version"],
]) {
  test(`when the save is ${trouble}, play goes on, the page says so, and the old data stays`, async ({
    page,
    context,
  }) => {
    const witness = await context.newPage();
    await witness.goto("/");
    if (stored) await witness.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, stored]);
    if (sabotage) await page.addInitScript(sabotage);
    await openGame(page, "/daily/");
    const { score } = await finish(page);
    await expect(page.locator("#sg-notice")).toContainText(words);
    await expect(page.locator("#sg-best")).toHaveText(`${score}`);
    expect(await witness.evaluate((key) => localStorage.getItem(key), KEY)).toBe(stored);
  });
}

test("an unreadable save can be set aside, and is kept", async ({ page }) => {
  await page.goto("/");
  await page.evaluate((key) => localStorage.setItem(key, "{oops"), KEY);
  await openGame(page, "/play/snake/");
  await finish(page);
  await (await openSheet(page, "Settings")).getByRole("button", { name: "Set the old save aside" }).click();
  await expect(page.locator("#sg-notice")).toBeEmpty();
  expect((await storedSave(page)).boards[CLASSIC]).toHaveLength(1);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("{oops");
});

test("two sites on one origin keep their saves apart", async ({ page }, info) => {
  const second = build(info.outputPath("site"), "--base-url", "https://example.org/second/");
  const served = await host({ "/": SHIPPED, "/second/": second });
  await openGame(page, `${served.origin}/daily/`);
  await finish(page);
  await openGame(page, `${served.origin}/second/daily/`);
  await expect(page.locator("#sg-attempts")).toHaveText("0");
  expect((await finish(page)).link).toContain("/second/daily/");
  expect(Object.values((await storedSave(page)).days)).toMatchObject([{ attempts: 1 }]);
  served.close();
});

test("export and import bring everything back, in any order and however often", async ({
  page,
  friend,
  baseURL,
}) => {
  await openGame(page, "/daily/");
  await finish(page, { meals: 9 });
  await setDate(page, "2027-01-03T12:00:00Z");
  await finish(page, { meals: 2 });
  await (await openSheet(page, "Settings")).getByLabel("On-screen pad").check();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export file" }).click(),
  ]);
  const mine = readFileSync(await download.path(), "utf8");

  await openGame(friend, `${baseURL}/daily/`);
  await finish(friend, { meals: 4 });
  await finish(friend, { meals: 5 });
  const theirs = JSON.stringify(await storedSave(friend));
  await importText(page, theirs);
  await importText(friend, mine);
  await importText(friend, mine);
  expect(JSON.stringify(await storedSave(friend))).toBe(JSON.stringify(await storedSave(page)));
  expect((await storedSave(friend)).boards["snake/1/daily/2027-01-02"]).toHaveLength(3);

  await friend.evaluate(() => localStorage.clear());
  await openSheet(friend, "Settings");
  const [chooser] = await Promise.all([
    friend.waitForEvent("filechooser"),
    friend.getByRole("button", { name: "Import file" }).click(),
  ]);
  await chooser.setFiles({
    name: "save.json",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${mine}\r\n`),
  });
  await expect.poll(() => storedSave(friend)).toEqual(JSON.parse(mine));
});

test("an import believes only what its codes prove", async ({ page }) => {
  await openGame(page, "/play/snake/");
  await finish(page, { meals: 1 });
  const honest = await storedSave(page);
  const [run] = honest.boards[CLASSIC];
  const forged = {
    ...honest,
    boards: {
      [CLASSIC]: [
        { ...run, result: 9999, merit: 9999, medals: 4 },
        { ...run, id: "x", code: `${run.code}A` },
      ],
    },
    feats: { "full-house": run },
  };
  await page.evaluate(() => localStorage.clear());
  expect(await importText(page, JSON.stringify(forged))).toContain("don't verify here: 1");
  expect(await storedSave(page)).toEqual(honest);
  for (const text of ["", "[]", "null", JSON.stringify(honest).slice(0, -9), '{"version":2}']) {
    expect(await importText(page, text)).toContain("nothing was changed");
  }
  expect(await storedSave(page)).toEqual(honest);
});

test("a save from version 1 opens whole, stored or imported", async ({ page }) => {
  const text = readFileSync(join(import.meta.dirname, "golden/save-1.txt"), "utf8").trim();
  await openGame(page, "/daily/");
  expect(await importText(page, text)).not.toContain("Left out");
  expect(await storedSave(page)).toEqual(JSON.parse(text));
  await page.evaluate(([key, stored]) => localStorage.setItem(key, stored), [KEY, text]);
  await page.reload();
  await expect(page.locator("#sg-streak")).toHaveText("2");
  await expect(page.locator("#sg-notice")).toBeEmpty();
});
