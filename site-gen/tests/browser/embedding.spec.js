// A game in a frame: on another origin's page, with the lines that docs/embedding.md gives, and in an article.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { finish } from "./support/any-game.js";
import { violationsOn } from "./support/axe.js";
import { GAMES, REPO, siteGenJson, TODAY } from "./support/generator.js";
import { host } from "./support/host.js";
import { share } from "./support/result.js";
import { test as base, writeFiles } from "./support/site.js";
import { play, state } from "./support/snake.js";
import { expect } from "./support/test.js";

const LINES = readFileSync(join(REPO, "docs/embedding.md"), "utf8").match(/```html\n(.*?)```/s)[1];
const SETTINGS = 'title = "Arcade"\ndaily = { first_day = 2027-01-02, days_ahead = 0 }\n';
const RECORDER = "<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>";
const FILLER = '<p style="height: 1500px">News</p>';

const test = base.extend({
  /** A newspaper on another origin. It is given a game, and what to change in the page, and gives that page's address. */
  paper: async ({ publish }, use, testInfo) => {
    const folder = writeFiles(testInfo.outputPath("paper"), { "404.html": "" });
    const paper = await host({ "/": folder });
    const origin = paper.origin.replace("127.0.0.1", "localhost");
    const settings = `${SETTINGS}embed.share_url = "${origin}/{game}.html"`;
    const arcade = publish(writeFiles(testInfo.outputPath("site"), { "site.toml": settings }));
    await use((game, change = (html) => html) => {
      const lines = LINES.replace("https://example.org/embed/snake/", `${arcade.url}embed/${game}/`);
      const html = `<!doctype html><meta name="viewport" content="width=device-width">${RECORDER}${lines}${FILLER}`;
      writeFiles(folder, { [`${game}.html`]: change(html) });
      return `${origin}/${game}.html`;
    });
    paper.close();
  },
});

async function openFrame(page, address) {
  if (address) await page.goto(address);
  const frame = await (await page.locator("iframe").first().elementHandle()).contentFrame();
  await frame.waitForFunction(() => window.gameTest);
  return frame;
}

// Blocking workers takes a script, which throws in a sandbox.
test.use({ serviceWorkers: "allow" });

const heard = (page, type) =>
  page.evaluate((type) => heard.filter((data) => data.type === `site-gen:${type}`), type);
const overflow = (frame) =>
  expect.poll(() =>
    frame.evaluate(() => Math.ceil(document.body.getBoundingClientRect().height) - innerHeight),
  );

for (const game of GAMES) {
  test(`${game} is played on another origin's page, and its link opens there as verified`, async ({
    page,
    friend,
    paper,
  }) => {
    const address = paper(game);
    const frame = await openFrame(page, address);
    await expect(frame.locator(".site-header, .site-footer")).toHaveCount(0);
    for (const width of [1100, 360, 700]) {
      await page.setViewportSize({ width, height: 740 });
      await overflow(frame).toBe(0);
    }
    const { link } = await finish(frame, game);
    const [judged] = siteGenJson("verify", link, "--today", TODAY);
    expect(await heard(page, "result")).toMatchObject([
      {
        game,
        link,
        date: TODAY,
        medal: judged.medal,
        result: judged.score ?? judged.time_ms ?? judged.moves,
      },
    ]);
    const shared = (await share(frame, "Ana")).split("\n").at(-1);
    expect(shared).toBe(`${address}${new URL(link).hash}&n=Ana`);

    const theirs = await openFrame(friend, shared);
    await expect(theirs.locator('[data-verdict="verified"]')).toContainText("Ana");
    await friend.goto(
      shared.replace(/#c=(.{12})(.)/, (_, start, next) => `#c=${start}${next === "A" ? "B" : "A"}`),
    );
    await expect(theirs.locator('[data-verdict="rejected"]')).toBeVisible();
    await theirs.getByRole("link", { name: "Play today's daily" }).click();
    await expect(theirs.locator("#sg-play")).toBeVisible();
    expect(theirs.url()).toMatch(/embed\/\w+\/$/);
    expect((await heard(page, "height")).length).toBeLessThan(12);
  });
}

test("before Play a frame takes no key and no scroll, also with a run left unfinished", async ({
  page,
  paper,
}) => {
  // On the arcade's host, since a private window denies storage to another site's frame.
  const address = paper("snake", (html) => html.replace("<iframe", `${FILLER}<iframe`)).replace(
    "localhost",
    "127.0.0.1",
  );
  let frame = await openFrame(page, address);
  await frame.locator("#sg-title").click();
  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.press("ArrowUp");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(scrolled);
  expect((await state(frame)).phase).toBe("idle");
  await frame.locator("#sg-play").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("p");
  expect((await state(frame)).phase).toBe("paused");

  await page.goto("about:blank");
  frame = await openFrame(page, address);
  expect((await state(frame)).phase).toBe("paused");
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "BODY"]);
});

