// The pages that are read rather than played: access, weight, layout and life without JavaScript.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { violationsOn } from "./support/axe.js";
import { build, SHIPPED } from "./support/generator.js";
import { host } from "./support/host.js";
import { expect, test } from "./support/test.js";

const SPECIES = readdirSync(join(SHIPPED, "species")).filter((name) => !name.includes("."));
const KINDS = ["/", "/about/", "/species/", "/species/gaboon-viper/", "/search/?q=cobra", "/no/such/page/"];

const EVERY_ELEMENT = `
## A heading

Some \`code\`, a [link](/notes/), a footnote[^1] and ${"unbroken".repeat(12)}.

> A quotation.

| Name | Range |
|---|---|
| ${"Wide".repeat(20)} | ${"cell ".repeat(30)} |

- [x] Done
- [ ] To do

\`\`\`
${"a long line of code ".repeat(12)}
\`\`\`

[^1]: The note.
`;

async function expectAccessibleAndNarrow(page, address) {
  await page.goto(address, { waitUntil: "networkidle" });
  const found = await violationsOn(page);
  expect.soft(found, address).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(320);
}

/** Builds a small site with what the shipped one lacks: lists, tags and every Markdown element. */
function buildNotebook(root) {
  const note = (n) =>
    `+++\ntitle = "Note ${n}"\ndate = 2026-05-0${n}\ntags = ["field"]\n+++\n${EVERY_ELEMENT}`;
  const files = {
    "site.toml": 'title = "A notebook with a rather long name"\npage_size = 1\ngames = []\n',
    ...Object.fromEntries([1, 2, 3].map((n) => [`content/notes/${n}.md`, note(n)])),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return build(join(root, "public"), "--root", root);
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(`on a 320 px phone, ${colorScheme}`, () => {
    test.use({ colorScheme, viewport: { width: 320, height: 640 } });

    test("the shipped pages pass axe and don't scroll sideways", async ({ page }) => {
      for (const address of KINDS) await expectAccessibleAndNarrow(page, address);
    });

    test("so do lists, tags and every Markdown element", async ({ page }, info) => {
      const served = await host({ "/": buildNotebook(info.outputPath("site")) });
      try {
        for (const path of ["/", "/notes/page/2/", "/notes/1/", "/tags/"]) {
          await expectAccessibleAndNarrow(page, served.origin + path);
        }
      } finally {
        served.close();
      }
    });
  });
}

test("at 320 px the header is one row that shows every link, and the daily is one tap away", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/");
  expect((await page.locator(".site-header").boundingBox()).height).toBeLessThanOrEqual(48);
  for (const link of await page.locator(".site-header a").all())
    await expect(link).toBeInViewport({ ratio: 0.99 });
  const daily = page.getByRole("link", { name: "Play today's daily" });
  await expect(daily).toBeInViewport({ ratio: 1 });
  await daily.click();
  await expect(page).toHaveURL("/daily/");
});

test("every species page is under 15 KB in brotli with all that it loads", async ({ page }) => {
  expect(SPECIES).toHaveLength(24);
  const paths = new Set();
  page.on("request", (request) => paths.add(new URL(request.url()).pathname));
  for (const name of SPECIES) {
    paths.clear();
    await page.goto(`/species/${name}/`);
    expect(paths).toContain(`/species/${name}/illustration.svg`);
    const files = [...paths].map((path) => readFileSync(join(SHIPPED, path.replace(/\/$/, "/index.html"))));
    const bytes = files.reduce((sum, file) => sum + brotliCompressSync(file).length, 0);
    expect.soft(bytes, name).toBeLessThan(15_000);
  }
});

test("nothing moves when pictures and scripts arrive late", async ({ page }) => {
  const places = () =>
    page.$$eval("main :is(h1, h2, li, dl, p), footer", (all) =>
      all.map((one) => one.getBoundingClientRect().y),
    );
  for (const address of ["/", "/species/", "/species/corn-snake/"]) {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route(/\.(svg|js)$/, (route) => held.then(() => route.continue()));
    await page.goto(address, { waitUntil: "commit" });
    await expect(page.locator("footer")).toHaveCSS("display", "flex");
    const before = await places();
    release();
    await page.waitForLoadState("networkidle");
    expect(await places(), address).toEqual(before);
    await page.unrouteAll({ behavior: "wait" });
  }
});

test("the index filters by several fields at once, and keeps the choice in its address", async ({ page }) => {
  const shown = page.locator(".specimens li:visible b");
  await page.goto("/species/");
  await page.getByLabel("Region").selectOption("Africa");
  await page.getByLabel("Venom").selectOption("Venomous");
  await expect(shown).toHaveText(["Gaboon viper", "Black mamba"]);
  await page.reload();
  await expect(page.getByRole("status")).toHaveText("Showing 2 of 24");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the index lists every species, and a page shows its facts and how they were gathered", async ({
    page,
  }) => {
    await page.goto("/species/");
    await expect(page.locator(".specimens li:visible")).toHaveCount(SPECIES.length);
    await expect(page.locator("#sg-filters")).toBeHidden();
    await page.getByRole("link", { name: "King cobra" }).click();
    await expect(page.locator(".facts cite a:visible")).toHaveCount(5);
    await expect(page.getByText("No expert has reviewed them")).toBeVisible();
    await expect(page.getByText("Generated from a declared pattern")).toBeVisible();
  });
});
