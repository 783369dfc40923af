// What the sheets offer in a game that has an editor: the way into it, and the names that players give boards.

import { el } from "../dom/elements.js";
import { config } from "../play/page.js";

/** @import { App, Engine } from "../play/types.js" */

/** @param {App} app Nothing here is worth a complaint if the game's menus can't be had. */
export const editingOf = (app) =>
  app.game.menus().then(
    (menus) => menus.editing,
    () => undefined,
  );

/**
 * A link that opens `spec` in the editor. It stays hidden unless the game has one for that board, and in an
 * event or a frame, which are about their own board.
 * @param {App} app
 * @param {string} spec
 */
export function editorLink(app, spec, className = "button plain") {
  const link = el("a", { className, hidden: true });
  editingOf(app).then((editing) => {
    const offer = !config.venue && editing?.offer(spec);
    if (offer) Object.assign(link, { href: offer.href, textContent: offer.text, hidden: false });
  });
  return link;
}

/**
 * The name after `&t=` in a challenge link, which is written, read and cleaned as a nickname is.
 * @param {Engine} engine
 * @param {string} text
 */
export const boardNameIn = (engine, text) =>
  engine.findNickname(`#c=&n=${text.match(/&t=(\S*)/)?.[1] ?? ""}`);
