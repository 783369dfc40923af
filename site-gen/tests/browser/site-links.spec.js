// Addresses in a real browser, under a sub-path: every link of the shipped site, aliases and the 404 page.

import { REPO, siteGenJson } from "./support/generator.js";
import { test, writeFiles } from "./support/site.js";
import { expect } from "./support/test.js";

test("every link of the shipped site works under a sub-path", async ({ page, publish }) => {
  test.slow();
  const { url, origin } = publish(REPO);
  const faults = [];
  page.on(
    "console",
    (message) => message.type() === "error" && faults.push(`${page.url()}: ${message.text()}`),
  );
  page.on("requestfailed", (request) => faults.push(`failed: ${request.url()}`));
  page.on("response", (response) => {
    if (response.status() >= 300 || !response.url().startsWith(url))
      faults.push(`${response.status()}: ${response.url()}`);
  });

  const sitemap = await (await page.request.get(`${url}sitemap.xml`)).text();
  const found = new Set([url]);
  for (const address of found) {
    const head = await page.request.get(address, { maxRedirects: 0 });
    expect(head.status(), address).toBe(200);
    if (!head.headers()["content-type"].startsWith("text/html")) continue;
    await page.goto(address, { waitUntil: "networkidle" });
    const links = await page.$$eval("[href], [src], meta[property='og:image']", (elements) =>
      elements
        .map((element) => element.href ?? element.src ?? element.content)
        .filter((link) => typeof link === "string"),
    );
    for (const link of links.filter((link) => link.startsWith(origin))) found.add(link.split("#")[0]);
  }

  expect(faults).toEqual([]);
  const listed = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);
  expect(listed.length).toBeGreaterThan(30);
  expect(listed.filter((address) => !found.has(address) && !/\d\/$/.test(address))).toEqual([]);
});

const SMALL = {
  "site.toml": 'title = "Small"\n[daily]\ndays_ahead = 0',
  "content/play/snake.md": '+++\ntitle = "Snake"\naliases = ["/old/snake/"]\n+++\n## Board\n\nHow to play.',
};

test("an alias keeps the challenge code in the fragment", async ({ page, publish }, testInfo) => {
  const { url } = publish(writeFiles(testInfo.outputPath("site"), SMALL));
  const fragment = `#c=${siteGenJson("daily", "2027-01-01")[0].par.code}`;
  const arrival = page.waitForEvent("framenavigated", (frame) => frame.url().includes("/play/snake/"));
  await page.goto(`${url}old/snake?from=chat${fragment}`, { waitUntil: "commit" });
  expect((await arrival).url()).toBe(`${url}play/snake/?from=chat${fragment}`);
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "verified");
});

test("a deep unknown address gets a styled 404 page with a way home", async ({ page, publish }, testInfo) => {
  const { url } = publish(writeFiles(testInfo.outputPath("site"), SMALL));
  const failed = [];
  page.on("response", (response) => response.ok() || failed.push(response.url()));
  await page.goto(`${url}no/such/deep/page/`);
  expect(failed).toEqual([`${url}no/such/deep/page/`]);
  expect(await page.evaluate(() => document.styleSheets[0].cssRules.length)).toBeGreaterThan(10);
  await page.getByRole("link", { name: "Go to the home page" }).click();
  await expect(page).toHaveURL(url);
});

test("a day that has no page is forwarded to its game's daily, and plays", async ({
  page,
  publish,
}, testInfo) => {
  const { url } = publish(writeFiles(testInfo.outputPath("site"), SMALL));
  await page.goto(`${url}daily/drift/2026-03-04#note`, { waitUntil: "commit" });
  await expect(page).toHaveURL(`${url}daily/drift/?day=2026-03-04#note`);
  await page.goto(`${url}daily/2026-03-04/`, { waitUntil: "commit" });
  await expect(page).toHaveURL(`${url}daily/?day=2026-03-04`);
  await page.waitForFunction(() => window.gameTest);
  const walls = await page.evaluate(() => {
    window.gameTest.seed(1);
    return window.gameTest.state().walls.map(String);
  });
  const { maze } = siteGenJson("daily", "2026-03-04")[0];
  const drawn = maze.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "#" ? [`${x},${y}`] : [])));
  expect(walls.sort()).toEqual(drawn.sort());
});

test("a site about birds, with no skins, and one with no facts, both play", async ({
  page,
  publish,
}, testInfo) => {
  const fact =
    '[[facts]]\ntext = "A test fact."\nsource_title = "A test"\nsource_url = "https://example.org/"';
  const birds = {
    "site.toml": `${SMALL["site.toml"]}\n[collection]\nname = "Birds"`,
    "content/birds/kiwi.md": `+++\ntitle = "Kiwi"\n${fact}\n+++`,
  };
  for (const [name, files, facts] of [
    ["birds", birds, 1],
    ["bare", SMALL, 0],
  ]) {
    const { url } = publish(writeFiles(testInfo.outputPath(name), files));
    await page.goto(`${url}daily/`);
    await page.waitForFunction(() => window.gameTest);
    const { link } = await page.evaluate(() => {
      window.gameTest.seed(1);
      window.gameTest.step(100);
      return window.gameTest.state();
    });
    expect(siteGenJson("verify", link)[0].verified).toBe(true);
    await page.waitForLoadState("networkidle");
    await expect(page.getByText("A test fact.")).toHaveCount(facts);
  }
});
