// Search: what it finds, and how little it loads.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { must } from "./support/generator.js";
import { test, writeFiles } from "./support/site.js";
import { expect } from "./support/test.js";

const titles = (page) => page.locator("#sg-search-results a");

test("search finds titles first, then text, by prefix and without accents", async ({
  page,
  publish,
}, testInfo) => {
  const filler = Array.from({ length: 70 }, (_, n) => [
    `content/f/${n}.md`,
    `# Filler ${n}\n\nCommon word${n}x.`,
  ]);
  const site = writeFiles(testInfo.outputPath("site"), {
    ...Object.fromEntries(filler),
    "site.toml": 'title = "Small"\ngames = []',
    "content/a.md": "# Grassland\n\nA ñandú runs. Internationalisation. ΟΔΟΣ 毒蛇图鉴",
    "content/z.md": "+++\ntitle = 'Ñandú <b>&</b>'\n+++\nA bird that runs.",
  });
  const { url, requests } = publish(site);
  await page.goto(`${url}search/`, { waitUntil: "networkidle" });
  expect(requests.filter((request) => request.includes("/search/index/"))).toEqual([]);

  for (const [query, expected] of [
    ["NANDU", ["Ñandú <b>&</b>", "Grassland"]],
    ["run bir", ["Ñandú <b>&</b>"]],
    ["internationalisation", ["Grassland"]],
    ["word69x", ["Filler 69"]],
    ["οδος", ["Grassland"]],
    ["zzz", []],
    ["蛇", ["Grassland"]],
  ]) {
    await page.getByRole("searchbox").fill(query);
    await expect(titles(page)).toHaveText(expected);
  }

  await page.getByRole("searchbox").fill("common");
  await expect(page.getByRole("status")).toContainText("70");
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(titles(page)).toHaveCount(20);
  await titles(page).first().click();
  await expect(page).toHaveURL(`${url}f/0/`);
  await page.goBack();
  await expect(titles(page).first()).toHaveText("Filler 0");
});

test("search says when its index cannot be loaded, and then recovers", async ({ page }) => {
  await page.route("**/search/index/**", (route) => route.abort());
  await page.goto("/search/?q=cobra");
  await expect(page.getByRole("status")).toContainText("could not be loaded");
  await page.unrouteAll();
  await page.getByRole("searchbox").press("Enter");
  await expect(titles(page).first()).toContainText(/cobra/i);
});

test("the first search of 10,000 pages loads under 300 KB in brotli", async ({ page, publish }, testInfo) => {
  test.slow();
  const site = testInfo.outputPath("site");
  must("cargo", ["xtask", "bench-site", site, "10000"]);
  const { url, requests, sites } = publish(site);
  const [, title] = readFileSync(join(site, "content/section-42/page-4242.md"), "utf8").match(
    /title = "(.*)"/,
  );
  // One page's title, and the most and shortest words that a search takes.
  for (const query of [title, "a b c d e f"]) {
    requests.length = 0;
    await page.goto(`${url}search/?q=${query}`);
    await expect(
      query === title ? titles(page).getByText(title, { exact: true }) : titles(page).first(),
    ).toBeVisible();
    const files = requests.map((request) =>
      request.replace(/^\/sub\/path|\?.*/g, "").replace(/\/$/, "/index.html"),
    );
    const sizes = files.map(
      (file) => brotliCompressSync(readFileSync(join(sites["/sub/path/"], file))).length,
    );
    const bytes = sizes.reduce((sum, size) => sum + size);
    console.log(`Searching for "${query}" loads ${Math.round(bytes / 1000)} KB in brotli, page included.`);
    expect(bytes).toBeLessThan(300_000);
  }
  rmSync(testInfo.outputDir, { recursive: true });
});
