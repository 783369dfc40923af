// Guards a puzzle's solutions: a run that is better than the player's own is shown only if they give up.

import { say } from "../play/page.js";
import { recall, row } from "../save/store.js";
import { markHelped, wasHelped } from "../turns/helped.js";
import { button, el, openSheet } from "./dom.js";

/**
 * Shows a puzzle's run, but asks first if that would help the player, and remembers a yes.
 * @param {import("../play/types.js").Report} report
 * @param {() => unknown} show
 */
export async function showGuarded({ board, merit }, show) {
  await recall(`boards:${board}`);
  const best = row("boards", board)?.[0];
  if (wasHelped(board) || (best && best.merit >= merit)) return void (await show());
  const giveUp = () => {
    markHelped(board);
    sheet.close();
    show();
  };
  const sheet = await openSheet(
    "spoiler",
    say("spoiler-title"),
    el("p", {}, say(best ? "spoiler-finished" : "spoiler-unfinished")),
    el(
      "div",
      { className: "sg-actions" },
      button("keep-trying", () => sheet.close(), "primary"),
      button("show-moves", giveUp),
    ),
  );
}
