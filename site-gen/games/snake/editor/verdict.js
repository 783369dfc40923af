// The line under the board: the maze's flaw and a way to mend it, or else its medals.

import { announce, language, part, playPath, say, write } from "../../../web/js/play/page.js";
import { limits, mendOf, parOf, player } from "./engine.js";

/** The bot waits for a pause, so that it never holds up a run of quick taps. */
const PAUSE_MS = 200;
const { format } = new Intl.NumberFormat(language);

/** @param {import("./desk.js").Desk} desk */
export function createVerdict(desk) {
  const [line, mend, watch] = [part("check"), part("mend"), part("watch")];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let judged = "";

  /** @param {string | null} flaw */
  function showFlaw(flaw) {
    write(part("flaw"), flaw ? say(`editor-flaw-${flaw}`, limits) : "");
    part("editor").toggleAttribute("data-flawed", !!flaw);
  }

  /** Has the bot play the draft. Returns whether that gave it medals. */
  function showMedals() {
    const par = parOf(desk.draft.sketch);
    line.removeAttribute("aria-busy");
    showFlaw(par ? null : "no-score");
    announce(par ? say("editor-ready", { score: format(par.targets[3]) }) : say("editor-flaw-no-score"));
    if (!par) return false;
    for (const [index, target] of line.querySelectorAll("b").entries())
      write(target, format(par.targets[index]));
    watch.setAttribute("href", `${playPath()}${player.fragment(par.code)}&watch`);
    return true;
  }

  /** @param {import("./engine.js").Review} maze */
  function offerMend({ atFault: [[x, y]] }) {
    const mended = mendOf(desk.draft.sketch);
    announce(say("editor-flaw-at", { flaw: part("flaw").textContent, row: y + 1, column: x + 1 }));
    if (!mended) return;
    mend.hidden = false;
    write(mend, say(`editor-mend-${mended.kind}`));
    mend.onclick = () => {
      desk.commit(mended.sketch);
      if (mend.hidden) line.focus({ preventScroll: true });
    };
  }

  /** @type {import("./engine.js").Review} */
  let latest;

  return {
    /** @param {import("./engine.js").Review} maze As it is on the board, perhaps in the middle of a stroke. */
    show(maze) {
      const state = `${desk.shown} ${desk.draft.sketch}`;
      if (state === judged) return;
      [judged, latest] = [state, maze];
      clearTimeout(timer);
      showFlaw(maze.flaw);
      mend.hidden = true;
      line.removeAttribute("aria-busy");
      if (!maze.flaw) line.setAttribute("aria-busy", "true");
      if (desk.shown !== desk.draft.sketch) return;
      if (maze.flaw) offerMend(maze);
      else timer = setTimeout(showMedals, PAUSE_MS);
    },

    /** Whether the draft can be played and handed on. If not, it points out why. */
    approves() {
      clearTimeout(timer);
      if (!latest.flaw && showMedals()) return true;
      line.focus();
      line.animate([{ outline: "3px solid var(--ember)" }, { outline: "3px solid transparent" }], 900);
      return false;
    },
  };
}
