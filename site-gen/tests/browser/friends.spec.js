// Friends on the device: their table, their ghosts, their names, and the news that they make.

import { readFileSync } from "node:fs";
import { violationsOn } from "./support/axe.js";
import * as drift from "./support/drift.js";
import { REPO, TODAY } from "./support/generator.js";
import { playByKeys } from "./support/keys.js";
import { chooseMore } from "./support/result.js";
import { finish, openSheet, play, state } from "./support/snake.js";
import { expect, openGame, reload, test } from "./support/test.js";
import { zip } from "./support/zip.js";

const engine = await import(`${REPO}/site-gen/web/wasm/snake.js`);
engine.initSync({ module: readFileSync(`${REPO}/site-gen/web/wasm/snake.wasm`) });

/** A link to a clean run of today's daily that follows the par bot for so many ticks, and then lets go. */
function linkOf(name, ticks) {
  const spec = `daily/${TODAY}`;
  const [live, par] = [engine.Live.start(spec), engine.Playback.open(JSON.parse(engine.par(spec)).code)];
  for (let view = live.view(); !view[4]; view = live.view()) {
    par.seek(view[1] + view[2]);
    if (view[0] < ticks) live.press(par.view()[5]);
    live.step();
  }
  return `/daily/${engine.fragment(live.code(1, 0, 100, false, false, false))}&n=${name}`;
}

const LINKS = [linkOf("Ana", 50), linkOf("Bo", 35), linkOf("ana", 5), linkOf("Cy", 20), linkOf("Di", 0)];
const names = (page) => page.locator("#sg-rivals bdi");

async function meetFriends(page) {
  await openGame(page, "/daily/");
  const sheet = await openSheet(page, "Open link");
  await sheet.getByRole("textbox").fill(LINKS.join("\n"));
  await sheet.getByRole("button", { name: "Verify" }).click();
  await expect(page.getByText("Links kept: 5.")).toBeVisible();
}

async function edit(page, name) {
  await (await openSheet(page, "Friends")).getByLabel("People").check();
  await page.locator("summary", { hasText: name }).click();
  return page.locator("details[open]");
}

test("an opened link leads with whom to beat, and is there on the next visit", async ({ page }) => {
  await page.goto(LINKS[0]);
  await expect(page.locator("[data-verdict] h2")).toHaveText(/^Beat Ana's \d+$/);
  await openGame(page, "/daily/");
  await expect(names(page)).toHaveText(["Ana"]);
});

test("Open link reads all of a long or zipped chat, and says when one is too large", async ({ page }) => {
  await openGame(page, "/daily/");
  async function choose(contents) {
    await page.keyboard.press("Escape");
    const sheet = await openSheet(page, "Open link");
    const chooser = page.waitForEvent("filechooser");
    await sheet.getByRole("button", { name: "Open replay file" }).click();
    await (await chooser).setFiles({ name: "chat", mimeType: "text/plain", buffer: Buffer.from(contents) });
  }
  const talk = "Ana: a long talk\n".repeat(200_000);
  await choose(`${LINKS[0]}\n${LINKS[2]}\n${talk}${LINKS[1]}`);
  await expect(page.getByText("Links kept: 3.")).toBeVisible();
  await choose(zip({ "_chat.txt": LINKS[3], "notes.txt": LINKS[4] }));
  await expect(page.getByText("Links kept: 2.")).toBeVisible();
  await choose(zip({ "_chat.txt": "0".repeat(33 << 20) }));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("over 32 MB");
  await expect(names(page)).toHaveText(["Ana", "Bo", "Cy", "Di"]);
});

test("the table has one row a person, and three of them race at once", async ({ page }) => {
  await meetFriends(page);
  await reload(page);
  await expect(names(page)).toHaveText(["Ana", "Bo", "Cy", "Di"]);
  await page.getByRole("checkbox", { name: "Race Di" }).check();
  await page.getByRole("button", { name: "Race Bo, Cy, and Di" }).click();
  const { ghosts } = (await play(page, { meals: 3, crash: false })).at(-1);
  expect(ghosts.map(({ name }) => name)).toEqual(["Bo", "Cy", "Di"]);
  expect(new Set(ghosts.map(({ snake }) => `${snake}`)).size).toBeGreaterThan(1);
});

test("a result leads with the best news and one next step, and on to the next daily", async ({ page }) => {
  await openGame(page, "/daily/");
  const [title, first] = [page.locator("#sg-result-title"), page.locator("#sg-result .primary:visible")];
  await playByKeys(page, { meals: 1 });
  await expect(title).toHaveText("Crashed");
  await expect(first).toHaveText("Play again");
  await playByKeys(page, { meals: 4 });
  await expect(title).toHaveText("You earned Bronze!");
  await expect(first).toHaveText("Share");

  await page.goto(linkOf("Ana", 35));
  await expect(page.locator("[data-verdict]")).toContainText("Your best is");
  await openGame(page, "/daily/");
  await expect(names(page)).toHaveCount(2);
  await playByKeys(page, { meals: 12 });
  await expect(title).toHaveText("You beat Ana!");
  await page.getByRole("link", { name: "Up next: today's Drift" }).click();
  await expect(page).toHaveURL("/daily/drift/");
});

test("friends are renamed, merged and removed, and travel with the export", async ({
  page,
  friend,
  baseURL,
}) => {
  await meetFriends(page);
  let form = await edit(page, "Bo");
  await form.getByLabel("Name").fill("Bob");
  await form.getByRole("button", { name: "Rename" }).click();
  form = await edit(page, "Cy");
  await form.getByLabel("Name").fill("bob");
  await form.getByRole("button", { name: "Merge with Bob" }).click();
  form = await edit(page, "Di");
  await form.getByRole("button", { name: "Remove" }).click();
  await form.getByRole("button", { name: "Yes, remove" }).click();
  await expect(names(page)).toHaveText(["Ana", "Bob"]);

  await openSheet(page, "Settings");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export file" }).click(),
  ]);
  const text = readFileSync(await download.path(), "utf8");
  expect(text).not.toContain('"Di"');
  await openGame(friend, `${baseURL}/daily/`);
  const settings = await openSheet(friend, "Settings");
  for (const [save, news] of [
    [text.replace('"name":"Ana"', '"name":7'), "isn't a whole save"],
    [text, "Runs verified: 4."],
  ]) {
    await settings.getByLabel("Paste a save here").fill(save);
    await settings.getByRole("button", { name: "Import text" }).click();
    await expect(settings).toContainText(news);
  }
  await expect(names(friend)).toHaveText(["Ana", "Bob"]);
  await friend.goto(baseURL + LINKS[4]);
  await expect(names(friend)).toHaveText(["Ana", "Bob", "Di"]);
});

