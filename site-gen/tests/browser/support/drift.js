// Drives Drift: through `window.gameTest`, or in real time with real keys or touches.

import { expect } from "./test.js";

/** Gives the page `pilot(state)`: the buttons that chase a point on the centre line ahead. */
export const installPilot = (page) =>
  page.evaluate(() => {
    globalThis.pilot = ({ car, nodes }, sight = 7) => {
      const aim = nodes.at((car.gate + sight) % nodes.length);
      const bearing = Math.atan2(aim.y - car.y, aim.x - car.x) - car.heading;
      const off = Math.atan2(Math.sin(bearing), Math.cos(bearing));
      if (Math.abs(off) < 0.12) return [];
      return [off < 0 ? "left" : "right", ...(Math.abs(off) > 0.4 || car.drifting ? ["drift"] : [])];
    };
  });

/**
 * Starts a run with the clock held, or with a null seed goes on with the present one, and drives to
 * tick `until` or the end. A negative `sight` drives the wrong way. Returns the last state.
 */
export async function drive(page, { seed = 1, until = Infinity, sight = 7 } = {}) {
  await installPilot(page);
  return page.evaluate(
    ({ seed, until, sight }) => {
      if (seed !== null) gameTest.seed(seed);
      let now = gameTest.state();
      for (; !now.over && now.tick < until; now = gameTest.state()) {
        gameTest.hold(pilot(now, sight));
        gameTest.step(4);
      }
      return now;
    },
    { seed, until, sight },
  );
}

/** Drives a whole race and waits for its result. Returns the last state. */
export async function finish(page, options) {
  const state = await drive(page, options);
  await expect(page.locator("#sg-result")).toBeVisible();
  return state;
}

/** Drives on the real clock until `isDone(state)`, calling `hold` with the buttons whenever they change. */
export async function driveLive(page, hold, isDone) {
  await installPilot(page);
  for (let held = []; ;) {
    const { wanted, ...state } = await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const now = gameTest.state();
      return { ...now, nodes: undefined, wanted: pilot(now) };
    });
    if (isDone(state)) return hold([], held).then(() => state);
    if (`${wanted}` !== `${held}`) await hold(wanted, held);
    held = wanted;
  }
}

/** A `hold` that presses real keys. */
export const withKeys = (page) => async (wanted, held) => {
  const keys = { left: "ArrowLeft", right: "ArrowRight", drift: "Space" };
  for (const name of held) if (!wanted.includes(name)) await page.keyboard.up(keys[name]);
  for (const name of wanted) if (!held.includes(name)) await page.keyboard.down(keys[name]);
};

/** A `hold` that touches the screen: one thumb on the side to steer to, and the other to drift. */
export async function withThumbs(page) {
  const devtools = await page.context().newCDPSession(page);
  const { width, height } = page.viewportSize();
  const touch = (type, sides) => {
    const touchPoints = sides.map((id) => ({ id, x: width * (id ? 0.85 : 0.15), y: height * 0.9 }));
    return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  let down = [];
  return async ([steer, drift]) => {
    const side = Number(steer === "right");
    const wanted = steer ? [side, ...(drift ? [1 - side] : [])] : [];
    while (down.some((id, order) => id !== wanted[order])) await touch("touchEnd", [down.pop()]);
    while (down.length < wanted.length) {
      down = wanted.slice(0, down.length + 1);
      await touch("touchStart", down);
    }
  };
}
