// A game on its page: which board is laid out, against whom, and what starts a run.

import { triesOn } from "../save/standing.js";
import { addToSave, recall, row, setting } from "../save/store.js";
import { engineOf, moduleFor, moduleOfBoard, withEngine } from "./engines.js";
import { endRun } from "./finish.js";
import { boardFragment, boardIn, hasCode, showFragment } from "./fragment.js";
import { announce, config, dailyPath, loadData, notify, part, playPath, say, today } from "./page.js";
import { dailyCountdown, showCountdown, showLayout, showMedals, showPanel } from "./panel.js";
import { createSession } from "./session.js";
import { createStage } from "./stage.js";
import { forgetRun, keepRun } from "./unfinished.js";

/** @import { App, Engine, GameAdapter, Live, Rival, Round } from "./types.js" */

/** Six digits are easy to read out and to type. */
const SEEDS = 1e6;

/** @param {string} spec One that ends in `/` gets a new seed. */
export const seeded = (spec) =>
  spec.endsWith("/") ? spec + (crypto.getRandomValues(new Uint32Array(1))[0] % SEEDS) : spec;

/** The service worker answers a dated address with the undated page when it must. */
export const pageDay = () =>
  config.day ??
  location.pathname.match(/(\d{4}-\d\d-\d\d)(\/|\/index\.html)?$/)?.[1] ??
  new URLSearchParams(location.search).get("day");

/**
 * @param {GameAdapter} game
 * @param {Engine} engine Today's.
 * @param {App["loadEnding"]} loadEnding
 */
