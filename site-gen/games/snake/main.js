// Snake, as the shell sees it.

import { listen } from "../../web/js/clock/input.js";
import { formatClock, language, say } from "../../web/js/play/page.js";
import { start } from "../../web/js/shell/start.js";
import { readArena, readFrame } from "./frame.js";
import { createScene } from "./scene.js";
import { listenForSwipes } from "./swipe.js";

/** @import { Cue, GameAdapter, Gauge } from "../../web/js/play/types.js" */

const buttons = ["up", "right", "down", "left"];
const { format } = new Intl.NumberFormat(language);

/** @type {GameAdapter<import("./frame.js").Arena, import("./frame.js").Frame>} */
const snake = {
  firstSpec: "classic/medium/",
  unseeded: (spec) => (/^(daily|maze)/.test(spec) ? spec : spec.replace(/[^/]*$/, "")),
  buttons,
  // Codes name a key's place, so these are in the WASD position on any layout.
  keys: { ArrowUp: 0, ArrowRight: 1, ArrowDown: 2, ArrowLeft: 3, KeyW: 0, KeyD: 1, KeyS: 2, KeyA: 3 },
  listen,
  touch: listenForSwipes,
  board: readArena,
  frame: readFrame,
  painter: createScene,
  format,
  banked: (frame) => frame.progress,
  menus: () => import("./menus.js"),

  gauges({ progress, multiplier, comboLeft, slowLeft, board, timeMs, snake }) {
    const left = Math.max(0, board.limitMs - timeMs);
    /** @type {Gauge} */
    const third = board.limitMs
      ? [say("time"), formatClock(left, true), left / board.limitMs]
      : [say("length"), `${snake.length}`];
    /** @type {Gauge[]} */
    const gauges = [[say("score"), format(progress)], [say("combo"), `×${multiplier}`, comboLeft], third];
    if (slowLeft) gauges.push([say("slow"), `${Math.ceil((slowLeft * board.slowMs) / 1000)}`, slowLeft]);
    return gauges;
  },

  cues(frame, before) {
    const { board, snake, ate, took, over, crashed } = frame;
    /** @type {Cue["at"]} */
    const at = [(snake[0][0] + 0.5) / board.width, (snake[0][1] + 0.5) / board.height];
    /** @type {Cue[]} */
    const cues = [];
    if (ate || took) {
      cues.push({
        kind: took ?? "point",
        at,
        text: `+${frame.progress - before.progress}`,
        pitch: frame.multiplier - 1,
      });
    }
    if (over) cues.push({ kind: crashed ? "crash" : "finish", at });
    return cues;
  },

  state: ({ progress, board: { width, height, walls }, direction, snake, food, special, slowed }) => ({
    score: progress,
    width,
    height,
    direction: buttons[direction],
    snake,
    food,
    walls,
    special,
    slowed,
  }),
};

start(snake);
