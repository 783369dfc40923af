// Reads the numbers that the engine's `slide/view.rs` writes. A cell is the number `8y + x`.

/** @typedef {ReturnType<typeof readGarden>} Garden */
/** @typedef {ReturnType<typeof readFrame>} Frame */

/** What a step up, right, down or left adds to a cell. */
export const STEPS = [-8, 1, 8, -1];

/** @param {number} cell */
export const xy = (cell) => [cell % 8, cell >> 3];

/** @type {(from: number, to: number) => number} The direction in which `to` lies, in a row or a column. */
export const wayTo = (from, to) => (from % 8 === to % 8 ? (to < from ? 0 : 2) : to < from ? 3 : 1);

/** @param {Int32Array} scenery */
export function readGarden(scenery) {
  const [side, par, unfinished, ...rest] = scenery;
  const counted = () => rest.splice(0, rest.shift());
  const [hedges, apples] = [counted(), counted()];
  return {
    id: `${scenery}`,
    width: side,
    height: side,
    wrap: false,
    walls: hedges.map(xy),
    hedges,
    apples,
    par,
    unfinished,
    /** The snake before its first move, from its tail to its head. */
    start: rest,
  };
}

/**
 * @param {Int32Array} view
 * @param {import("../../web/js/play/types.js").Moment<Garden>} moment
 */
export function readFrame(view, moment) {
  const { start, apples } = moment.board;
  const [hasSpareMoves, ...rest] = view;
  /** Where each direction leads, or -1. */
  const ways = rest.splice(0, 4);
  /** Every cell that the snake has been in, in order. */
  const trail = [...start];
  /** The places in the trail of its tail and its head, at the start and after each move. */
  const stops = [[0, start.length - 1]];
  for (let cell = start[start.length - 1]; rest.length;) {
    const [to, length] = rest.splice(0, 2);
    while (cell !== to) {
      cell += STEPS[wayTo(cell, to)];
      trail.push(cell);
    }
    stops.push([trail.length - length, trail.length - 1]);
  }
  const snakes = stops.map(([tail, head]) => trail.slice(tail, head + 1).reverse());
  const snake = snakes[stops.length - 1];
  return {
    ...moment,
    ways,
    trail,
    stops,
    /** Head first. */
    snake,
    direction: wayTo(snake[1], snake[0]),
    apples: apples.filter((apple) => !trail.includes(apple)),
    hasSpareMoves: !!hasSpareMoves,
    isStuck: !moment.over && ways.every((way) => way < 0),
    /** Whether all was just so after an earlier move. */
    isCircling: snakes.filter((earlier) => `${earlier}` === `${snake}`).length > 1,
  };
}