test("a chat on /verify/ becomes friends only when asked, with its copies and late posts apart", async ({
  page,
}) => {
  const posts = [
    ["02", "Ana", 50],
    ["02", "Bo", 900],
    ["04", "Cy", 20],
  ];
  await page.goto("/verify/");
  const chat = posts.map(([day, name, ticks]) => `${day}/01/2027, 21:05 - ${name}: ${linkOf(name, ticks)}`);
  await page.getByLabel("A link or a chat").fill(chat.join("\n"));
  const reasons = ["Unranked (mostly the par run)", "Unranked (posted late)"];
  await expect(page.locator(".apart")).toHaveText(reasons);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  await page.getByRole("button", { name: "Keep as friends" }).click();
  await expect(page.getByText("Kept.")).toBeVisible();
  await openGame(page, "/daily/");
  await expect(page.locator("#sg-rivals small")).toHaveText(["Try 1", ...reasons]);
});

test("Drift races the player's best until it is sent away", async ({ page }) => {
  await openGame(page, "/daily/drift/");
  const first = await drift.finish(page, { sight: 5 });
  expect(first.ghost).toBeNull();
  await reload(page);
  const second = await drift.finish(page, { sight: 5 });
  expect(second.ghost.score).toBe(first.score);
  await chooseMore(page, "No ghost");
  expect((await state(page)).ghost).toBeNull();
});

test("the home page shows each real board, the medal and the streak above the fold", async ({ page }) => {
  await openGame(page, "/daily/");
  const { walls, width } = await finish(page, { meals: 9 });
  await page.goto("/");
  const tile = (game) => page.locator(`#sg-today [data-game=${game}]`);
  await expect(tile("snake")).toContainText("Bronze Streak 1");
  await expect(tile("drift")).toContainText("Not played");
  for (const status of await page.locator(".today-status").all())
    await expect(status).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("link", { name: "Play today's daily" })).toHaveAttribute(
    "href",
    "/daily/drift/",
  );
  const isDark = await tile("snake")
    .locator("canvas")
    .evaluate((canvas, width) => {
      const middle = (cell) => ((cell + 0.5) * canvas.width) / width;
      const red = (at) =>
        canvas.getContext("2d").getImageData(middle(at % width), middle(Math.floor(at / width)), 1, 1)
          .data[0];
      return Array.from({ length: width * width }, (_, at) => red(at) < 150);
    }, width);
  expect(isDark.flatMap((dark, at) => (dark ? [[at % width, Math.floor(at / width)]] : []))).toEqual(walls);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing among friends in the ${colorScheme} theme, and nothing overflows 320 px`, async ({
    page,
  }) => {
    test.slow();
    async function check(screen) {
      expect.soft(await violationsOn(page), screen).toEqual([]);
      const boxes = page.locator("html, dialog");
      expect
        .soft(await boxes.evaluateAll((all) => all.some((box) => box.scrollWidth > box.clientWidth)), screen)
        .toBe(false);
    }
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 320, height: 568 });
    await meetFriends(page);
    await check("standings");
    await edit(page, "Bo");
    await check("people");
    await page.goto(LINKS[0]);
    await expect(names(page)).toHaveCount(4);
    await expect(page.locator("[data-verdict]")).toBeVisible();
    await check("received");
    await page.goto("/verify/");
    await page.getByLabel("A link or a chat").fill([...LINKS, "#c=AQYoAAEe960vRQ&n=Bo"].join("\n"));
    await page.getByLabel("Boards that count").selectOption("Other dates…");
    await check("verifier");
  });
}
