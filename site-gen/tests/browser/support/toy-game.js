// The toy game, as the shell sees it. It draws nothing.

import { listen } from "../../../web/js/clock/input.js";
import { start } from "../../../web/js/shell/start.js";

start({
  firstSpec: "",
  unseeded: (spec) => spec,
  buttons: ["left", "middle", "right"],
  keys: {},
  listen,
  board: () => ({}),
  frame: ([, coin], moment) => ({ ...moment, coin }),
  painter: () => () => {},
  gauges: () => [],
  cues: () => [],
  format: String,
  state: ({ progress, coin }) => ({ score: progress, coin }),
  menus: async () => ({ specOf: (board) => board }),
});
