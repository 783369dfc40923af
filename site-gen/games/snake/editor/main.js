// The maze editor's page: loads the engines, opens what the address asks for, and wires the controls to the desk.

import { boardIn } from "../../../web/js/play/fragment.js";
import {
  config,
  isTooOld,
  loadData,
  notify,
  part,
  say,
  withWords,
  write,
} from "../../../web/js/play/page.js";
import { openSave, setting } from "../../../web/js/save/store.js";
import { draftOf } from "../shelf.js";
import { createBoard } from "./board.js";
import { createDesk } from "./desk.js";
import { limits, linkedIn, loadEngines, review, sketcher } from "./engine.js";
import { introduce, play, save, send } from "./handover.js";
import { listen } from "./input.js";
import { openDrafts, openStarters } from "./library.js";
import { openSize } from "./size.js";
import { mazeIn } from "./sources.js";
import { createVerdict } from "./verdict.js";

/** @import { Desk } from "./desk.js" */

const root = part("editor");
/** @param {string} selector */
const inputs = (selector) => /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll(selector)]);
const [nameField] = inputs("#sg-name");
const mirrors = inputs("[name=mirror]");

/** @param {Desk} desk */
function showControls({ draft, isSent, past, future }) {
  root.dataset.state = isSent ? "sent" : "drawing";
  write(part("sent-name"), draft.name || say("other-level"));
  // What is being typed may end in a space, which the name doesn't keep.
  if (sketcher.cleanName(nameField.value) !== draft.name) nameField.value = draft.name;
  for (const [axis, mirror] of mirrors.entries()) {
    mirror.checked = draft.mirrors[axis];
    part("maze").toggleAttribute(`data-mirror-${mirror.value}`, mirror.checked);
  }
  part("undo").setAttribute("aria-disabled", `${!past.length}`);
  part("redo").setAttribute("aria-disabled", `${!future.length}`);
  part("grid").setAttribute("aria-readonly", `${isSent}`);
}

/**
 * @param {Desk} desk
 * @param {ReturnType<typeof createVerdict>} verdict
 */
function wireControls(desk, verdict) {
  /** @param {(maze: import("./engine.js").Maze) => unknown} act */
  const whenSound = (act) => () => verdict.approves() && act(desk.draft);
  function remix() {
    desk.adopt(desk.draft);
    inputs("[name=tool]:checked")[0].focus({ preventScroll: true });
  }
  const actions = {
    undo: desk.undo,
    redo: desk.redo,
    resize: () => openSize(desk),
    "open-drafts": () => openDrafts(desk),
    "open-starters": () => openStarters(desk),
    remix,
    play: whenSound(play),
    "send-link": whenSound(send),
    "save-file": whenSound(save),
  };
  for (const [name, act] of Object.entries(actions)) part(name).onclick = act;
  part("watch").onclick = (event) => (verdict.approves() ? introduce(desk.draft) : event.preventDefault());
  nameField.maxLength = limits.longestName;
  nameField.oninput = () => desk.set({ name: sketcher.cleanName(nameField.value) });
  nameField.onkeydown = ({ key, isComposing }) => key === "Enter" && !isComposing && nameField.blur();
  for (const mirror of mirrors) {
    mirror.onchange = () => desk.set({ mirrors: [mirrors[0].checked, mirrors[1].checked] });
  }
}

/** @param {Desk} desk */
async function followAddress(desk) {
  const { hash } = location;
  const [sent, own] = [linkedIn(hash), draftOf(boardIn(hash))];
  if (sent) return desk.receive(sent);
  if (own) return desk.open(own);
  // Any other fragment is a place on the page.
  if (!hash.includes("=")) return desk.resume();
  const maze = await mazeIn(hash);
  if (maze) return desk.adopt(maze);
  desk.resume();
  notify(say("editor-no-maze"));
}

/** Loads all that the editor needs. Returns the key of the words for what is wrong, if anything is. */
async function load() {
  if (isTooOld) return "too-old";
  if (!globalThis.WebAssembly) return "needs-wasm";
  Object.assign(config.words, JSON.parse(part("editor-words").textContent ?? ""));
  const isLoaded = await withWords(loadEngines().then(() => true));
  return isLoaded ? "" : "load-failed";
}

async function start() {
  const saveOpened = openSave(config.top);
  const trouble = await load();
  if (trouble) {
    root.dataset.state = "failed";
    return notify(say(trouble));
  }
  const board = createBoard();
  const desk = createDesk(() => {
    board.show(review(desk.shown));
    verdict.show(board.maze);
    showControls(desk);
    part("nudge").hidden = desk.isSent || board.maze.walls.length + desk.past.length > 0;
  });
  const verdict = createVerdict(desk);
  board.skin = /** @type {any} */ (config.skin);
  await followAddress(desk);
  wireControls(desk, verdict);
  listen(desk, board, inputs("[name=tool]"));
  addEventListener("hashchange", () => location.hash !== "#sg-main" && followAddress(desk));
  for (const type of ["storage", "pageshow"]) addEventListener(type, desk.catchUp);

  await saveOpened;
  const worn = setting("skin");
  board.skin = (worn && (await loadData("skins")).find((skin) => skin.id === worn)) || board.skin;
  board.redraw();
}

start();
