// The sheet that resizes the board. The board follows the sliders, and all that they did is one step to undo.

import { say } from "../../../web/js/play/page.js";
import { button, el, openSheet } from "../../../web/js/sheets/dom.js";
import { limits, review, sketcher } from "./engine.js";

/** @param {import("./desk.js").Desk} desk */
export async function openSize(desk) {
  const { sketch } = desk.draft;
  const { width, height } = review(sketch);

  /** @type {(label: string, side: number) => [HTMLElement, HTMLInputElement]} */
  function slider(label, side) {
    const [min, max, value] = [limits.minSide, limits.maxSide, side].map(String);
    const input = el("input", { type: "range", min, max, value });
    const reading = el("b", { ariaHidden: "true" }, value);
    input.oninput = () => {
      reading.textContent = input.value;
      desk.preview(sketcher.resize(sketch, across.valueAsNumber, down.valueAsNumber));
    };
    return [el("label", { className: "sg-slider" }, label, input, reading), input];
  }

  const [widthField, across] = slider(say("editor-width"), width);
  const [heightField, down] = slider(say("editor-height"), height);
  const done = button("done", () => sheet.close(), "primary");
  const sheet = await openSheet("size", say("size"), widthField, heightField, done);
  sheet.addEventListener("close", () => desk.commit(desk.shown));
}
