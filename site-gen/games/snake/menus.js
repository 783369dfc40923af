// Snake's own parts of the sheets: what its boards are called, and the picker of modes and levels.

import { paintBoard } from "../../web/js/lawn/lawn.js";
import { boardFragment } from "../../web/js/play/fragment.js";
import { config, dailyPath, say, withWords } from "../../web/js/play/page.js";
import { recall, row } from "../../web/js/save/store.js";
import { readArena } from "./frame.js";
import { loadLevels } from "./levels.js";
import { draftOf, learnName, nameOf } from "./shelf.js";

export { paintPortrait as portrait } from "../../web/js/lawn/portrait.js";

/** @type {import("../../web/js/play/types.js").Menus["thumbnail"]} */
export const thumbnail = (ctx, scenery, dark) => paintBoard(ctx, readArena(scenery), dark);

const editorPath = () => `${config.root}play/editor/`;

/** @satisfies {import("../../web/js/play/types.js").Menus["editing"]} */
export const editing = {
  offer(spec) {
    if (/^(classic|wrap)/.test(spec)) return;
    const text = say(draftOf(spec) ? "to-editor-own" : "to-editor-remix");
    return { href: editorPath() + boardFragment(spec), text };
  },
  addressIn: (text) => text.match(/#m=\S*/)?.map((fragment) => editorPath() + fragment)[0],
  nameOf,
  learnName,
};

/** @param {string} board A level's name is a hash, and an open field's has no seed. */
export const specOf = (board) =>
  board.startsWith("maze/") ? undefined : /^(classic|wrap)/.test(board) ? `${board}/` : board;

/** @param {string} spec */
export async function title(spec) {
  const [mode, ...rest] = spec.split("/");
  if (mode === "maze") {
    const levels = await loadLevels();
    const index = levels.findIndex((level) => level.spec === spec);
    if (index >= 0) return say("level-title", { number: index + 1, name: levels[index].name });
    // These words are kept out of the daily's first load.
    if (!(await withWords(Promise.resolve(true)))) return nameOf(spec);
    return nameOf(spec) ? say("named-maze", { name: nameOf(spec) }) : say("other-level");
  }
  const [seed, size] = rest.reverse();
  return [say(`mode-${mode}`), size && say(`size-${size}`), seed && `${say("seed")} ${seed}`]
    .filter(Boolean)
    .join(" · ");
}

/** @type {import("../../web/js/play/types.js").Menus["picker"]} */
export async function picker(app, { badge, el, playMode, preview, seedForm, segments }) {
  const [menus, levels] = await Promise.all([app.game.menus(), loadLevels()]);
  await recall(`boards:${config.game}/`);
  const modes = ["classic", "wrap", ...(levels.length ? ["maze"] : []), "random"];
  const sizes = ["small", "medium", "large"];
  const [playing, detail] = app.round.spec.split("/");
  let size = sizes.includes(detail) ? detail : "medium";
  const body = el("div", { className: "sg-stack" });
  /** @type {(prefix: string, names: string[]) => [string, string][]} */
  const named = (prefix, names) => names.map((name) => [name, say(`${prefix}-${name}`)]);

  /** @type {(level: { name: string, spec: string }, index: number) => HTMLElement} */
  const tile = ({ name, spec }, index) => {
    const { canvas, board } = preview(app.engine, menus, spec);
    const best = row("boards", board)?.[0];
    return el(
      "button",
      { className: "sg-tile", onclick: () => playMode(app, spec) },
      canvas,
      el("span", {}, `${index + 1}. ${name}`),
      best && el("small", {}, badge(best.medals) ?? app.format(best.result)),
    );
  };

  /** @param {string} mode */
  function show(mode) {
    body.replaceChildren(el("p", { className: "sg-quiet" }, say(`about-${mode}`)));
    if (mode === "maze") return body.append(el("div", { className: "sg-tiles" }, ...levels.map(tile)));
    const isSized = mode !== "random";
    if (isSized) body.append(segments(say("size"), named("size", sizes), size, (chosen) => (size = chosen)));
    body.append(seedForm(app, () => (isSized ? `${mode}/${size}/` : `${mode}/`)));
  }

  const first = modes.includes(playing) ? playing : "classic";
  const remix = editing.offer(app.round.spec);
  show(first);
  return [
    segments(say("modes"), named("mode", modes), first, show),
    body,
    el("a", { className: "sg-onward", href: editorPath() }, say("to-editor")),
    ...(remix ? [el("a", { href: remix.href }, remix.text)] : []),
    el("a", { href: dailyPath(null) }, say("to-daily")),
  ];
}
