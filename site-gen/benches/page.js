// Times the game pages in Chromium, on a phone's screen with the CPU slowed four times. Frame times are
// the scripts' own: rasterising is the browser's, and isn't counted.
//
//   cargo build && CHROMIUM=$(which chromium) node site-gen/benches/page.js [NAME...]

import { readFileSync } from "node:fs";
import { installPilot } from "../tests/browser/support/drift.js";
import { build, dailyOf, GAMES, SHIPPED, siteGenJson } from "../tests/browser/support/generator.js";
import * as snake from "../web/wasm/snake.js";
import { longestTask, runOnPhone } from "./phone.js";

/** Runs in the page before its scripts: notes when the first frame with a verdict has been drawn. */
function noteVerdict() {
  globalThis.verdictDrawn = new Promise((resolve) => {
    const look = () =>
      document.querySelector('[data-verdict="verified"]') &&
      nextFrame(() => setTimeout(() => resolve(performance.now())));
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
  });
}

async function frameTimes(page) {
  const times = (await page.evaluate(() => drawn)).sort((a, b) => a - b);
  const at = (share) => `${times[Math.floor(share * times.length)].toFixed(1)} ms`;
  return `${times.length} frames: median ${at(0.5)}, 99th percentile ${at(0.99)}`;
}

const when = async (page, moment) => Math.round(await (await page.waitForFunction(moment)).jsonValue());
const playable = (page) => when(page, () => window.gameTest && performance.now());

/** The code of a Snake run on `spec`, in which `turn(tick)` gives each tick's direction. */
function snakeCode(spec, turn) {
  const live = snake.Live.start(spec);
  for (let tick = 0; !live.view()[4]; tick++) {
    live.press(turn(tick));
    live.step();
  }
  return live.code(1, 0, 100, true, false, false);
}

/** Twenty cells right and one down visits every cell of the large wrapping board. */
const sweep = (tick) => (tick % 21 === 20 ? 2 : 1);
const longestRun = () => snakeCode("classic/large/1", (tick) => (4 - (tick % 4)) % 4);

const BENCHES = {
  async load(page) {
    const times = [];
    for (const path of ["/daily/", "/daily/?day=2026-12-27", "/daily/drift/"]) {
      await page.goto(path);
      times.push(`${path} ${await playable(page)} ms`);
    }
    return times.join(", ");
  },

  /** A friend's link to each daily, in a new profile, at 1.6 Mbit/s with round trips of 150 ms: the median of five. */
  async verdict(_, phone) {
    const results = [];
    for (const game of GAMES) {
      const [{ par }] = siteGenJson("daily", "2027-01-03", "--game", game);
      const times = [];
      // The first visit has the host compress its files.
      for (let visit = 0; visit < 6; visit++) {
        const { page, devtools } = await phone();
        await devtools.send("Network.enable");
        const network = {
          offline: false,
          latency: 150,
          downloadThroughput: 200_000,
          uploadThroughput: 94_000,
        };
        await devtools.send("Network.emulateNetworkConditions", network);
        await page.addInitScript(noteVerdict);
        await page.goto(`${dailyOf(game)}2027-01-03/#c=${par.code}&n=Ana`, { waitUntil: "commit" });
        times.push(Math.round(await page.evaluate(() => verdictDrawn)));
        await page.close();
      }
      results.push(`${game} ${times.slice(1).sort((a, b) => a - b)[2]} ms`);
    }
    return results.join(", ");
  },

  /** A usual Sunday, and the slowest Sunday and Saturday of the century. */
  async "slide-boards"(page) {
    const times = [];
    for (const day of ["2027-01-10", "2122-03-01", "2121-09-06"]) {
      await page.goto("/daily/slide/");
      await playable(page);
      const ms = await page.evaluate(async (spec) => {
        const { Live } = await import(document.querySelector('link[href$="/wasm/slide.js"]').href);
        const start = performance.now();
        Live.start(spec);
        return performance.now() - start;
      }, `daily/${day}`);
      times.push(`${day} ${Math.round(ms)} ms`);
    }
    return times.join(", ");
  },

  async "snake-frames"(page) {
    await page.goto(`/play/snake/#c=${snakeCode("wrap/large/1", sweep)}&race`);
    await playable(page);
    await page.evaluate(async (source) => {
      const turn = new Function(`return ${source}`)();
      const advance = (tick) => [gameTest.turn(["", "right", "down"][turn(tick)]), gameTest.step(1)];
      gameTest.seed(1);
      let tick = 0;
      while (tick % 100 || gameTest.state().snake.length < 300) advance(tick++);
      await new Promise((settled) => setTimeout(settled, 1500));
      drawn.length = 0;
      for (let frame = 0; frame < 900; frame++) {
        if (frame % 7 === 0) advance(tick++);
        await new Promise(nextFrame);
      }
    }, `${sweep}`);
    return frameTimes(page);
  },

  /** Two laps, and then spinning on the spot for as much smoke as there can be. */
  async "drift-frames"(page) {
    await page.goto(
      `/play/drift/#c=${siteGenJson("daily", "2026-12-27", "--game", "drift")[0].par.code}&race`,
    );
    await playable(page);
    await installPilot(page);
    await page.keyboard.press("ArrowUp");
    await page.evaluate(async () => {
      drawn.length = 0;
      for (let now = gameTest.state(); now.timeMs < 50_000; now = gameTest.state()) {
        gameTest.hold(now.lap < 2 ? pilot(now) : ["left", "drift"]);
        await new Promise(nextFrame);
      }
    });
    return frameTimes(page);
  },

  async "longest-run"(page) {
    await page.goto("/play/snake/");
    await playable(page);
    const start = await page.evaluate((code) => {
      tasks.length = 0;
      location.hash = `c=${code}`;
      return performance.now();
    }, longestRun());
    const end = await page.waitForFunction(
      () => document.querySelector('[data-verdict="verified"]') && performance.now(),
    );
    return `verdict in ${Math.round((await end.jsonValue()) - start)} ms, ${await longestTask(page)}`;
  },

  async scrub(page) {
    await page.goto(`/play/snake/#c=${longestRun()}&watch`);
    await page.getByRole("slider").evaluate(async (slider) => {
      drawn.length = 0;
      for (let step = 200; step > 0; step--) {
        slider.valueAsNumber = (slider.max * step) / 200;
        slider.dispatchEvent(new Event("input"));
        await new Promise(nextFrame);
      }
    });
    return frameTimes(page);
  },

  /** A year of dailies, each with its par run as the player's best. */
  async import(page) {
    const run = ({ date, par }) => [date, [{ code: par.code, on: date, id: date, merit: 0 }]];
    const boards = Object.fromEntries(siteGenJson("daily", "2026-01-01", "--days", "365").map(run));
    const save = { version: 1, boards, days: {}, feats: {}, facts: { round: 0, seen: [] }, settings: {} };
    await page.goto("/daily/");
    await page.getByRole("button", { name: "Settings" }).click();
    await page.getByLabel("Paste a save here").fill(JSON.stringify(save));
    await page.evaluate(() => tasks.splice(0));
    const start = performance.now();
    await page.getByRole("button", { name: "Import text" }).click();
    await page.getByText("Runs verified: 365").waitFor({ timeout: 0 });
    return `${((performance.now() - start) / 1000).toFixed(1)} s, ${await longestTask(page)}`;
  },
};

snake.initSync({ module: readFileSync(new URL("../web/wasm/snake.wasm", import.meta.url)) });
await runOnPhone(BENCHES, { "/": build(SHIPPED) });
