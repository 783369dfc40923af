// Reads the numbers that the engine's `drift/view.rs` writes, into metres and radians.

/** @typedef {ReturnType<typeof readBoard>} Board */
/** @typedef {ReturnType<typeof readFrame>} Frame */
/** @typedef {{ x: number, y: number, heading: number }} Pose */

const METRE = 1e4;
const RADIAN = 32768 / Math.PI;

/** @param {Int32Array} scenery */
export function readBoard(scenery) {
  const [road, reach, laps, checkpoints, minCharge, maxCharge] = scenery;
  /** @type {Pose[]} */
  const nodes = [];
  for (let at = 6; at < scenery.length; at += 3) {
    nodes.push({ x: scenery[at] / METRE, y: scenery[at + 1] / METRE, heading: scenery[at + 2] / RADIAN });
  }
  const [[x, width], [y, height]] = [nodes.map((node) => node.x), nodes.map((node) => node.y)].map((all) => [
    (Math.max(...all) + Math.min(...all)) / 2,
    Math.max(...all) - Math.min(...all),
  ]);
  return {
    road: road / METRE,
    reach: reach / METRE,
    laps,
    checkpoints,
    minCharge,
    maxCharge,
    nodes,
    x,
    y,
    width,
    height,
  };
}

/**
 * @param {Int32Array} view
 * @param {Board} board
 * @param {import("../play/types.js").Moment} moment
 */
export function readFrame(view, board, moment) {
  const [
    x,
    y,
    heading,
    course,
    speed,
    spin,
    steer,
    charge,
    boost,
    gate,
    onVerge,
    impact,
    wrongWay,
    ...splits
  ] = view;
  // The car is drawn part of the way through the tick that has just been played.
  const early = 1 - moment.alpha;
  return {
    ...moment,
    ...move({ x: x / METRE, y: y / METRE, heading: course / RADIAN }, (-early * speed) / METRE),
    heading: (heading - early * spin) / RADIAN,
    course: course / RADIAN,
    clock: moment.timeMs - early * moment.tickMs,
    speed: ((speed / METRE) * 1000) / moment.tickMs,
    side: [0, -1, 1, -1, 1][steer],
    drifting: steer > 2,
    onVerge: !!onVerge,
    wrongWay: !!wrongWay,
    impact: ((impact / METRE) * 1000) / moment.tickMs,
    lap: Math.floor(splits.length / board.checkpoints),
    board,
    charge,
    boost,
    gate,
    splits,
  };
}

/**
 * @param {Pose} pose
 * @param {number} ahead
 * @returns {Pose}
 */
export const move = ({ x, y, heading }, ahead, right = 0) => ({
  x: x + ahead * Math.cos(heading) - right * Math.sin(heading),
  y: y + ahead * Math.sin(heading) + right * Math.cos(heading),
  heading,
});

/** @type {(board: Board, gate: number) => Pose} */
export const nodeAt = ({ nodes }, gate) => /** @type {Pose} */ (nodes.at(gate % nodes.length));

/** @type {(from: number, to: number) => number} The shorter turn between two headings. */
export const turn = (from, to) => Math.atan2(Math.sin(to - from), Math.cos(to - from));
