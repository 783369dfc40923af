// The board: a canvas that shows the maze as the game will, under a grid of cells that takes the focus, speaks
// to screen readers and carries the marks.

import { el } from "../../../web/js/dom/elements.js";
import { APPLE, createGround, paintItem, paintSnake } from "../../../web/js/lawn/lawn.js";
import { darkTheme, part, say } from "../../../web/js/play/page.js";
import { createTracker } from "../track.js";

/** @import { Cell } from "../../../web/js/lawn/ground.js" */
/** @import { Review } from "./engine.js" */
/** @typedef {ReturnType<typeof createBoard>} Board */

const HEADINGS = ["up", "right", "down", "left"];
/** The most pixels across the canvas, however far the page is zoomed in. */
const FINEST = 2400;

/**
 * What each cell that isn't plain floor holds, by its column and row.
 * @param {Review} maze
 */
function contentsOf({ barren, snake, direction, food, walls }) {
  /** @type {Record<string, readonly Cell[]>} Later kinds cover earlier ones. */
  const kinds = { barren, food: [food], body: snake, [HEADINGS[direction]]: [snake[0]], wall: walls };
  return new Map(Object.entries(kinds).flatMap(([kind, cells]) => cells.map((cell) => [`${cell}`, kind])));
}

export function createBoard() {
  const [frame, grid] = [part("maze"), part("grid")];
  const canvas = /** @type {HTMLCanvasElement} */ (part("canvas"));
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const paintGround = createGround(ctx);
  /** @type {HTMLElement[][]} */
  let cells = [];
  /** @type {WeakMap<HTMLElement, string>} What each cell last showed, which is slow to read back from it. */
  const marks = new WeakMap();
  let frameRequest = 0;

  function paint() {
    const { maze } = board;
    const { snake, direction, food } = maze;
    const pixels = frame.clientWidth * devicePixelRatio * (visualViewport?.scale ?? 1);
    const cell = Math.ceil(Math.min(pixels, FINEST) / maze.width) || 1;
    const mood = { cell, dark: darkTheme.matches, food };
    const [width, height] = [cell * maze.width, cell * maze.height];
    if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
    paintGround(maze, mood.dark);
    ctx.lineJoin = ctx.lineCap = "round";
    paintItem(ctx, APPLE, food, mood);
    const atRest = { trail: snake[snake.length - 1], alpha: 1, special: null, slowed: false, crashed: false };
    paintSnake(ctx, board.skin, createTracker(0)({ board: maze, snake, direction, food, ...atRest }), mood);
  }

  /** @param {Review} maze */
  function layCells({ width, height }) {
    const hadFocus = grid.contains(document.activeElement);
    const cell = () => el("div", { role: "gridcell", tabIndex: -1 });
    cells = Array.from({ length: height }, () => Array.from({ length: width }, cell));
    grid.replaceChildren(...cells.map((row) => el("div", { role: "row" }, ...row)));
    frame.style.setProperty("--columns", `${width}`);
    frame.style.setProperty("--rows", `${height}`);
    board.point(board.cursor);
    if (hadFocus) board.focus();
  }

  /** @param {Review} maze */
  function markCells(maze) {
    const [contents, atFault] = [contentsOf(maze), new Set(maze.atFault.map(String))];
    for (const [y, row] of cells.entries()) {
      for (const [x, cell] of row.entries()) {
        const [kind, isAtFault] = [contents.get(`${x},${y}`) ?? "floor", atFault.has(`${x},${y}`)];
        if (marks.get(cell) === kind + isAtFault) continue;
        marks.set(cell, kind + isAtFault);
        cell.dataset.kind = kind;
        cell.toggleAttribute("data-fault", isAtFault);
        const values = { contents: say(`editor-cell-${kind}`), row: y + 1, column: x + 1 };
        cell.setAttribute("aria-label", say(isAtFault ? "editor-faulty-cell" : "editor-cell", values));
      }
    }
  }

  const board = {
    grid,
    maze: /** @type {Review} */ ({}),
    /** @type {import("../../../web/js/lawn/body.js").Skin | null} */
    skin: null,
    /** @type {Cell} The one cell that Tab stops at. */
    cursor: [0, 0],

    /** @param {Review} maze */
    show(maze) {
      const isResized = maze.width !== board.maze.width || maze.height !== board.maze.height;
      board.maze = maze;
      if (isResized) layCells(maze);
      markCells(maze);
      board.redraw();
    },

    redraw() {
      cancelAnimationFrame(frameRequest);
      if (cells.length) frameRequest = requestAnimationFrame(paint);
    },

    /** @param {Cell} place Puts the cursor on the nearest cell. */
    point(place) {
      const sides = [board.maze.width, board.maze.height];
      const [x, y] = place.map((at, axis) => Math.max(0, Math.min(at, sides[axis] - 1)));
      cells[board.cursor[1]]?.[board.cursor[0]]?.setAttribute("tabindex", "-1");
      board.cursor = [x, y];
      cells[y][x].tabIndex = 0;
      part("crosshair").style.setProperty("--x", `${x}`);
      part("crosshair").style.setProperty("--y", `${y}`);
    },

    focus: () => cells[board.cursor[1]][board.cursor[0]].focus(),

    /** @type {(target: unknown) => Cell | undefined} */
    placeOf(target) {
      const y = cells.findIndex((row) => row.includes(/** @type {HTMLElement} */ (target)));
      return y < 0 ? undefined : [cells[y].indexOf(/** @type {HTMLElement} */ (target)), y];
    },
  };

  new ResizeObserver(board.redraw).observe(frame);
  visualViewport?.addEventListener("resize", board.redraw);
  darkTheme.addEventListener("change", board.redraw);
  return board;
}
