// The sheets in which a maze is chosen: one of the player's own, or something to start a new one from.

import { paintBoard } from "../../../web/js/lawn/lawn.js";
import { seeded } from "../../../web/js/play/app.js";
import { darkTheme, say, today } from "../../../web/js/play/page.js";
import { button, el, openSheet, picture } from "../../../web/js/sheets/dom.js";
import { loadLevels } from "../levels.js";
import { dropDraft, keepDraft, MAZE } from "../shelf.js";
import { emptyMaze, soundDrafts } from "./desk.js";
import { review } from "./engine.js";
import { mazeIn, mazeOf } from "./sources.js";

/** @import { Desk } from "./desk.js" */
/** @import { Maze } from "./engine.js" */

const THUMBNAIL = 96;

/** @type {(maze: Maze, label: string, onclick: () => void) => HTMLElement} */
function tile({ sketch }, label, onclick) {
  const maze = review(sketch);
  const cell = THUMBNAIL / Math.max(maze.width, maze.height);
  const canvas = picture(cell * maze.width, cell * maze.height, (ctx) =>
    paintBoard(ctx, maze, darkTheme.matches),
  );
  return el("button", { type: "button", className: "sg-tile", onclick }, canvas, el("bdi", {}, label));
}

/** @param {HTMLElement[]} contents */
const tiles = (contents) => el("div", { className: "sg-tiles" }, ...contents);

/** @param {Desk} desk */
export async function openDrafts(desk) {
  /** @param {import("../shelf.js").Draft} draft */
  function entry(draft) {
    const name = draft.name || say("editor-untitled");
    const open = tile(draft, name, () => {
      sheet.close();
      desk.open(draft);
    });
    if (draft.id === desk.draft.id) open.setAttribute("aria-current", "true");
    // A deleted maze keeps its place until the sheet closes, so that it can be brought back.
    const remove = button("editor-delete", toggle, "plain");
    let isDeleted = false;
    function label() {
      remove.textContent = say(isDeleted ? "editor-restore" : "editor-delete");
      remove.setAttribute(
        "aria-label",
        say(isDeleted ? "editor-restore-named" : "editor-delete-named", { name }),
      );
      open.toggleAttribute("disabled", isDeleted);
    }
    function toggle() {
      isDeleted = !isDeleted;
      (isDeleted ? dropDraft : keepDraft)(draft);
      label();
    }
    label();
    return el("div", { className: "sg-draft" }, open, remove);
  }
  const sheet = await openSheet(
    "drafts",
    say("editor-drafts"),
    el("p", { className: "sg-quiet" }, say("editor-drafts-about")),
    tiles(soundDrafts().map(entry)),
  );
  sheet.addEventListener(
    "close",
    () => desk.isSent || soundDrafts().some(({ id }) => id === desk.draft.id) || desk.resume(),
  );
}

/** @param {Desk} desk */
export async function openStarters(desk) {
  /** @param {Maze} maze */
  function begin(maze) {
    sheet.close();
    desk.adopt(maze);
  }
  /** @type {(maze: Maze | undefined, label: string) => HTMLElement[]} */
  const starter = (maze, label) => (maze ? [tile(maze, label, () => begin(maze))] : []);
  const [daily, random, levels] = await Promise.all([
    mazeOf(`daily/${today()}`),
    mazeOf(seeded("random/")),
    loadLevels(),
  ]);
  const link = el("input", { required: true, autocomplete: "off" });
  const rejection = el("p", { className: "sg-trouble", role: "status" });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const maze = await mazeIn(link.value);
    if (maze) begin(maze);
    else rejection.textContent = say("editor-no-maze");
  }
  const sheet = await openSheet(
    "starters",
    say("editor-new-heading"),
    tiles([
      ...starter(emptyMaze(), say("editor-empty")),
      ...starter(daily, say("editor-today")),
      ...starter(random, say("mode-random")),
    ]),
    el(
      "form",
      { className: "sg-naming", onsubmit },
      el("label", { className: "sg-field" }, say("editor-paste"), link),
      el("button", { className: "button" }, say("editor-remix")),
    ),
    rejection,
    levels.length > 0 && el("h3", {}, say("mode-maze")),
    tiles(levels.flatMap(({ name, spec }) => starter({ name, sketch: spec.slice(MAZE.length) }, name))),
  );
}
