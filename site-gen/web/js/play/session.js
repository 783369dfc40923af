// The controller: one run at a time, and the clock that steps it.

import { setting } from "../save/store.js";
import { announce, part, say, today, write } from "./page.js";
import { reader } from "./stage.js";

/** @import { Conduct, Cue, GameAdapter, Live, Phase, SoFar } from "./types.js" */

/** The most game time that one frame may catch up on, so that a stall never plays on unseen. */
const CATCH_UP_MS = 100;
/** How fast the clock runs at the gentle pace. */
const GENTLE = 0.65;
const COUNT_MS = 600;
/** How long the picture keeps moving after play stops, for the last effects. */
const AFTERGLOW_MS = 1200;

/**
 * @param {GameAdapter} game
 * @param {ReturnType<typeof import("./stage.js").createStage>} stage
 * @param {{ began(): void, ticked(frame: any, cues: Cue[]): void, entered(phase: Phase): void, ended(code: string): void }} listener
 */
export function createSession(game, stage, listener) {
  /** @type {Live} */
  let live;
  /** @type {ReturnType<typeof reader>} */
  let read;
  let [clock, lastFrame, countFrom, awakeUntil] = [0, 0, 0, 0];
  let isScheduled = false;
  /** @type {SoFar["inputs"]} */
  let inputs = [];

  /**
   * @param {number} button
   * @param {0 | 1} isDown
   */
  function input(button, isDown, tick = session.frame.tick) {
    inputs.push([tick, button, isDown]);
    if (isDown) live.press(button);
    else live.release(button);
  }

  function schedule() {
    if (!isScheduled) requestAnimationFrame(animate);
    isScheduled = true;
  }

  function step() {
    const before = session.frame;
    if (!session.beganOn) {
      session.beganOn = today();
      listener.began();
    }
    live.step();
    session.frame = read();
    listener.ticked(session.frame, game.cues(session.frame, before));
    if (!session.frame.over) return;
    clock = session.frame.timeMs;
    session.enter("over");
    const { attempt, pauses, lostMs, scripted, helped, chosenSeed, practice } = session.conduct;
    const pace = lostMs ? Math.round((100 * clock) / (clock + lostMs)) : 100;
    listener.ended(live.code(attempt, pauses, pace, !!scripted, !!helped, !!chosenSeed, !!practice));
  }

  /** @param {number} now */
  function animate(now) {
    isScheduled = false;
    if (session.phase === "counting") {
      const left = 3 - Math.floor(Math.max(0, now - countFrom) / COUNT_MS);
      write(part("count"), `${left}`);
      if (left < 1) session.enter("playing");
    } else if (session.phase === "playing" && !session.held) {
      const passed = Math.max(0, now - lastFrame);
      const played = Math.min(passed, CATCH_UP_MS) * (setting("gentle") ? GENTLE : 1);
      clock += played;
      session.conduct.lostMs += passed - played;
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
    /** The UTC date of the run's first tick. */
    beganOn: "",
    conduct: /** @type {Conduct} */ ({}),

    /** Whether steering is what keys and touches are for now. */
    isActive: () => ["ready", "playing", "counting"].includes(session.phase),

    /** @param {Phase} phase */
    enter(phase) {
      session.phase = part("game").dataset.phase = phase;
      session.since = performance.now();
      listener.entered(phase);
      dispatchEvent(new Event("sg:phase"));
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
      session.beganOn = "";
      session.conduct = { attempt: 1, pauses: 0, lostMs: 0 };
      clock = 0;
      inputs = [];
    },

    /** @returns {SoFar} */
    soFar: () => ({ inputs, ticks: session.frame.tick, on: session.beganOn, conduct: session.conduct }),

    /** @param {SoFar} run Played again on the fresh board, unseen, and left with no button held. */
    replay(run) {
      let tick = 0;
      /** @param {number} until */
      const playTo = (until) => {
        for (; tick < until; tick++) live.step();
      };
      for (const [at, button, isDown] of run.inputs) {
        playTo(at);
        input(button, isDown, at);
      }
      playTo(run.ticks);
      session.frame = read();
      session.beganOn = run.on;
      session.conduct = { ...session.conduct, ...run.conduct };
      clock = session.frame.timeMs;
      session.releaseAll();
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
      input(button, 1);
      session.begin();
    },

    /** @param {number} button */
    release: (button) => input(button, 0),

    releaseAll: () => game.buttons.map((_, button) => input(button, 0)),

    /** @param {number} ticks */
    advance(ticks) {
      for (let left = ticks; left > 0 && !session.frame.over; left--) step();
      clock = session.frame.timeMs;
    },

    pause() {
      if (!session.isActive()) return;
      const started = session.phase !== "ready";
      if (session.phase === "playing") session.conduct.pauses++;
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