export function createApp(game, engine, loadEnding) {
  const stage = createStage(game);
  const session = createSession(game, stage, {
    began() {
      const { board, par, isDealt } = app.round;
      const attempt = triesOn(board) + 1;
      // A board without a par run ranks all its seeds together.
      Object.assign(session.conduct, { attempt, chosenSeed: !par && !isDealt });
      addToSave({ tries: { [board]: attempt } });
    },
    ticked(frame, cues) {
      if (!cues.length) return;
      showMedals(app, game.banked?.(frame), true);
      app.celebrate?.(cues);
    },
    entered(phase) {
      showLayout(app);
      if (phase === "paused") keepRun(app);
      // Fetched now, the ending is there even if the site is deployed anew during the run.
      if (session.isActive()) loadEnding(app);
    },
    ended(code) {
      endRun(app, code);
      forgetRun(app.round.spec);
    },
  });

  /** @type {App} */
  const app = {
    game,
    engine,
    loadEnding,
    stage,
    session,
    chosen: "",
    round: /** @type {Round} */ ({}),
    link: "",

    format: (result) => game.format(result, session.frame.board),

    ownSpec: () =>
      config.daily ? `daily/${pageDay() ?? today()}` : `${setting(`${config.game}-mode`) || game.firstSpec}`,

    wanted: () => app.chosen || app.ownSpec(),

    isLocked: ({ day }) => !!day && day > today(),

    countdown: () => dailyCountdown(app),

    isOvertaken: () => session.beganOn === app.round.day && session.beganOn < today(),

    open(spec = app.chosen) {
      app.chosen = spec;
      return lay(app.wanted(), null, "", showAddress);
    },

    visit(spec, rival = null, board = rival?.report.spec === spec ? rival.report.board : "") {
      const isLaid = spec === app.round.spec;
      if (!isLaid) app.chosen = spec === app.ownSpec() ? "" : game.unseeded(spec);
      return lay(isLaid ? app.round.typed : spec, rival, board);
    },

    play(seed) {
      notify("");
      if (session.frame.tick) forgetRun(app.round.spec);
      if (app.isOvertaken()) {
        app.chosen = "";
        if (!config.daily || pageDay()) return location.assign(dailyPath(null));
      }
      const { round } = app;
      const stem = game.unseeded(app.wanted());
      const isUnplayed = session.phase === "idle" && !session.frame.tick;
      // A seed that lays out the board itself is kept, so that its medals can be tried for again.
      const stays = game.unseeded(round.spec) === stem && (isUnplayed || round.par || round.rival);
      const unchosen = stays ? round.typed : app.wanted();
      const spec = seed !== undefined && stem.endsWith("/") ? stem + seed : unchosen;
      // A race is run by the ghost's rules, however old they are.
      lay(spec, round.rival, round.rival && spec === round.typed ? round.board : "", getReady);
    },

    linkTo: ({ day, code }) => location.origin + (day ? dailyPath(day) : playPath()) + engine.fragment(code),

    async wearSkin() {
      const id = setting("skin");
      const skins = id && id !== config.skin?.id ? await loadData("skins") : [];
      stage.skin = skins.find((skin) => skin.id === id) ?? config.skin;
      session.redraw();
    },
  };

  /** Makes the address say what is on the board, so that a reload or a copy of it opens the same. */
  function showAddress() {
    const { par, typed, rival } = app.round;
    if (hasCode() && engine.findCode(location.hash) === rival?.report.code) return;
    const isFixed = app.wanted().endsWith("/") ? par : app.chosen;
    // Any other fragment is a place on the page.
    if (isFixed || hasCode() || boardIn(location.hash)) showFragment(isFixed ? boardFragment(typed) : "");
  }

  function getReady() {
    showAddress();
    if (session.phase === "locked") return;
    session.enter("ready");
    part("canvas").focus({ preventScroll: true });
    announce(say("hint-keys"));
  }

  /** Counts the boards asked for, so that one whose rules are slow to load never replaces a later one. */
  let requests = 0;

  /**
   * @param {string} spec
   * @param {Rival | null} rival
   * @param {string} board Its rules are used. If it is empty, the date picks them.
   * @param {() => void} [laid]
   * @returns {Promise<unknown>}
   */
  function lay(spec, rival, board, laid) {
    const request = ++requests;
    return withEngine(moduleOfBoard(board) ?? moduleFor(spec), ({ Live }) => {
      if (request !== requests) return;
      const typed = seeded(spec);
      const live = Live.start(typed);
      if (live) {
        showRound(live, typed, rival, typed !== spec);
        return laid?.();
      }
      notify(say("no-such-board"));
      app.chosen = config.daily ? `daily/${today()}` : game.firstSpec;
      return lay(app.chosen, rival, "", laid);
    });
  }

  /**
   * In a race, the ghost that a player gets without asking.
   * @param {{ board: string }} ranked
   * @returns {Rival | null}
   */
  function ownBest(ranked) {
    const best = game.isRace && !app.isAlone && row("boards", ranked.board)?.[0];
    const report = best && JSON.parse(engineOf(ranked).inspect(best.code));
    return report?.counts ? { report, name: say("your-ghost"), isOwnBest: true } : null;
  }

  /**
   * @param {Live} live
   * @param {string} typed
   * @param {Rival | null} rival
   * @param {boolean} hasNewSeed
   */
  function showRound(live, typed, rival, hasNewSeed) {
    const names = JSON.parse(live.names());
    const locked = app.isLocked(names);
    /** @param {{ spec: string, board: string }} other */
    const isSame = (other) => other.spec === names.spec && other.board === names.board;
    const par = isSame(app.round) ? app.round.par : null;
    const chosen = rival && isSame(rival.report) ? rival : null;
    app.round = {
      ...names,
      typed: game.unseeded(typed) === game.unseeded(names.spec) ? typed : names.spec,
      isDealt: hasNewSeed || (isSame(app.round) && app.round.isDealt && !session.beganOn),
      par: locked ? null : (par ?? JSON.parse(engineOf(names).par(names.spec))),
      rival: (!chosen || chosen.isOwnBest ? ownBest(names) : null) ?? chosen,
      recalled: recall(...["boards", "days", "tries", "friends"].map((table) => `${table}:${names.board}`)),
    };
    app.link = "";
    for (const sheet of document.querySelectorAll("dialog")) sheet.close();
    part("verdict").replaceChildren();
    session.load(live);
    stage.setGhost(app.round.rival);
    session.enter(locked ? "locked" : "idle");
    showPanel(app);
    showCountdown(app);
  }

  return app;
}
