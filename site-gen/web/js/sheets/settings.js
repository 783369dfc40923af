// Settings, and moving the save to another browser.

import { loadEngine } from "../play/engines.js";
import { language, say } from "../play/page.js";
import { choose, note, otherSaves, saveName, setting, trouble, unsaved } from "../save/store.js";
import { importSave, MAX_IMPORT_CHARS } from "../save/transfer.js";
import { button, copy, el, fileButton, openSheet } from "./dom.js";
import { offers } from "./moved.js";
import { exported, exportFile } from "./safekeeping.js";

/** Each switch, and whether it is on until the player says otherwise. */
const SWITCHES = { sound: true, effects: true, pad: false, gentle: false };

/** Keeps an unreadable save under another key. */
function setAside() {
  const text = localStorage.getItem(saveName) ?? "";
  localStorage.setItem(`${saveName} unreadable ${Date.now()}`, text);
  localStorage.removeItem(saveName);
  location.reload();
}

/**
 * Imports `text`, and says how it went.
 * @param {import("../play/types.js").App} app
 * @param {string} text
 * @param {HTMLElement} status
 */
async function bringIn(app, text, status) {
  if (text.length > MAX_IMPORT_CHARS) return say("import-too-long");
  const percent = new Intl.NumberFormat(language, { style: "percent" });
  // Only the words are read out, not each step.
  const progress = el("span", { ariaHidden: "true" });
  status.replaceChildren(say("importing"), " ", progress);
  let isOffline = false;
  /** @param {string} module */
  const load = (module) =>
    loadEngine(module).catch((error) => {
      isOffline = true;
      throw error;
    });
  try {
    const counts = await importSave(text, app.engine, load, (share) => {
      progress.textContent = percent.format(share);
    });
    app.wearSkin();
    if (unsaved.size && !["", "waiting"].includes(trouble())) return say("import-unsaved");
    return say(counts.skipped ? "imported-partly" : "imported", counts);
  } catch (error) {
    return say(isOffline ? "load-failed" : error instanceof RangeError ? "import-newer" : "import-failed");
  }
}

/** @param {import("../play/types.js").App} app */
export async function open(app) {
  const field = el("textarea", { rows: 2, ariaLabel: say("save-text"), placeholder: say("save-text") });
  const status = el("p", { role: "status" });
  const about = el("p", { className: "sg-quiet" });
  const own = Object.fromEntries((app.game.switches ?? []).map((name) => [name, false]));
  const switches = Object.entries({ ...SWITCHES, ...own }).map(([name, usually]) => {
    const box = el("input", { type: "checkbox", onchange: () => choose(name, box.checked) });
    return { name, usually, box };
  });

  function refresh() {
    for (const { name, usually, box } of switches) box.checked = !!(setting(name) ?? usually);
    about.textContent = say(trouble() ? `not-saving-${trouble()}` : "save-about");
  }

  /** @param {string} text */
  async function take(text) {
    status.textContent = await bringIn(app, text, status);
  }

  refresh();
  const sheet = await openSheet(
    "settings",
    say("settings"),
    el(
      "div",
      {},
      ...switches.map(({ name, box }) =>
        el("label", { className: "sg-toggle" }, say(`setting-${name}`), box),
      ),
    ),
    el("h3", {}, say("your-save")),
    about,
    trouble() === "corrupt" && button("set-aside", setAside),
    el(
      "div",
      { className: "sg-actions" },
      button("copy-save", () => copy(field, status, exported(about))),
      button("export", () => exportFile(status)),
    ),
    field,
    el(
      "div",
      { className: "sg-actions" },
      button("import-text", () => take(field.value)),
      fileButton("import-file", async (file) => take(await file.slice(0, MAX_IMPORT_CHARS + 1).text())),
    ),
    status,
  );
  addEventListener("sg:saved", refresh);
  sheet.addEventListener("close", () => removeEventListener("sg:saved", refresh));
  const others = (await otherSaves()).filter((name) => note(`answered ${name}`) !== "yes");
  sheet.firstElementChild?.append(...(await offers(app, others, false)));
}
