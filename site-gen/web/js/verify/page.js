// Takes text from the address, the box, the clipboard or a file, and has it verified. None of it is sent.

import init from "../../wasm/verify.js";
import { LIMIT, LIMIT_MB, readChat } from "./chat-file.js";
import { pacer, rank } from "./league.js";
import { byId, word } from "./settings.js";
import { showStandings } from "./standings.js";

/** Laying out a longer text would stall the page, so it is verified without entering the box. */
const LONGEST_SHOWN = 20_000;
const TYPING_PAUSE_MS = 300;

/** @param {() => Promise<BufferSource>} loadEngine */
export function start(loadEngine) {
  const box = /** @type {HTMLTextAreaElement} */ (byId("text"));
  const picker = /** @type {HTMLInputElement} */ (byId("file"));
  const meter = /** @type {HTMLProgressElement} */ (byId("progress"));
  const [status, results] = [byId("summary"), byId("standings")];
  const engine = loadEngine().then((bytes) => init({ module_or_path: bytes }));
  const isReady = engine.then(Boolean, () => {
    status.textContent = word("verify-needs-wasm");
  });
  let work = new AbortController();
  let typing = 0;

  /**
   * @param {Promise<string | null> | string} source Null stands for a text over the limit.
   * @param {AbortSignal} signal
   */
  async function judge(source, signal) {
    const text = await Promise.resolve(source).catch(() => undefined);
    if (text === undefined) return word("verify-unreadable");
    if (text === null || text.length > LIMIT) return word("verify-too-large", { limit: LIMIT_MB });
    if (!(await isReady)) return word("verify-needs-wasm");
    if (!text.trim() && source === text) return "";
    const pace = pacer(signal);
    const standings = await rank(text, pace, (value, max) =>
      Object.assign(meter, { max, value, hidden: max < 2 }),
    );
    await pace();
    if (standings.rejected.some((link) => link.reason === "newer")) dispatchEvent(new Event("sg:newer"));
    return showStandings(results, standings, pace);
  }

  /**
   * Replaces whatever is shown or under way.
   * @param {Promise<string | null> | string} source
   */
  async function check(source) {
    clearTimeout(typing);
    work.abort();
    work = new AbortController();
    const { signal } = work;
    results.replaceChildren();
    status.textContent = "";
    const summary = await judge(source, signal).catch((error) => signal.aborted || Promise.reject(error));
    if (signal.aborted) return;
    meter.hidden = true;
    status.textContent = `${summary}`;
    const verdict = results.querySelector(".verdict");
    byId("spoken").textContent = verdict?.querySelector("h2")?.textContent ?? "";
    verdict?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Promise<string | null> | string} source */
  function checkUnshown(source) {
    box.value = "";
    check(source);
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function receive(event, data) {
    const [file, text] = [data?.files[0], data?.getData("text/plain") ?? ""];
    if (!file && event.target === box && text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    checkUnshown(file ? readChat(file) : text);
  }

  const readAddress = () => /c(=|%)/.test(location.hash) && checkUnshown(location.hash);

  box.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(() => check(box.value), TYPING_PAUSE_MS);
  };
  byId("check").onclick = () => (box.value ? check(box.value) : box.focus());
  byId("open").onclick = () => picker.click();
  picker.onchange = () => {
    if (picker.files?.[0]) checkUnshown(readChat(picker.files[0]));
    picker.value = "";
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("hashchange", readAddress);
  // The box may have been filled before this script arrived.
  if (box.value) check(box.value);
  else readAddress();
}
