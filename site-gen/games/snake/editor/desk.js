// The maze that is open: its draft, its undo history, and whatever a stroke in progress would make of it.

import { notify, say } from "../../../web/js/play/page.js";
import { attempt } from "../../../web/js/save/local.js";
import { drafts, keepDraft } from "../shelf.js";
import { review, sketcher } from "./engine.js";

/** @import { Maze } from "./engine.js" */
/** @import { Draft } from "../shelf.js" */
/** @typedef {ReturnType<typeof createDesk>} Desk */

const MOST_UNDOS = 200;
/** Its cells are wide enough for a fingertip on a phone. */
const FIRST_SIDE = 15;

/** @returns {Maze} */
export const emptyMaze = () => ({ sketch: sketcher.blank(FIRST_SIDE), name: "" });

/** The drafts that the engine can read, the latest first. */
export const soundDrafts = () => drafts().filter(({ sketch }) => review(`${sketch}`));

/** @type {(maze: Maze) => Draft} */
const newDraft = (maze) => ({
  ...maze,
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  mirrors: [false, false],
});

/** @param {() => void} changed */
export function createDesk(changed) {
  /** The tab keeps the history, so that it outlasts a reload and a game. */
  const historyKey = () => `site-gen undo ${desk.draft.id}`;

  /** @param {Partial<Draft>} change */
  function keep(change) {
    desk.draft = { ...desk.draft, ...change };
    notify(keepDraft(desk.draft) ? "" : say("editor-not-saving"));
    attempt(() => sessionStorage.setItem(historyKey(), JSON.stringify([desk.past, desk.future])));
    desk.preview(desk.draft.sketch);
  }

  /** @type {(from: string[], to: string[]) => void} */
  function travel(from, to) {
    const sketch = from.pop();
    if (!sketch) return;
    to.push(desk.draft.sketch);
    keep({ sketch });
  }

  const desk = {
    draft: newDraft(emptyMaze()),
    /** It came in a link, and is only shown until it is remixed. */
    isSent: false,
    /** The sketch on the board. */
    shown: "",
    /** @type {string[]} */
    past: [],
    /** @type {string[]} */
    future: [],

    /** @param {Draft} draft */
    open(draft) {
      Object.assign(desk, { draft, isSent: false });
      const kept = attempt(() => JSON.parse(sessionStorage.getItem(historyKey()) ?? ""));
      [desk.past, desk.future] = kept ?? [[], []];
      history.replaceState({ draft: draft.id }, "", location.pathname + location.search);
      keep({});
    },

    /** @param {Maze} maze It becomes a new draft, unless there is one just like it. */
    adopt(maze) {
      const twin = drafts().find(({ sketch, name }) => sketch === maze.sketch && name === maze.name);
      desk.open(twin ?? newDraft(maze));
    },

    /** Opens the draft that this tab had, or else the latest, or else an empty one. */
    resume() {
      const all = soundDrafts();
      desk.open(all.find(({ id }) => id === history.state?.draft) ?? all[0] ?? newDraft(emptyMaze()));
    },

    /** @param {Maze} maze */
    receive(maze) {
      Object.assign(desk, { draft: newDraft(maze), isSent: true, past: [], future: [] });
      desk.preview(maze.sketch);
    },

    /** Takes in what another tab has made of this draft, as a step that can be undone. */
    catchUp() {
      const stored = soundDrafts().find(({ id }) => id === desk.draft.id);
      if (!stored || JSON.stringify(stored) === JSON.stringify(desk.draft)) return;
      if (stored.sketch !== desk.draft.sketch) desk.past.push(desk.draft.sketch);
      desk.draft = stored;
      desk.preview(stored.sketch);
    },

    /** @param {string | undefined} sketch With none, the draft's own is back. */
    preview(sketch) {
      desk.shown = sketch ?? desk.draft.sketch;
      changed();
    },

    /** @param {string | undefined} sketch One step to undo, if it differs. */
    commit(sketch) {
      if (!sketch || sketch === desk.draft.sketch) return desk.preview(undefined);
      desk.past = [...desk.past, desk.draft.sketch].slice(-MOST_UNDOS);
      desk.future = [];
      keep({ sketch });
    },

    undo: () => travel(desk.past, desk.future),
    redo: () => travel(desk.future, desk.past),
    /** @param {Partial<Pick<Draft, "name" | "mirrors">>} change */
    set: (change) => keep(change),
  };
  return desk;
}
