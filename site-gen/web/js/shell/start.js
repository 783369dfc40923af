// Starts a game page: loads the engine and the save, wires the page to the app, and leaves the rest to
// load on demand.

import { createApp, pageDay } from "../play/app.js";
import { loadEngine, moduleFor } from "../play/engines.js";
import { boardIn, hasCode } from "../play/fragment.js";
import {
  asset,
  config,
  failedToLoad,
  html,
  isTooOld,
  notify,
  part,
  say,
  today,
  wait,
  withWords,
} from "../play/page.js";
import { showCountdown, showPanel } from "../play/panel.js";
import { restoreRun } from "../play/unfinished.js";
import { attempt } from "../save/local.js";
import { note, openSave, otherSaves, row, unsaved } from "../save/store.js";
import { createGameTest } from "./game-test.js";

/** @import { App, Engine, GameAdapter } from "../play/types.js" */

/** How long the page waits for a save or a skin. Either still arrives afterwards. */
const PATIENCE_MS = 2000;

/** @param {Promise<unknown>} promise */
const patiently = (promise) => Promise.race([promise, wait(PATIENCE_MS)]);

const loadSheets = () => withWords(import("../sheets/main.js"));

/** @type {App["loadEnding"]} */
async function loadEnding(app) {
  const loaded = await withWords(Promise.all([import("../sheets/main.js"), import("../play/effects.js")]));
  if (!loaded) return;
  const [{ prepareEnding }, { createEffects }] = loaded;
  app.celebrate ??= createEffects(app);
  return prepareEnding();
}

/**
 * Runs the page.
 * @param {GameAdapter} game
 */
export async function start(game) {
  /** @param {string} key */
  function giveUp(key) {
    part("loading").remove();
    notify(say(key));
  }
  if (isTooOld) return giveUp("too-old");
  if (!globalThis.WebAssembly) return giveUp("needs-wasm");
  /** @type {Promise<import("../play/types.js").InstallPrompt>} */
  const installable = new Promise((offered) =>
    addEventListener("beforeinstallprompt", /** @type {any} */ (offered)),
  );
  if (hasCode()) {
    // A verdict needs the sheets and their styles, so they come while the engine starts.
    loadSheets();
    const styles = { rel: "preload", as: "style", href: asset("css/sheets.css") };
    document.head.append(Object.assign(document.createElement("link"), styles));
  }
  const saveOpened = openSave(config.top);
  // Today's rules, and those of the first board, which are nearly always the same.
  const firstSpec =
    (!hasCode() && boardIn(location.hash)) || (config.event?.spec ?? `daily/${pageDay() ?? today()}`);
  const modules = new Set([`daily/${today()}`, firstSpec].map((spec) => moduleFor(spec)));
  /** @type {[{ furnish(app: App): void } | undefined, ...Engine[]] | void} */
  const loaded = await Promise.all([
    config.venue && import(asset(config.venue)),
    ...[...modules].map(loadEngine),
  ]).catch(() => {});
  if (!loaded) return giveUp("load-failed");
  const [venue, engine] = loaded;
  await patiently(saveOpened);

  const app = createApp(game, engine, loadEnding);
  app.installable = installable;
  app.followAddress = () => followAddress(app);
  venue?.furnish(app);
  const followed = followAddress(app);
  const showBoard = () => app.stage.watchSize(app.session.redraw);
  // Scenery is slow to make, so a link's verdict is drawn first.
  if (hasCode()) patiently(followed).finally(() => requestAnimationFrame(() => setTimeout(showBoard)));
  else showBoard();
  for (const type of ["keydown", "pointerdown", "pointermove"]) {
    // Before the game's own listeners, since such an event may end the run.
    addEventListener(type, ({ isTrusted }) => (app.session.conduct.scripted ||= !isTrusted), true);
  }
  game.listen(app);
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-sheet]"))) {
    button.onclick = () => {
      app.session.pause();
      loadSheets().then((sheets) => sheets?.open(app, `${button.dataset.sheet}`));
    };
  }
  addEventListener("sg:saved", () => {
    showPanel(app);
    const hasFriends = row("friends", app.round.board) || part("rivals").hasChildNodes();
    if (hasFriends) loadSheets().then((sheets) => sheets?.showRivals(app));
  });
  // A browser tells of a gamepad at its first press.
  const watchGamepads = () => import("./gamepad.js").then((gamepad) => gamepad.watch(app), failedToLoad);
  addEventListener("gamepadconnected", watchGamepads);
  if (attempt(() => navigator.getGamepads().some(Boolean))) watchGamepads();
  addEventListener("hashchange", () => {
    // Any other fragment is a place on the page.
    if (location.hash && !hasCode() && !boardIn(location.hash)) return;
    followAddress(app);
  });
  watchTheTime(app);
  await Promise.all([followed, patiently(Promise.all([saveOpened.then(app.wearSkin), app.round.recalled]))]);
  Object.assign(window, { gameTest: createGameTest(app) });

  const others = (await otherSaves()).filter((name) => !note(`answered ${name}`));
  if (others.length) (await loadSheets())?.offerOtherSaves(app, others);
}

/**
 * Lays out what the address asks for, with the run that was left unfinished there.
 * @param {App} app
 */
async function followAddress(app) {
  const [{ hash }, isLink] = [location, hasCode()];
  app.session.pause();
  await (isLink ? app.visit(app.ownSpec()) : app.open(boardIn(hash)));
  if ((await restoreRun(app, hash, isLink)) || !isLink) return;
  await (await loadSheets())?.openLink(app, hash);
}

/**
 * Moves a waiting page on to the new day, and to a new version of the site.
 * @param {App} app
 */
function watchTheTime(app) {
  let date = today();
  setInterval(() => {
    showCountdown(app);
    const { phase } = app.session;
    const isIdle = ["idle", "locked"].includes(phase) && !document.querySelector("dialog[open]");
    if (isIdle && !unsaved.size && html.hasAttribute("data-outdated")) {
      html.removeAttribute("data-outdated");
      return location.reload();
    }
    if (date === today() || !["idle", "ready", "thinking", "locked"].includes(phase)) return;
    date = today();
    const hasVerdict = part("verdict").hasChildNodes();
    if (hasVerdict && phase === "locked") return followAddress(app);
    const isOutdated = phase === "locked" || (app.round.day && app.round.spec !== app.wanted());
    const isBegun = phase === "thinking" && app.session.frame.tick;
    if (!isOutdated || hasVerdict || isBegun) return showPanel(app);
    app.open().then(() => app.round.day === date && notify(say("new-day")));
  }, 1000);
}
