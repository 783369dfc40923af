// Drift, as the shell sees it.

import { listen } from "../../web/js/clock/input.js";
import { part, say } from "../../web/js/play/page.js";
import { start } from "../../web/js/shell/start.js";
import { readCircuit, readFrame } from "./frame.js";
import { createScene } from "./scene.js";
import { GO, listenForThumbs } from "./thumbs.js";

/** @import { Cue, GameAdapter } from "../../web/js/play/types.js" */

/** The speed, in metres a second, that a wall must take for a touch to be a crash. */
const CRASH = 4;

/** @param {number} ms As `54.371`, or `1:04.371` from a minute up. */
const clock = (ms) => new Date(ms).toISOString().slice(15, 23).replace(/^0:0?/, "");

/** @type {(frame: import("./frame.js").Frame, lap: number) => string} `lap` counts from 1. */
function lapTime({ splits, board: { checkpoints } }, lap) {
  const time = clock(splits[lap * checkpoints - 1] - (splits[(lap - 1) * checkpoints - 1] ?? 0));
  return say("lap-time", { lap, time });
}

/** @type {Promise<typeof import("./noise.js") | void> | undefined} */
let noise;

/** @type {GameAdapter<import("./frame.js").Circuit, import("./frame.js").Frame>} */
const drift = {
  firstSpec: "circuit/",
  unseeded: (spec) => (spec.startsWith("daily") ? spec : "circuit/"),
  isRace: true,
  needsPad: true,
  switches: ["one-thumb"],
  buttons: ["left", "right", "drift", "go"],
  keys: {
    ArrowLeft: 0,
    KeyA: 0,
    ArrowRight: 1,
    KeyD: 1,
    Space: 2,
    ArrowDown: 2,
    KeyS: 2,
    ArrowUp: GO,
    KeyW: GO,
  },
  listen,
  touch: listenForThumbs,
  board: readCircuit,
  frame: readFrame,
  format: (ms, { unfinished }) => (ms === unfinished ? say("unfinished") : clock(ms)),
  recap: (frame) => Array.from({ length: frame.lap }, (_, lap) => lapTime(frame, lap + 1)).join(" · "),
  menus: () => import("./menus.js"),

  painter(ctx) {
    const paint = createScene(ctx);
    return (picture) => {
      const { phase } = part("game").dataset;
      paint({ ...picture, aloft: phase === "idle" || phase === "over" });
      if (phase !== "playing") return;
      // The race goes on without it if it can't be had.
      noise ??= import("./noise.js").catch(() => {});
      noise.then((loaded) => loaded?.sound(picture.player));
    };
  },

  gauges({ board, timeMs, splits, lap, gate }) {
    const isDone = lap === board.laps;
    const shownLap = isDone ? lap : lap + 1;
    const shareOfLap = gate / board.nodes.length - (shownLap - 1);
    return [
      [say("time"), isDone ? clock(splits[splits.length - 1]) : clock(timeMs).slice(0, -2)],
      [say("lap"), `${shownLap}/${board.laps}`, Math.max(0, Math.min(1, shareOfLap))],
    ];
  },

  cues(frame, before) {
    const { lap, boost, impact, wrongWay, tick, over } = frame;
    /** @type {Cue[]} */
    const cues = [];
    /** @type {(kind: Cue["kind"], y: number, text?: string, pitch?: number) => unknown} */
    const cue = (kind, y, text, pitch) => cues.push({ kind, at: [0.5, y], text, pitch });
    if (boost > before.boost) cue("point", 0.78, "", Math.floor(boost / 10));
    if (impact > CRASH && before.impact < 0) cue("crash", 0.74);
    if (wrongWay && tick % 50 === 0) cue("slow", 0.5, say("wrong-way"));
    if (lap > before.lap) cue(over ? "finish" : "bonus", 0.4, lapTime(frame, lap));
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

start(drift);
