// Play without a clock: one press is one tick, and any of them can be taken back. Only a game that takes
// turns loads this.
//
// Its runs wait in the phase "thinking", in which the shell neither pauses nor takes over the page. Every
// change lays the board out afresh and replays the moves, so the engine needs no undo.

import { engineOf } from "../play/engines.js";
import { config, part } from "../play/page.js";
import { forgetRun, keepRun } from "../play/unfinished.js";
import { note, setNote } from "../save/store.js";
import { markHelped, wasHelped } from "./helped.js";

/** @import { App, Live, SoFar } from "../play/types.js" */

/**
 * What has just happened.
 * @typedef {object} News
 * @property {"laid" | "moved" | "blocked" | "undone" | "warned" | "hinted"} kind A hint is warned of once.
 * @property {number} lesson The one on the board, from 1, or else 0.
 * @property {import("../play/types.js").Rival | null} [rival] Whose result there is to beat.
 * @property {number} [button] The one that was blocked, or is hinted at.
 * @property {number} [undone] How many moves a hint took back.
 */

/**
 * @typedef {object} Puzzle
 * @property {string[]} lessons The specs of the boards that teach it. They stand in for the first real one.
 * @property {(frame: any, button: number) => boolean} allows
 * @property {(frame: any, news: News) => void} tell
 */

/** Long enough to see a lesson solved. */
const NEXT_LESSON_MS = 1300;
const TAUGHT = `taught ${config.game}`;

/**
 * Takes over the session's presses, and returns all that a player can do.
 * @param {App} app
 * @param {Puzzle} puzzle
 */
export function takeTurns(app, { lessons, allows, tell }) {
  const { game, session } = app;
  let [lesson, nextLesson] = [0, 0];
  /** @type {number[]} The real board's moves, while a lesson stands in for it. */
  let setAside = [];
  let warnedOn = "";

  const moves = () => session.soFar().inputs.flatMap(([, button, isDown]) => (isDown ? [button] : []));
  const isThinking = () => session.phase === "thinking" && !session.frame.over;

  /**
   * @param {number[]} buttons
   * @param {number} ticks How many of them to play.
   */
  function lay(buttons, ticks = buttons.length) {
    const soFar = session.soFar();
    const live = /** @type {Live} */ (engineOf(app.round).Live.start(lessons[lesson - 1] ?? app.round.spec));
    soFar.conduct.helped ||= wasHelped(app.round.board);
    session.load(live);
    session.replay({ ...soFar, ticks, inputs: buttons.map((button, tick) => [tick, button, 1]) });
    return live;
  }

  /**
   * @param {News["kind"]} kind
   * @param {Partial<News>} [more]
   */
  function changed(kind, more) {
    if (!lesson && isThinking()) {
      if (session.frame.tick) keepRun(app);
      else forgetRun(app.round.spec);
    }
    session.redraw();
    tell(session.frame, { kind, lesson, rival: app.round.rival, ...more });
  }

  /** @param {number} number Past the last, the real board comes back. */
  function teach(number) {
    clearTimeout(nextLesson);
    if (!lesson) setAside = moves();
    lesson = number > lessons.length ? 0 : number;
    if (!lesson) setNote(TAUGHT, true);
    part("game").toggleAttribute("data-lesson", lesson > 0);
    lay(lesson ? [] : setAside);
    changed("laid");
  }

  /** @param {number} button */
  function move(button) {
    if (session.phase === "idle" && !session.frame.tick) {
      app.play();
      // The press was not meant for a lesson.
      if (lesson) return;
    }
    if (!isThinking()) return;
    const before = session.frame;
    if (!allows(before, button)) return changed("blocked", { button });
    // A lesson's moves go round the session, which would count a try and save the result.
    lay([...moves(), button], before.tick + (lesson ? 1 : 0));
    if (lesson) app.celebrate?.(game.cues(session.frame, before));
    else session.advance(1);
    if (lesson && session.frame.over) nextLesson = setTimeout(teach, NEXT_LESSON_MS, lesson + 1);
    changed("moved");
  }

  /** @param {number} kept */
  function undoTo(kept) {
    lay(moves().slice(0, kept));
    changed("undone");
  }

  function hint() {
    const { board } = app.round;
    if (!lesson && !wasHelped(board) && warnedOn !== board) {
      warnedOn = board;
      return changed("warned");
    }
    if (!lesson) markHelped(board);
    const played = moves();
    for (let undone = 0; undone <= played.length; undone++) {
      const button = lay(played.slice(0, played.length - undone)).hint();
      if (button >= 0) return changed("hinted", { button, undone });
    }
  }

  /** @param {() => void} action One that needs a run to have begun. */
  const inPlay = (action) => () => {
    if (session.phase !== "thinking" && session.phase !== "locked") app.play();
    if (isThinking()) action();
  };

  function followPhase() {
    const { phase } = session;
    if (phase === "thinking") return void app.loadEnding(app);
    if (phase === "watching") return;
    clearTimeout(nextLesson);
    lesson = 0;
    part("game").removeAttribute("data-lesson");
    if (phase !== "ready" && phase !== "paused") return tell(session.frame, { kind: "laid", lesson });
    session.enter("thinking");
    if (phase === "ready" && !note(TAUGHT)) teach(1);
    else changed("laid");
  }

  const undo = () => isThinking() && undoTo(Math.max(0, session.frame.tick - 1));

  // A gamepad comes in by these two.
  session.press = move;
  game.undo = undo;
  addEventListener("sg:phase", followPhase);
  followPhase();
  return {
    move,
    undo,
    restart: inPlay(() => undoTo(0)),
    hint: inPlay(hint),
    learn: inPlay(() => teach(1)),
    skip: () => teach(Infinity),
  };
}
