// Runs benchmarks in Chromium, on a phone's screen with the CPU slowed four times.

import { chromium } from "@playwright/test";
import { host } from "../tests/browser/support/host.js";

/** Runs in the page before its scripts: records each frame's script time, and each task over 50 ms. */
function instrument() {
  Object.assign(globalThis, { drawn: [], tasks: [], nextFrame: requestAnimationFrame.bind(globalThis) });
  globalThis.requestAnimationFrame = (callback) =>
    nextFrame((now) => {
      const start = performance.now();
      callback(now);
      drawn.push(performance.now() - start);
    });
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
}

export const longestTask = async (page) =>
  `longest task ${await page.evaluate(() => Math.round(Math.max(50, ...tasks)))} ms`;

/**
 * Serves `sites`, and prints what each of `benches` gives, or each that the command line names. A bench gets a page
 * in a new profile, and a function that opens another.
 */
export async function runOnPhone(benches, sites) {
  const served = await host(sites, { brotli: true });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

  async function phone() {
    const screen = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2 };
    const page = await browser.newPage({ ...screen, serviceWorkers: "block", baseURL: served.origin });
    await page.addInitScript(instrument);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return { page, devtools };
  }

  try {
    for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benches)) {
      const { page } = await phone();
      console.log(`${name}: ${await benches[name](page, phone)}`);
      await page.close();
    }
  } finally {
    await browser.close();
    served.close();
  }
}
