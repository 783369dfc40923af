// Builds what a game page shows on demand.

import { el } from "../dom/elements.js";
import { copyText, download } from "../dom/handover.js";
import { asset, say } from "../play/page.js";

export { download, el };

/** @typedef {import("../dom/elements.js").Child} Child */

/**
 * @param {string} key Its wording.
 * @param {() => unknown} onclick
 */
export const button = (key, onclick, style = "") =>
  el("button", { type: "button", className: `button ${style}`, onclick }, say(key));

/** Settles once the styles of everything here have arrived. */
export const styled = new Promise((settle) => {
  const href = asset("css/sheets.css");
  // It goes straight after the page's own, so that the owner's stylesheets still come last.
  const link = el("link", { rel: "stylesheet", href, onload: settle, onerror: settle });
  document.querySelector('link[rel="stylesheet"]')?.after(link);
});

/**
 * Opens a modal sheet, which leaves the page when it is closed.
 * @param {string} name
 * @param {string} title
 * @param {Child[]} contents
 */
export async function openSheet(name, title, ...contents) {
  await styled;
  const id = `sg-${name}`;
  document.getElementById(id)?.remove();
  const close = el(
    "button",
    { className: "sg-close", ariaLabel: say("close"), onclick: () => sheet.close() },
    "×",
  );
  const header = el("div", { className: "sg-sheet-head" }, el("h2", { id: `${id}-title` }, title), close);
  const sheet = el("dialog", { id, className: "sg-sheet" }, el("div", {}, header, ...contents));
  sheet.setAttribute("aria-labelledby", `${id}-title`);
  sheet.onclose = () => sheet.remove();
  // The result opens under thumbs that may still be steering, so a touch beside it doesn't close it.
  sheet.addEventListener(
    "pointerdown",
    (event) => name !== "result" && event.target === sheet && sheet.close(),
  );
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

/**
 * A row of choices of which one is on.
 * @param {string} legend
 * @param {[value: string, label: string][]} choices
 * @param {string} current
 * @param {(value: string) => void} chosen
 */
export function segments(legend, choices, current, chosen) {
  const options = choices.map(([value, label]) => {
    const radio = el("input", {
      type: "radio",
      name: legend,
      checked: value === current,
      onchange: () => chosen(value),
    });
    return el("label", {}, radio, el("span", {}, label));
  });
  return el("fieldset", { className: "sg-segments", ariaLabel: legend }, ...options);
}

/**
 * A row of tabs and the place where the chosen one shows, once the first is ready.
 * @param {string} legend
 * @param {Record<string, () => Child[] | Promise<Child[]>>} contents By the key of each tab's wording.
 */
export async function tabs(legend, contents) {
  const body = el("div", { className: "sg-stack" });
  const keys = Object.keys(contents);
  let wanted = "";
  /** @param {string} tab */
  async function show(tab) {
    wanted = tab;
    const filled = el("div", {}, ...(await contents[tab]()));
    if (wanted === tab) body.replaceChildren(...filled.childNodes);
  }
  await show(keys[0]);
  return [
    segments(
      legend,
      keys.map((key) => [key, say(key)]),
      keys[0],
      show,
    ),
    body,
  ];
}

/**
 * A canvas for a small picture, painted at the screen's density.
 * @param {number} width
 * @param {number} height
 * @param {(ctx: CanvasRenderingContext2D) => void} paint
 */
export function picture(width, height, paint) {
  const canvas = el("canvas", { width: width * devicePixelRatio, height: height * devicePixelRatio });
  paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  return canvas;
}

/**
 * Copies as `copyText` does, and says in `status` how it went.
 * @param {HTMLTextAreaElement | HTMLInputElement} field
 * @param {HTMLElement} status
 * @param {Promise<string>} [text]
 */
export async function copy(field, status, text) {
  status.textContent = say(await copyText(field, text));
}

/**
 * A button that asks for a file.
 * @param {string} key Its wording.
 * @param {(file: File) => unknown} opened
 */
export function fileButton(key, opened) {
  const input = el("input", { type: "file" });
  input.onchange = async () => {
    const file = input.files?.[0];
    if (file) await opened(file);
    input.value = "";
  };
  return button(key, () => input.click());
}
