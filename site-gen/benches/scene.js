// Times the script of one frame of the Snake scene, with a ghost as long as the player, on a 21-cell
// board of 1,050 pixels and a CPU slowed four times. Rasterising is the browser's, and isn't counted.
//
//   cargo build && CHROMIUM=$(which chromium) node site-gen/benches/scene.js

import { chromium } from "@playwright/test";
import { build, SHIPPED } from "../tests/browser/support/generator.js";
import { host } from "../tests/browser/support/host.js";

/** Runs in the page. The snake sweeps the board in lanes `depth` cells deep: 2 bends it in every cell. */
async function timeFrames({ length, depth }) {
  const { createScene } = await import(document.querySelector("link[href$='/scene.js']").href);
  const { skin } = JSON.parse(document.getElementById("config").textContent);
  const canvas = Object.assign(document.createElement("canvas"), { width: 1050, height: 1050 });
  document.body.prepend(canvas);
  const draw = createScene(canvas.getContext("2d"));
  const board = { width: 21, height: 21, wrap: false, walls: [] };
  const cells = Array.from({ length: 420 }, (_, i) => {
    const [lane, x, y] = [Math.floor(i / depth / 21), Math.floor(i / depth) % 21, i % depth];
    return [lane % 2 ? 20 - x : x, lane * depth + (x % 2 ? depth - 1 - y : y)];
  });
  const times = [];
  for (let count = 0; count < 240; count++) {
    const now = await new Promise(requestAnimationFrame);
    const [player, ghost] = [40, 70].map((start) => {
      const head = start - Math.floor(count / 8);
      const [snake, trail] = [cells.slice(head, head + length), cells[head + length]];
      return { board, snake, trail, alpha: (count % 8) / 8, direction: 3, food: [3, 20], special: null };
    });
    const start = performance.now();
    draw({ now, calm: false, dark: true, skin, player, ghost });
    times.push(performance.now() - start);
  }
  canvas.remove();
  const warm = times.slice(40).sort((a, b) => a - b);
  return `median ${warm[100].toFixed(1)} ms, 95th percentile ${warm[190].toFixed(1)} ms`;
}

const served = await host({ "/": build(SHIPPED) });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  const page = await browser.newPage();
  await page.goto(`${served.origin}/play/snake/`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const [name, length, depth] of [
    ["30 cells in rows", 30, 1],
    ["300 cells in rows", 300, 1],
    ["300 cells, bent in every one", 300, 2],
  ]) {
    console.log(`${name}: ${await page.evaluate(timeFrames, { length, depth })}`);
  }
} finally {
  await browser.close();
  served.close();
}
