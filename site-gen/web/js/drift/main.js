// Drift, as the shell sees it.

import * as engine from "../../wasm/drift.js";
import { part, say } from "../play/page.js";
import { start } from "../play/shell.js";
import { readBoard, readFrame } from "./frame.js";
import { createScene } from "./scene.js";
import { listenForThumbs } from "./thumbs.js";

/** @import { Cue, Game } from "../play/types.js" */

/** The result of a run that reached the five-minute limit. */
const UNFINISHED = 300_001;
/** The speed, in metres a second, that a wall must take for a touch to be a crash. */
const CRASH = 4;

/** @param {number} ms As `54.371`, or `1:04.371` from a minute up. */
const clock = (ms) =>
  new Date(ms)
    .toISOString()
    .slice(15, 23)
    .replace(/^0:0?/, "");

/** @type {Game<import("./frame.js").Board, import("./frame.js").Frame>} */
const drift = {
  engine,
  firstSpec: "circuit/",
  unseeded: (spec) => (spec.startsWith("daily") ? spec : "circuit/"),
  buttons: ["left", "right", "drift", "go"],
  // The engine ignores the last button: it is there so that Up starts a race.
  keys: {
    ArrowLeft: 0,
    KeyA: 0,
    ArrowRight: 1,
    KeyD: 1,
    Space: 2,
    ArrowDown: 2,
    KeyS: 2,
    ArrowUp: 3,
    KeyW: 3,
  },
  touch: listenForThumbs,
  board: readBoard,
  frame: readFrame,
  format: (ms) => (ms === UNFINISHED ? say("unfinished") : clock(ms)),
  menus: () => import("./menus.js"),

  painter(ctx) {
    const paint = createScene(ctx);
    return (picture) => paint({ ...picture, aloft: /idle|over/.test(part("game").dataset.phase ?? "") });
  },

  gauges({ board, timeMs, splits, lap, gate }) {
    const isDone = lap === board.laps;
    return [
      [say("time"), isDone ? clock(splits[splits.length - 1]) : clock(timeMs).slice(0, -2)],
      [say("lap"), `${lap + +!isDone}/${board.laps}`, Math.max(0, Math.min(1, gate / board.nodes.length - lap + +isDone))],
    ];
  },

  cues({ board, splits, lap, boost, impact, wrongWay, tick, over }, before) {
    /** @type {Cue[]} */
    const cues = [];
    /** @type {(kind: Cue["kind"], y: number, text?: string, pitch?: number) => unknown} */
    const cue = (kind, y, text, pitch) => cues.push({ kind, at: [0.5, y], text, pitch });
    if (boost > before.boost) cue("point", 0.78, "", Math.floor(boost / 10));
    if (impact > CRASH && before.impact < 0) cue("crash", 0.74);
    if (wrongWay && tick % 50 === 0) cue("slow", 0.5, say("wrong-way"));
    if (lap > before.lap) {
      const time = clock(splits[splits.length - 1] - (splits.at(-1 - board.checkpoints) ?? 0));
      cue(over ? "finish" : "bonus", 0.4, say("lap-time", { lap, time }));
    }
    return cues;
  },

  state: ({ board, x, y, heading, speed, gate, lap, splits, drifting, boost, onVerge }) => ({
    score: lap === board.laps ? splits.at(-1) : 0,
    nodes: board.nodes,
    car: { x, y, heading, speed, gate, drifting, boost, onVerge },
    lap,
    splits,
  }),
};

start(drift, new URL("../../wasm/drift.wasm", import.meta.url));
