// A site in several languages, in a real browser and under a sub-path.

import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { violationsOn } from "./support/axe.js";
import {
  BUDGET,
  build,
  dailyOf,
  FOR_LANGUAGES,
  GAMES,
  REPO,
  siteGenJson,
  TODAY,
} from "./support/generator.js";
import { host } from "./support/host.js";
import { writeFiles } from "./support/site.js";
import { finish, play } from "./support/snake.js";
import { test as base, expect, openGame } from "./support/test.js";

const SHIPPED_LANGUAGES = readdirSync(join(REPO, "site-gen/languages")).map((name) => name.split(".")[0]);
const fact = (text) => `[[facts]]\ntext = "${text}"\nsource_title = "١٢"`;

const test = base.extend({
  /** The shipped site in every language that has wording, with a few pages in Spanish and Arabic. */
  world: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project, workerIndex }) => {
      const root = join(project.outputDir, `world-${workerIndex}`);
      for (const part of ["content", "static"])
        cpSync(join(REPO, part), join(root, part), { recursive: true });
      const settings = readFileSync(join(REPO, "site.toml"), "utf8").replace(
        /days_ahead = \d+/,
        "days_ahead = 0",
      );
      writeFiles(root, {
        "site.toml": settings + SHIPPED_LANGUAGES.map((tag) => `\n[languages.${tag}]`).join(""),
        "content/about.es.md":
          "+++\ntitle = 'Acerca'\nslug = 'acerca'\n+++\nVea [la cobra](species/king-cobra.md).",
        "content/species/copperhead.es.md": `+++\ntitle = "Cabeza de cobre"\n${fact("Un dato.")}\n+++`,
        "content/species/copperhead.ar.md": `+++\ntitle = "نحاسية الرأس"\n${fact("حقيقة.")}\n+++\n> نص`,
      });
      await use(build(join(root, "public"), "--root", root, "--base-url", "https://example.org/sub/"));
    },
    { scope: "worker" },
  ],
  served: async ({ world }, use) => {
    const served = await host({ "/sub/": world });
    await use({ ...served, url: `${served.origin}/sub/` });
    served.close();
  },
});