test("a frame has its host's colour scheme, whatever the device's", async ({ page, paper }) => {
  const shades = (frame) =>
    expect.poll(() =>
      frame.evaluate(() => {
        const [, green] = document.querySelector("#sg-canvas").getContext("2d").getImageData(9, 9, 1, 1).data;
        return [getComputedStyle(document.body).backgroundColor, green > 128 ? "day" : "night"];
      }),
    );
  const [light, dark] = [
    ["rgb(246, 241, 228)", "day"],
    ["rgb(15, 26, 21)", "night"],
  ];
  for (const [declared, device, expected] of [
    ["normal", "dark", light],
    ["dark", "light", dark],
    ["light dark", "dark", dark],
    ["light dark", "light", light],
  ]) {
    await page.emulateMedia({ colorScheme: device });
    const frame = await openFrame(
      page,
      paper("snake", (html) => html.replace("<iframe", `<body style="color-scheme: ${declared}"><iframe`)),
    );
    await shades(frame).toEqual(expected);
  }
});

test("a frame heeds only its parent, and takes a link as a link", async ({ page, paper }) => {
  const frame = await openFrame(
    page,
    paper("snake", (html) => `${html}<iframe name="advert"></iframe>`),
  );
  const link = (game) => `#c=${siteGenJson("daily", TODAY, "--game", game)[0].par.code}&race&n=<b>Bo`;
  const post = (from, data) => from.evaluate((data) => top.frames[0].postMessage(data, "*"), data);
  await post(page.frame("advert"), { type: "site-gen:open", link: link("snake") });
  await post(page.frame("advert"), { type: "site-gen:play" });
  for (const data of [
    null,
    7,
    { type: "site-gen:open", link: {} },
    { type: "site-gen:open", link: "https://example.org/" },
  ])
    await post(page, data);
  // Messages arrive in order, so this one shows that the others have.
  await post(page, { type: "site-gen:scheme", scheme: "dark" });
  await expect(frame.locator("html")).toHaveCSS("color-scheme", "dark");
  expect([(await state(frame)).phase, new URL(frame.url()).hash]).toEqual(["idle", ""]);

  await post(page, { type: "site-gen:open", link: link("snake") });
  await expect(frame.locator('[data-verdict="verified"]')).toBeVisible();
  expect((await state(frame)).phase).toBe("idle");
  await post(page, { type: "site-gen:open", link: link("drift") });
  await frame.waitForURL(/embed\/drift\/#c=/);
  await expect(frame.locator('[data-verdict="verified"]')).toBeVisible();
});

test("a sandboxed frame, which has no storage, still plays", async ({ page, paper }) => {
  // As `_headers` asks, and as GitHub Pages always does.
  await page.route("**/assets/**", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "access-control-allow-origin": "*" } });
  });
  const frame = await openFrame(
    page,
    paper("snake", (html) => html.replace("<iframe", '<iframe sandbox="allow-scripts allow-forms"')),
  );
  await expect(frame.locator("#sg-trouble")).toContainText("denies storage");
  const { link, score } = await finish(frame, "snake");
  await expect(frame.locator("#sg-best")).toHaveText(`${score}`);
  expect(await share(frame, "Ana")).toContain(link);
});

test("a game in an article loads nothing heavy until it is played", async ({ page, publish }, testInfo) => {
  const files = {
    "site.toml": `${SETTINGS}embed.share_url = "https://example.org/games/"`,
    "content/a.md":
      '# A\n\nText\n\n{{ game(name="snake", board="random/big pond") }}\n\n{{< game name="slide" >}}',
  };
  const { url, requests } = publish(writeFiles(testInfo.outputPath("site"), files));
  await page.goto(`${url}a/`, { waitUntil: "networkidle" });
  expect(requests.filter((path) => /wasm|games\/|embed|chunks/.test(path))).toEqual([]);
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole("link", { name: /^Snake Eat/ }).click();
  const frame = await openFrame(page);
  await expect(frame.locator("#sg-title")).toHaveText("Random maze · Seed big pond");
  await expect.poll(async () => (await state(frame)).phase).toBe("ready");
  await page.keyboard.press("ArrowRight");
  expect((await state(frame)).tick).toBeGreaterThan(0);
  await overflow(frame).toBe(0);
  expect((await play(frame)).at(-1).link).toContain(`${url}play/snake/#c=`);
  await expect(page.getByRole("link", { name: /^Daily Slide/ })).toBeVisible();
});
