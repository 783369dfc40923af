// The ways in which a finished maze leaves the editor: to be played, in a link, or as a level file.

import { shareText } from "../../../web/js/dom/handover.js";
import { boardFragment } from "../../../web/js/play/fragment.js";
import { playPath, say } from "../../../web/js/play/page.js";
import { button, copy, download, el, openSheet } from "../../../web/js/sheets/dom.js";
import { learnName, MAZE } from "../shelf.js";
import { sketcher } from "./engine.js";

/** @import { Maze } from "./engine.js" */

/** @param {Maze} maze Snake's page will call it by its name. */
export const introduce = ({ sketch, name }) => learnName(MAZE + sketch, name);

/** @param {Maze} maze */
export function play(maze) {
  introduce(maze);
  location.assign(playPath() + boardFragment(MAZE + maze.sketch));
}

/** @param {Maze} maze */
export async function send({ sketch, name }) {
  const link = location.origin + location.pathname + sketcher.fragment(sketch, name);
  const value = `${say(name ? "editor-invite-named" : "editor-invite", { name })}\n${link}`;
  const text = el("textarea", { readOnly: true, rows: 5, ariaLabel: say("share-text"), value });
  const status = el("p", { className: "sg-quiet", role: "status" });
  await openSheet(
    "send",
    say("editor-send"),
    el("p", {}, say("editor-send-about")),
    text,
    status,
    button("copy", () => copy(text, status)),
  );
  const news = await shareText(text);
  status.textContent = news ? say(news) : "";
}

/** @param {Maze} maze */
export async function save({ sketch, name }) {
  // It starts with a word, since a build reads meaning into a leading number or mark.
  const words = ["maze", ...(name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])];
  const file = `${words.join("-")}.txt`;
  download(file, sketcher.levelFile(sketch, name) ?? "");
  const about = el("p", {}, say("editor-saved-about", { file, folder: "content/mazes/" }));
  const sheet = await openSheet(
    "saved",
    say("editor-saved"),
    about,
    button("done", () => sheet.close(), "primary"),
  );
}