test("every link of the Spanish and Arabic pages works", async ({ page, served }) => {
  const found = new Set(["es/", "ar/"].map((home) => served.url + home));
  for (const address of found) {
    const response = await page.request.get(address, { maxRedirects: 0 });
    expect(response.status(), address).toBe(200);
    if (!/\/(es|ar)\//.test(address) || !response.headers()["content-type"].startsWith("text/html")) continue;
    const html = (await response.text()).replaceAll("https://example.org", "");
    for (const [, path] of html.matchAll(/(?:href|src|content)="(\/[^"#]*)/g))
      found.add(served.origin + path);
  }
  const paths = [...found].map((address) => address.slice(served.url.length));
  expect(paths).toEqual(
    expect.arrayContaining(["es/acerca/", "species/king-cobra/", "ar/species/copperhead/"]),
  );
});

for (const tag of ["es", "ar", "de", "ja"]) {
  test(`axe finds nothing in \`${tag}\`, and nothing overflows 320 px`, async ({ page, served }) => {
    test.slow();
    async function check(screen) {
      expect.soft(await violationsOn(page), screen).toEqual([]);
      const boxes = page.locator("html, dialog[open]");
      expect
        .soft(await boxes.evaluateAll((all) => all.some((box) => box.scrollWidth > box.clientWidth)), screen)
        .toBe(false);
    }
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width: 320, height: 568 });
    for (const path of ["", "verify/", ...(tag === "ar" ? ["species/copperhead/", "daily/archive/"] : [])]) {
      await page.goto(`${served.url}${tag}/${path}`);
      await page.locator(".site-languages summary").click();
      await check(path);
    }
    await openGame(page, `${served.url}${tag}/daily/`);
    await finish(page);
    await check("result");
  });
}

test("a run in one language counts in the others, and ends with that language's fact", async ({
  page,
  friend,
  served,
}) => {
  await openGame(page, `${served.url}es/daily/`);
  const { link, score } = await finish(page);
  await expect(page.locator("#sg-result")).toContainText("Un dato.");
  await page.keyboard.press("Escape");
  await page.locator(".site-languages summary").click();
  await page.getByRole("link", { name: "English" }).click();
  await expect(page).toHaveURL(`${served.url}daily/`);
  await expect(page.locator("#sg-standing")).toContainText(new RegExp(`Best\\s*${score}`));
  await friend.goto(link.replace("/es/", "/ar/"));
  await expect(friend.locator('[data-verdict="verified"]')).toBeVisible();
});

test("a search finds the pages of its own language", async ({ page, served }) => {
  const results = page.locator("#sg-search-results a");
  await page.goto(`${served.url}es/search/?q=cabezas`);
  await expect(results).toHaveText(["Cabeza de cobre"]);
  await expect(results).toHaveAttribute("href", "/sub/es/species/copperhead/");
  await page.goto(`${served.url}search/?q=cabezas`);
  await expect(page.locator("#sg-search-status")).toHaveText(/Nothing/);
});

test("right to left, no board or control is mirrored", async ({ page, served }) => {
  for (const game of GAMES) {
    const layouts = [];
    for (const tag of ["es", "ar"]) {
      await openGame(page, `${served.url}${tag}/play/${game}/`);
      const places = await page.locator("#sg-pad").evaluate((pad) => {
        pad.hidden = false;
        pad.style.display = "grid";
        return [...pad.children].map((control) => Math.round(control.getBoundingClientRect().x));
      });
      const direction = await page
        .locator("#sg-canvas")
        .evaluate((canvas) => getComputedStyle(canvas).direction);
      layouts.push([direction, places.map((x) => Math.sign(x - places[0]))]);
    }
    expect(layouts[1], game).toEqual(layouts[0]);
  }
  await expect(page.locator("h1")).toHaveCSS("direction", "rtl");
});

test("each daily page keeps to its budget in every language, with only its own words", async ({
  page,
  served,
}) => {
  test.slow();
  const sizes = new Map();
  for (const [tag, game] of SHIPPED_LANGUAGES.flatMap((tag) => GAMES.map((game) => [tag, game]))) {
    const bodies = new Map();
    const note = (response) => bodies.set(response.url(), response.body());
    page.on("response", note);
    await openGame(page, served.url + tag + dailyOf(game));
    page.off("response", note);
    for (const [url, body] of bodies)
      if (!sizes.has(url)) sizes.set(url, brotliCompressSync(await body).length);
    const total = [...bodies.keys()].reduce((sum, url) => sum + sizes.get(url), 0);
    if (process.env.SHOW_SIZES) console.log(tag, game, total);
    expect(total, tag).toBeGreaterThan(30_000);
    expect.soft(total, `${tag} ${game}`).toBeLessThan(BUDGET + FOR_LANGUAGES);
    expect(await page.locator("#config").textContent()).not.toContain("Play again");
  }
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("each language that was visited plays", async ({ page, served }) => {
    for (const folder of ["", "es/", "ar/"]) {
      await page.goto(served.url + folder);
      await page.waitForFunction(
        (url) => navigator.serviceWorker.controller?.scriptURL === url,
        `${served.url}${folder}sw.js`,
      );
    }
    served.close();
    for (const [folder, tag] of [
      ["ar/", "ar"],
      ["", "en"],
      ["es/", "es"],
    ]) {
      await openGame(page, `${served.url}${folder}daily/${TODAY}/`);
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await finish(page);
    }
    await expect(page.locator("#sg-result")).toContainText("Un dato.");
  });
});

/** Every built-in text, with Cyrillic letters in place of Latin ones outside its placeholders' names. One is left out, to be found. */
function pseudoWording() {
  const shared = readdirSync(join(REPO, "site-gen/wording")).map((name) => `wording/${name}`);
  const files = [...shared, ...GAMES.map((game) => `games/${game}/wording.toml`)];
  const lines = files.flatMap((name) => readFileSync(join(REPO, "site-gen", name), "utf8").split("\n"));
  const letters = /(\{[\w-]+|\|\w+:|\\\w)|[a-z]/gi;
  const disguise = (text) =>
    text.replace(letters, (letter, kept) => kept ?? String.fromCharCode(0x430 + (letter.charCodeAt(0) % 32)));
  return lines
    .flatMap((line) => (/^(?!home_play)[\w-]+ = /.test(line) ? line.replace(/(?<= = ).*/, disguise) : []))
    .join("\n");
}

test("wording can replace every word that a visitor meets", async ({ page }, testInfo) => {
  test.slow();
  const root = writeFiles(testInfo.outputPath("site"), {
    "site.toml": `title = "Сайт"\nlanguage = "ru"\npage_size = 1\n[daily]\ndays_ahead = 1\n[collection]\nname = "Змеи"\npath = "s"
      fields = [{ key = "f", label = "Яд", type = "flag", filter = true }]\n[wording]\n${pseudoWording()}`,
    "content/s/a.md": `+++\ntitle = "Уж"\nprofile.f = true\npattern.colour = "#336633"\n${fact("Факт.")}\n+++`,
    "content/б/а.md":
      "+++\ndate = 2024-01-01\nauthor = 'Аня'\ntags = 'я'\ntoc = true\n+++\nА[^1]\n\n<!-- more -->\n\n## Б\n\n> [!NOTE]\n> В\n\n[^1]: Г",
    "content/б/в.md": "Д",
    "content/mazes/1.txt": `name: Пруд\n..>.....\n${"........\n".repeat(7)}`,
    "content/hall-of-fame.txt": `Аня: https://example.org/#c=${siteGenJson("daily", TODAY)[0].par.code}`,
  });
  const served = await host({ "/": build(join(root, "public"), "--root", root) });
  const english = new Set();
  async function look() {
    const texts = await page.evaluate(() => {
      const names = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
      const labels = [...document.querySelectorAll("body *")].flatMap((element) =>
        names.map((name) => element.getAttribute(name) ?? ""),
      );
      const body = document.body.cloneNode(true);
      for (const unread of body.querySelectorAll("script, style, noscript")) unread.remove();
      const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
      const texts = [...labels, document.title];
      while (walker.nextNode()) texts.push(walker.currentNode.data);
      return texts;
    });
    for (const text of texts) if (/[a-z]{3}/i.test(text.replace(/https?:\S+/g, ""))) english.add(text);
    return texts.join("").length;
  }
  async function openEachSheet() {
    for (const tool of await page.locator("#sg-tools button:visible").all()) {
      await tool.click();
      await expect(page.locator("dialog[open]")).toBeVisible();
      await look();
      for (const tab of await page.locator("dialog[open] [type=radio]").all()) {
        if (
          await tab.check({ timeout: 500 }).then(
            () => true,
            () => false,
          )
        )
          await look();
      }
      await page.keyboard.press("Escape");
    }
  }

  for (const path of [
    "",
    "б/",
    "б/а/",
    "s/",
    "s/a/",
    "tags/",
    "tags/я/",
    "search/?q=уж",
    "hall-of-fame/",
    "daily/archive/",
    "no/",
  ]) {
    await page.goto(`${served.origin}/${path}`, { waitUntil: "networkidle" });
    expect(await look(), path).toBeGreaterThan(40);
  }
  await openGame(page, `${served.origin}/daily/`);
  await play(page, { crash: false });
  await look();
  const { link } = await finish(page);
  await look();
  for (const game of GAMES) {
    await openGame(page, `${served.origin}/play/${game}/`);
    await openEachSheet();
    const { code } = siteGenJson("daily", TODAY, "--game", game)[0].par;
    for (const path of [
      `play/${game}/#c=${code}&n=Аня`,
      `verify/#c=${code}`,
      `play/${game}/?#c=${code.slice(0, -3)}`,
    ]) {
      await page.goto(`${served.origin}/${path}`);
      await expect(page.locator("[data-verdict]").first()).toBeVisible();
      await look();
    }
  }
  await page.goto(link);
  await expect(page.locator("[data-verdict]")).toBeVisible();
  await look();
  served.close();
  expect([...english]).toEqual(["Free play"]);
});
