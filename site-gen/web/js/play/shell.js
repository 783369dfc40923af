// Starts a game page: loads the engine, wires the page to the app, and leaves the rest to load on demand.

import { createApp, failedToLoad } from "./app.js";
import { createGameTest } from "./game-test.js";
import { listen } from "./input.js";
import { notify, part, say, today } from "./page.js";
import { showCountdown, showPanel } from "./panel.js";

/**
 * Runs the page.
 * @param {import("./types.js").Game} game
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
    if (/^#(s=|.*c=)/.test(location.hash))
      await (await import("./address.js").catch(failedToLoad)).follow(app);
  }

  let date = today();
  setInterval(() => {
    showCountdown(app);
    if (date === today() || !["idle", "ready", "locked"].includes(session.phase)) return;
    date = today();
    const hasVerdict = part("verdict").hasChildNodes();
    if (hasVerdict && session.phase === "locked") return readAddress();
    const isOutdated = session.phase === "locked" || (app.round.day && app.round.spec !== app.wanted());
    if (!isOutdated || hasVerdict) return showPanel(app);
    app.open();
    if (app.round.day === date) notify(say("new-day"));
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
  addEventListener("hashchange", () => (location.hash ? readAddress() : app.open("")));
  await Promise.all([app.wearSkin(), readAddress()]);
  Object.assign(window, { gameTest: createGameTest(app) });
}
