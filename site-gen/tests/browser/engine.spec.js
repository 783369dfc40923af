// Holds the shipped wasm to the native engine, and each daily page to its byte budget.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import {
  BUDGET,
  dailyOf,
  EXECUTABLE,
  GAMES,
  jsonLines,
  must,
  REPO,
  siteGenJson,
  TODAY,
} from "./support/generator.js";
import { expect, openGame, test } from "./support/test.js";

/** Opens a game's daily page, and makes its running engine `window.engine`. */
async function openEngine(page, game) {
  await openGame(page, dailyOf(game));
  await page.evaluate(async (name) => {
    window.engine = await import(document.querySelector(`link[href$="/wasm/${name}.js"]`).href);
  }, game);
}

/** Runs in the page: the state checksums of each run at each of its times. */
const checksumsOf = (runs) =>
  runs.map(({ code, times }) => {
    const playback = engine.Playback.open(code);
    const checksums = times.map((time) => [playback.seek(time), playback.checksum()][1]);
    playback.free();
    return checksums;
  });

for (const game of GAMES) {
  test(`1,000 seeded ${game} runs pass through the same states natively and in the wasm`, async ({
    page,
  }) => {
    test.slow();
    const runs = jsonLines(must(join(dirname(EXECUTABLE), "examples/sample_runs"), [game, "1000"]));
    expect(new Set(runs.map((run) => run.checksums.at(-1))).size).toBeGreaterThan(950);
    await openEngine(page, game);
    expect(await page.evaluate(checksumsOf, runs)).toEqual(runs.map((run) => run.checksums));
  });

  test(`the golden ${game} codes end in the wasm as they were recorded`, async ({ page }) => {
    const lines = readFileSync(join(REPO, `engine-wasm/tests/golden/${game}.txt`), "utf8")
      .trim()
      .split("\n");
    const golden = lines.filter((line) => !line.startsWith("#")).map((line) => line.split(" "));
    await openEngine(page, game);
    const found = await page.evaluate(
      (codes) => codes.map((code) => JSON.parse(engine.inspect(code))),
      golden.map((row) => row.at(-1)),
    );
    const ends = await page.evaluate(
      checksumsOf,
      found.map(({ code, timeMs }) => ({ code, times: [timeMs] })),
    );
    const rows = found.map(({ board, id, result, extent, ticks, code }, at) =>
      [board, id, result, extent, ticks, ends[at][0], code].map(String),
    );
    expect(rows).toEqual(golden.map((row) => row.slice(1)));
  });

  test(`the wasm's ${game} par runs are the native ones`, async ({ page }) => {
    const days = siteGenJson("daily", "2031-05-05", "--days", "56", "--game", game);
    await openEngine(page, game);
    const codes = await page.evaluate(
      (dates) => dates.map((date) => JSON.parse(engine.par(`daily/${date}`)).code),
      days.map((day) => day.date),
    );
    expect(codes).toEqual(days.map((day) => day.par.code));
  });

  for (const day of ["", `${TODAY}/`]) {
    test(`the ${day ? "dated" : "daily"} page of ${game} is under 50 KB in brotli, all included, and two requests deep`, async ({
      page,
    }) => {
      const address = dailyOf(game) + day;
      const responses = [];
      page.on("response", (response) => responses.push(response));
      await openGame(page, address);
      await page.waitForLoadState("networkidle");
      const icon = await page.request.get(
        await page
          .locator('link[rel="icon"]')
          .first()
          .evaluate((link) => link.href),
      );
      const files = new Map(
        [...responses, icon].map((response) => [new URL(response.url()).pathname, response]),
      );
      const sizes = await Promise.all(
        [...files].map(async ([path, response]) => [path, brotliCompressSync(await response.body()).length]),
      );
      const total = sizes.reduce((sum, [, size]) => sum + size, 0);
      if (process.env.SHOW_SIZES) console.log(Object.fromEntries(sizes), total);
      expect(total).toBeLessThan(BUDGET);

      // The page names every file itself, so all are asked for in the second round trip.
      const html = await files.get(address).text();
      expect([...files.keys()].filter((path) => path !== address && !html.includes(`${path}"`))).toEqual([]);
    });
  }
}
