// Settings, and moving the save to another browser.

import { say, today } from "../play/page.js";
import { choose } from "../save/merge.js";
import { KEY, readSave, setting, trouble } from "../save/store.js";
import { importSave, MAX_IMPORT_CHARS } from "../save/transfer.js";
import { button, copy, download, el, fileButton, openSheet } from "./dom.js";

/**
 * @param {string} name
 * @param {boolean} usually
 */
function toggle(name, usually) {
  const box = el("input", { type: "checkbox", checked: !!(setting(name) ?? usually) });
  box.onchange = () => choose(name, box.checked);
  return el("label", { className: "sg-toggle" }, say(`setting-${name}`), box);
}

/** Keeps an unreadable save under another key, and starts a new one from what was played since. */
function setAside() {
  localStorage.setItem(`${KEY} unreadable ${Date.now()}`, localStorage.getItem(KEY) ?? "");
  localStorage.setItem(KEY, JSON.stringify(readSave()));
  location.reload();
}

/** @param {import("../play/types.js").App} app */
export async function open(app) {
  const field = el("textarea", { rows: 2, ariaLabel: say("save-text"), placeholder: say("save-text") });
  const status = el("p", { role: "status" });
  const exported = () => JSON.stringify(readSave());

  /** @param {string} text */
  async function bringIn(text) {
    status.textContent = say("importing");
    try {
      const counts = await importSave(app.game.engine, text.slice(0, MAX_IMPORT_CHARS));
      status.textContent = say(counts.skipped ? "imported-partly" : "imported", counts);
      app.wearSkin();
    } catch (error) {
      status.textContent = say(error instanceof RangeError ? "import-newer" : "import-failed");
    }
  }

  await openSheet(
    "settings",
    say("settings"),
    el("div", {}, toggle("sound", true), toggle("effects", true), toggle("pad", false)),
    el("h3", {}, say("your-save")),
    el("p", { className: "sg-quiet" }, say(trouble ? `not-saving-${trouble}` : "save-about")),
    trouble === "corrupt" && button("set-aside", setAside),
    el(
      "div",
      { className: "sg-actions" },
      button("copy-save", () => copy(Object.assign(field, { value: exported() }), status)),
      button("export", () => download(`save-${today()}.json`, exported())),
    ),
    field,
    el(
      "div",
      { className: "sg-actions" },
      button("import-text", () => bringIn(field.value)),
      fileButton("import-file", MAX_IMPORT_CHARS, bringIn),
    ),
    status,
  );
}
