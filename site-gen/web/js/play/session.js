// The controller: one run at a time, and the clock that steps it.

import { announce, part, say, today, write } from "./page.js";
import { reader } from "./stage.js";

/** @import { Cue, Game, Live, Phase } from "./types.js" */

/** The most game time that one frame may catch up on, so that a stall never plays on unseen. */
const CATCH_UP_MS = 100;
const COUNT_MS = 600;
/** How long the picture keeps moving after play stops, for the last effects. */
const AFTERGLOW_MS = 1200;

/**
 * @param {Game} game
 * @param {ReturnType<typeof import("./stage.js").createStage>} stage
 * @param {{ ticked(frame: any, cues: Cue[]): void, ended(code: string, on: string): void }} listener
 */
export function createSession(game, stage, listener) {
  /** @type {Live} */
  let live;
  /** @type {ReturnType<typeof reader>} */
  let read;
  let [clock, lastFrame, countFrom, awakeUntil] = [0, 0, 0, 0];
  let isScheduled = false;
  let beganOn = "";

  function schedule() {
    if (!isScheduled) requestAnimationFrame(animate);
    isScheduled = true;
  }

  function step() {
    const before = session.frame;
    if (!before.tick) beganOn = today();
    live.step();
    session.frame = read();
    listener.ticked(session.frame, game.cues(session.frame, before));
    if (!session.frame.over) return;
    clock = session.frame.timeMs;
    session.enter("over");
    listener.ended(live.code(), beganOn);
  }

  /** @param {number} now */
  function animate(now) {
    isScheduled = false;
    if (session.phase === "counting") {
      const left = 3 - Math.floor(Math.max(0, now - countFrom) / COUNT_MS);
      write(part("count"), `${left}`);
      if (left < 1) session.enter("playing");
    } else if (session.phase === "playing" && !session.held) {
      clock += Math.max(0, Math.min(now - lastFrame, CATCH_UP_MS));
      while (!session.frame.over && clock >= session.frame.timeMs + session.frame.tickMs) step();
    }
    lastFrame = now;
    if (session.phase === "watching") return;
    stage.show(session.held ? read() : read(clock), clock);
    if (session.isActive() || now < awakeUntil) schedule();
  }

  const session = {
    phase: /** @type {Phase} */ ("idle"),
    /** When that phase began. */
    since: 0,
    /** Whether the clock stands still, for tests that step by themselves. */
    held: false,
    /** @type {any} The frame after the last tick. */
    frame: null,

    /** Whether steering is what keys and touches are for now. */
    isActive: () => ["ready", "playing", "counting"].includes(session.phase),

    /** @param {Phase} phase */
    enter(phase) {
      session.phase = part("game").dataset.phase = phase;
      session.since = performance.now();
      document.documentElement.toggleAttribute("data-playing", session.isActive() || phase === "paused");
      session.redraw();
    },

    redraw() {
      awakeUntil = performance.now() + AFTERGLOW_MS;
      schedule();
    },

    /** @param {Live} next */
    load(next) {
      live?.free();
      live = next;
      read = reader(game, live);
      session.frame = read();
      session.held = false;
      clock = 0;
    },

    /** The first tick comes with the first input, so the game answers at once. */
    begin() {
      if (session.phase !== "ready") return;
      session.enter("playing");
      lastFrame = performance.now();
      if (!session.held) session.advance(1);
    },

    /** @param {number} button */
    press(button) {
      if (!session.isActive()) return;
      live.press(button);
      session.begin();
    },

    /** @param {number} button */
    release: (button) => live.release(button),

    /** @param {number} ticks */
    advance(ticks) {
      for (let left = ticks; left > 0 && !session.frame.over; left--) step();
      clock = session.frame.timeMs;
    },

    pause() {
      if (!session.isActive()) return;
      const started = session.phase !== "ready";
      session.enter(started ? "paused" : "idle");
      if (started) announce(say("paused"));
      part(started ? "resume" : "play").focus({ preventScroll: true });
    },

    resume() {
      if (session.phase !== "paused") return;
      countFrom = performance.now();
      session.enter("counting");
      part("canvas").focus({ preventScroll: true });
    },
  };
  return session;
}
