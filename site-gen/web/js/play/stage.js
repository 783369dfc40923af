// The canvas and the gauges above it. It shows whichever run and ghosts it is given, at a given time.

import { engineOf } from "./engines.js";
import { darkTheme, part, reducedMotion, say, write } from "./page.js";

/** @import { GameAdapter, Gauge, Live, Playback } from "./types.js" */

/** How long a ghost lingers after its run has ended. */
const LINGER_MS = 1500;

/**
 * A function that reads `source`'s present frame, as it looks at game time `clock`.
 * @param {GameAdapter} game
 * @param {Live | Playback} source
 */
export function reader(game, source) {
  const board = game.board(source.scenery());
  return (clock = Infinity) => {
    const view = source.view();
    const [tick, timeMs, tickMs, progress, ending] = view;
    const alpha = tick && !ending ? Math.min(1, (clock - timeMs) / tickMs) : 1;
    const moment = { board, tick, timeMs, tickMs, progress, alpha, over: ending > 0, crashed: ending === 1 };
    return game.frame(view.subarray(5), moment);
  };
}

/** @param {GameAdapter} game */
export function createStage(game) {
  const canvas = /** @type {HTMLCanvasElement} */ (part("canvas"));
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const paint = game.painter(ctx);
  // Nothing is painted until `watchSize` gives it its size.
  canvas.width = 0;
  const gauges = [...part("gauges").children];
  /** @type {import("./types.js").Picture<any> | undefined} */
  let picture;

  const stage = {
    /** @type {unknown} */
    skin: null,
    /** @type {{ name: string, playback: Playback, read: ReturnType<typeof reader> }[]} The rival's is first. */
    ghosts: [],
    /** @type {((ctx: CanvasRenderingContext2D, now: number) => void) | undefined} Drawn over the game. */
    overlay: undefined,

    /** @param {import("./types.js").Rival | null} rival */
    setGhost(rival) {
      for (const { playback } of stage.ghosts) playback.free();
      // A puzzle has no pace to keep up with, and a ghost would give it away.
      const rivals = rival && !rival.report.isPuzzle ? [rival, ...(rival.others ?? [])] : [];
      stage.ghosts = rivals.flatMap(({ report, name }) => {
        const playback = engineOf(report).Playback.open(report.code);
        return playback
          ? { name: rivals.length > 1 ? name : "", playback, read: reader(game, playback) }
          : [];
      });
    },

    /**
     * The ghosts' frames at the player's game time.
     * @param {number} clock
     */
    ghostsAt: (clock) =>
      stage.ghosts.map(({ name, playback, read }) => {
        playback.seek(clock);
        return { name, frame: read(clock) };
      }),

    /**
     * @param {import("./types.js").Moment} player
     * @param {number} clock
     */
    show(player, clock) {
      const now = performance.now();
      const ghosts = stage.ghostsAt(clock).filter(({ frame }) => clock < frame.timeMs + LINGER_MS);
      picture = {
        now,
        calm: reducedMotion.matches,
        dark: darkTheme.matches,
        skin: stage.skin,
        player,
        ghosts,
      };
      paint(picture);
      stage.overlay?.(ctx, now);
      const readings = game.gauges(player);
      if (stage.ghosts.length) {
        // Among several, it is the gap to whoever is in front.
        const lead = Math.min(
          ...stage.ghosts.map(({ playback }) => playback.lead(player.timeMs, player.progress)),
        );
        readings.push([say(lead < 0 ? "behind" : "ahead"), game.format(Math.abs(lead), player.board)]);
      }
      gauges.forEach((gauge, index) => {
        showGauge(/** @type {HTMLElement} */ (gauge), readings[index]);
      });
    },

    /**
     * Keeps one canvas pixel to each screen pixel.
     * @param {() => void} redraw
     */
    watchSize(redraw) {
      new ResizeObserver(() => {
        canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
        canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
        // A new size wipes the canvas, which would show blank until the next frame.
        if (picture) paint(picture);
        redraw();
      }).observe(canvas);
      darkTheme.addEventListener("change", redraw);
    },
  };
  return stage;
}

/**
 * @param {HTMLElement} gauge
 * @param {Gauge | undefined} reading
 */
function showGauge(gauge, reading) {
  const [label, value, bar] = /** @type {HTMLCollectionOf<HTMLElement>} */ (gauge.children);
  if (gauge.hidden === !!reading) gauge.hidden = !reading;
  write(label, reading?.[0] ?? "");
  write(value, reading?.[1] ?? "");
  bar.style.scale = `${reading?.[2] ?? 0} 1`;
}
