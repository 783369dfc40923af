// Puts a game on its page: chooses the board, wires the parts together, and loads the rest on demand.

import { setting } from "../save/store.js";
import { listen } from "./input.js";
import { announce, config, dailyPath, loadData, notify, part, say, today } from "./page.js";
import { showCountdown, showMedals, showPanel } from "./panel.js";
import { createSession } from "./session.js";
import { createStage } from "./stage.js";

/** @import { App, Game, Rival, Round } from "./types.js" */

/** Six digits are easy to read out and to type. */
const SEEDS = 1e6;

/** @param {Game} game */
function createApp(game) {
  const { engine } = game;
  const stage = createStage(game);
  const session = createSession(game, stage, {
    ticked(frame, cues) {
      if (!cues.length) return;
      showMedals(app, game.banked?.(frame), true);
      app.celebrate?.(cues);
    },
    ended(code, on) {
      app.link = app.linkTo(JSON.parse(engine.inspect(code)));
      const { round } = app;
      loadEnding().then(
        (ending) => ending.finish(app, round, code, on),
        // The run is safe in the address, and a reload brings it back.
        () => history.replaceState(null, "", engine.fragment(code)),
      );
    },
  });

  /** @type {App} */
  const app = {
    game,
    stage,
    session,
    chosen: "",
    round: /** @type {Round} */ ({}),
    link: "",

    wanted: () =>
      app.chosen ||
      (config.daily
        ? `daily/${config.day ?? new URLSearchParams(location.search).get("day") ?? today()}`
        : `${setting(`${config.game}-mode`) || game.firstSpec}`),

    open(spec = app.chosen, rival = null) {
      app.chosen = spec;
      lay(app.wanted(), rival);
    },

    play(seed) {
      const { round } = app;
      const stem = game.unseeded(app.wanted());
      const isFresh = session.phase === "idle" && !session.frame.tick && (!round.day || round.spec === stem);
      if (seed !== undefined && stem.endsWith("/")) lay(stem + seed, round.rival);
      else lay(isFresh ? round.spec : app.wanted(), round.rival);
      if (session.phase === "locked") return;
      session.enter("ready");
      part("canvas").focus({ preventScroll: true });
      part("game").scrollIntoView({ block: "nearest" });
      announce(say("hint-keys"));
      // Fetched now, the ending is there even if the site is deployed anew during the run.
      loadEnding().then((ending) => ending.prepare(app));
    },

    linkTo: ({ day, code }) =>
      location.origin + (day ? dailyPath(day) : `${config.root}play/${config.game}/`) + engine.fragment(code),

    async wearSkin() {
      const id = setting("skin");
      const skins = id && id !== config.skin?.id ? await loadData("skins") : [];
      stage.skin = skins.find((skin) => skin.id === id) ?? config.skin;
      session.redraw();
    },
  };

  /**
   * @param {string} spec
   * @param {Rival | null} rival
   */
  function lay(spec, rival) {
    /** @param {string} stem */
    const start = (stem) =>
      engine.Live.start(
        stem.endsWith("/") ? stem + (crypto.getRandomValues(new Uint32Array(1))[0] % SEEDS) : stem,
      );
    let live = start(spec);
    if (!live) {
      notify(say("no-such-board"));
      app.chosen = config.daily ? `daily/${today()}` : game.firstSpec;
      live = /** @type {import("./types.js").Live} */ (start(app.chosen));
    }
    const names = JSON.parse(live.names());
    const locked = names.day > today();
    const par = names.spec === app.round.spec ? app.round.par : null;
    app.round = {
      ...names,
      par: locked ? null : (par ?? JSON.parse(engine.par(names.spec))),
      rival: rival?.report.spec === names.spec ? rival : null,
    };
    app.link = "";
    for (const sheet of document.querySelectorAll("dialog")) sheet.close();
    part("verdict").replaceChildren();
    session.load(live);
    stage.setGhost(app.round.rival?.report.code);
    session.enter(locked ? "locked" : "idle");
    showPanel(app);
    showCountdown(app);
  }

  return app;
}

/** @param {unknown} error */
function failedToLoad(error) {
  notify(say("load-failed"));
  return Promise.reject(error);
}

const loadEnding = () => import("./ending.js").catch(failedToLoad);

/**
 * Runs the page.
 * @param {Game} game
 * @param {URL} wasm
 */
export async function start(game, wasm) {
  try {
    // Given bytes, the engine starts whatever type the host sends them as.
    await game.engine.default({ module_or_path: await (await fetch(wasm)).arrayBuffer() });
  } catch {
    part("loading").remove();
    return notify(say(globalThis.WebAssembly ? "load-failed" : "needs-wasm"));
  }
  const app = createApp(game);
  const { session, stage } = app;

  async function readAddress() {
    if (/^#(s=|.*c=)/.test(location.hash)) (await import("./address.js").catch(failedToLoad)).follow(app);
  }

  let date = today();
  setInterval(() => {
    showCountdown(app);
    if (date === today() || !["idle", "ready", "locked"].includes(session.phase)) return;
    date = today();
    if (config.daily) notify(say("new-day"));
    if (part("verdict").hasChildNodes()) showPanel(app);
    else app.open(app.chosen, app.round.rival);
  }, 1000);

  app.open();
  stage.watchSize(session.redraw);
  listen(app);
  part("play").onclick = part("restart").onclick = () => app.play();
  part("pause").onclick = session.pause;
  part("resume").onclick = session.resume;
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-sheet]"))) {
    button.onclick = async () => {
      session.pause();
      (await import(`../sheets/${button.dataset.sheet}.js`).catch(failedToLoad)).open(app);
    };
  }
  for (const event of ["storage", "sg:saved"]) addEventListener(event, () => showPanel(app));
  addEventListener("hashchange", readAddress);
  await Promise.all([app.wearSkin(), readAddress()]);

  /** @param {string} name */
  const press = (name) => session.press(game.buttons.indexOf(name));
  /** Drives the real controller, with its clock held. */
  const gameTest = {
    /** @param {number} seed */
    seed(seed) {
      app.play(seed);
      session.held = true;
      session.begin();
    },
    turn: press,
    /** @param {string[]} names The buttons to hold from now on; all others are let go. */
    hold: (...names) =>
      game.buttons.map((name, button) =>
        names.flat().includes(name) ? press(name) : session.release(button),
      ),
    step: (ticks = 1) => session.advance(session.phase === "locked" ? 0 : ticks),
    state() {
      const { frame } = session;
      const ghost = stage.ghostAt(frame.timeMs);
      /** @param {import("./types.js").Moment} shown */
      const stateOf = (shown) => ({
        tick: shown.tick,
        timeMs: shown.timeMs,
        over: shown.over,
        ...game.state(shown),
      });
      return {
        ...stateOf(frame),
        phase: session.phase,
        ghost: ghost && stateOf(ghost),
        link: app.link || undefined,
      };
    },
  };
  Object.assign(window, { gameTest });
}
