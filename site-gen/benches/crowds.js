// Times chats, friends and search on a small input and on a large one, on the phone of `phone.js`.
//
//   cargo build && CHROMIUM=$(which chromium) node site-gen/benches/crowds.js [NAME...]

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, must, SHIPPED, siteGenJson } from "../tests/browser/support/generator.js";
import { fragment } from "../tests/browser/support/links.js";
import { openGame } from "../tests/browser/support/test.js";
import * as snake from "../web/wasm/snake.js";
import { longestTask, runOnPhone } from "./phone.js";

const FRIENDS = 20;
const DAILY_MS = 180_000;
const DAYS = [7, 365];
const PAGES = [100, 10_000];

/** The code of a run that follows the par bot for `share` of its time, and then lets go. */
function codeOf({ date, par }, share) {
  const [live, bot] = [snake.Live.start(`daily/${date}`), snake.Playback.open(par.code)];
  for (let view = live.view(); !view[4]; view = live.view()) {
    bot.seek(view[1] + view[2]);
    if (view[1] < share * DAILY_MS) live.press(bot.view()[5]);
    live.step();
  }
  const code = live.code(1, 0, 100, false, false, false);
  for (const used of [live, bot]) used.free();
  return code;
}

/** A chat in which each friend posts a run of their own length on each of the last so many of Snake's dailies. */
function chatOf(days) {
  const first = new Date(Date.now() - (days - 1) * 864e5).toISOString().slice(0, 10);
  const messages = siteGenJson("daily", first, "--days", `${days}`).flatMap((daily) =>
    Array.from({ length: FRIENDS }, (_, friend) => {
      const stamp = `${daily.date.split("-").reverse().join("/")}, 09:${10 + friend}`;
      const link = `https://example.org/daily/${fragment(codeOf(daily, friend / FRIENDS))}`;
      return `${stamp} - Friend ${friend}: ${link}\n`;
    }),
  );
  return { name: "chat.txt", mimeType: "text/plain", buffer: Buffer.from(messages.join("")) };
}

/** How long `act` takes until an element that `selector` picks has `text` in it. */
async function time(page, act, selector, text = "") {
  await page.evaluate(() => tasks.splice(0));
  const start = performance.now();
  await act();
  // Unlike a locator, this looks on every frame.
  await page.waitForFunction(
    ([selector, text]) =>
      [...document.querySelectorAll(selector)].some((found) => found.textContent.includes(text)),
    [selector, text],
    { timeout: 120_000 },
  );
  return `${((performance.now() - start) / 1000).toFixed(1)} s (${await longestTask(page)})`;
}

/** A bench that gives each of `sizes` a new profile. */
const atEach = (sizes, measure) => async (_, phone) => {
  let lines = "";
  for (const size of sizes) {
    const { page } = await phone();
    lines += `\n  ${await measure(page, size)}`;
    await page.close();
  }
  return lines;
};

const BENCHES = {
  chat: atEach(DAYS, async (page, days) => {
    const chat = chatOf(days);
    await page.goto("/verify/");
    const drop = () => page.locator("[type=file]").setInputFiles(chat);
    return `${days * FRIENDS} links: ${await time(page, drop, ".league")}`;
  }),

  friends: atEach(DAYS, async (page, days) => {
    const chat = chatOf(days);
    const press = (name) => page.locator("button", { hasText: name }).click();
    const standings = "dialog .sg-standings";
    await openGame(page, "/daily/");
    await press("Open link");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Open replay file")]);
    const kept = await time(page, () => chooser.setFiles(chat), standings);
    const table = await time(page, () => page.reload(), "#sg-rivals li");
    const sheet = await time(page, () => press("Friends"), standings);
    return `${days * FRIENDS} links: kept in ${kept}, the day's table in ${table}, standings in ${sheet}`;
  }),

  search: atEach(PAGES, async (page, pages) => {
    const source = readFileSync(join(folder, `${pages}/content/section-0/page-42.md`), "utf8");
    const [, title] = source.match(/title = "(.*)"/);
    const find = async (query) => {
      await page.goto(`/${pages}/search/`);
      return time(page, () => page.locator("[type=search]").fill(query), "#sg-search-results a", title);
    };
    const typo = `x${title.slice(1)}`;
    // The first searches have the host compress its files.
    for (const query of [title, typo]) await find(query);
    return `${pages} pages: a title in ${await find(title)}, with a typo in ${await find(typo)}`;
  }),
};

snake.initSync({ module: readFileSync(new URL("../web/wasm/snake.wasm", import.meta.url)) });
const folder = mkdtempSync(join(tmpdir(), "site-gen-bench-"));
try {
  const sites = { "/": build(SHIPPED) };
  for (const pages of PAGES) {
    const root = join(folder, `${pages}`);
    must("cargo", ["xtask", "bench-site", root, `${pages}`]);
    sites[`/${pages}/`] = build(
      join(root, "public"),
      "--root",
      root,
      "--base-url",
      `http://localhost/${pages}/`,
    );
  }
  await runOnPhone(BENCHES, sites);
} finally {
  rmSync(folder, { recursive: true });
}
