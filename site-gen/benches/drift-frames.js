// Times the script of every frame while Drift is raced against par's ghost, in real time, on a phone's
// screen and a CPU slowed four times. Rasterising is the browser's, and isn't counted.
//
//   cargo build && CHROMIUM=$(which chromium) node site-gen/benches/drift-frames.js

import { chromium } from "@playwright/test";
import { installPilot } from "../tests/browser/support/drift.js";
import { build, SHIPPED, siteGenJson } from "../tests/browser/support/generator.js";
import { host } from "../tests/browser/support/host.js";

const DAY = "2026-12-27";

/** Runs in the page. It drives two laps, and then spins on the spot for as much smoke as there can be. */
async function timeFrames() {
  const [times, nextFrame] = [[], requestAnimationFrame];
  globalThis.requestAnimationFrame = (callback) =>
    nextFrame((now) => {
      const start = performance.now();
      callback(now);
      times.push(performance.now() - start);
    });
  for (let now = gameTest.state(); now.timeMs < 50_000; now = gameTest.state()) {
    gameTest.hold(now.lap < 2 ? pilot(now) : ["left", "drift"]);
    await new Promise(nextFrame);
  }
  times.sort((a, b) => a - b);
  const at = (share) => `${times[Math.floor(share * times.length)].toFixed(1)} ms`;
  return `${times.length} frames: median ${at(0.5)}, 95th percentile ${at(0.95)}, 99th ${at(0.99)}`;
}

const served = await host({ "/": build(SHIPPED) });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, colorScheme: "dark" };
  const page = await browser.newPage({ ...phone, serviceWorkers: "block" });
  const [{ par }] = siteGenJson("daily", DAY, "--game", "drift");
  await page.goto(`${served.origin}/play/drift/#c=${par.code}&race`);
  await page.waitForFunction(() => window.gameTest?.state().phase === "ready");
  await installPilot(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.keyboard.press("ArrowUp");
  console.log(await page.evaluate(timeFrames));
} finally {
  await browser.close();
  served.close();
}
