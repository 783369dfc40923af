// A game on its page: which board is laid out, against whom, and what starts and ends a run.

import { setting } from "../save/store.js";
import { announce, config, dailyPath, loadData, notify, part, say, today } from "./page.js";
import { showCountdown, showMedals, showPanel } from "./panel.js";
import { createSession } from "./session.js";
import { createStage } from "./stage.js";

/** @import { App, Game, Rival, Round } from "./types.js" */

/** Six digits are easy to read out and to type. */
const SEEDS = 1e6;

/** @param {Game} game */
export function createApp(game) {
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
      // An address that names a board or a run stops being true here, and must work when opened again.
      if (spec !== app.chosen) history.replaceState(null, "", location.pathname + location.search);
      app.chosen = spec;
      lay(app.wanted(), rival);
    },

    play(seed) {
      notify("");
      const { round } = app;
      const stem = game.unseeded(app.wanted());
      const isUnplayed = session.phase === "idle" && !session.frame.tick;
      // A seed that lays out the board itself is kept, so that its medals can be tried for again.
      const stays = game.unseeded(round.spec) === stem && (isUnplayed || round.par);
      lay(
        seed !== undefined && stem.endsWith("/") ? stem + seed : stays ? round.spec : app.wanted(),
        round.rival,
      );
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
export function failedToLoad(error) {
  notify(say("load-failed"));
  return Promise.reject(error);
}

const loadEnding = () => import("./ending.js").catch(failedToLoad);
