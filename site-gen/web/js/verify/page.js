// Takes text from the address, the box, the clipboard and files, and has it verified. None of it is sent.

import init from "../../wasm/verify.js";
import { complaintOf, isMedia, readChat, withPlainLines } from "../league/chat-file.js";
import { pacer } from "../league/judge.js";
import { hasLinks, rank } from "./league.js";
import { addToBox, box, clearPile, heldNames, hold, pileTexts, restorePile, stowPile } from "./pile.js";
import { showRanking } from "./results.js";
import { byId, settings, word } from "./settings.js";

const TYPING_PAUSE_MS = 300;

/** @param {() => Promise<BufferSource>} loadEngine */
export function start(loadEngine) {
  const picker = /** @type {HTMLInputElement} */ (byId("file"));
  const meter = /** @type {HTMLProgressElement} */ (byId("progress"));
  const [status, results] = [byId("summary"), byId("standings")];
  const engine = loadEngine().then((bytes) => init({ module_or_path: bytes }));
  const isReady = engine.then(Boolean, () => {
    status.textContent = settings.words["verify-needs-wasm"];
  });
  let work = new AbortController();
  let typing = 0;
  /** The link in the page's address, until the visitor gives something else. */
  let addressed = "";

  /**
   * Shows the ranking, and returns a line that sums them up.
   * @param {AbortSignal} signal
   */
  async function judge(signal) {
    const texts = addressed ? [{ name: "", text: addressed }] : pileTexts();
    if (!texts.length) return "";
    const pace = pacer(signal);
    const ranking = await rank(texts, pace, (value, max) =>
      Object.assign(meter, { max, value, hidden: max < 2 }),
    );
    await pace();
    // An update reloads the page, so it is asked for only if the pile would outlast that.
    if (ranking.rejected.some((link) => link.reason === "newer") && stowPile())
      dispatchEvent(new Event("sg:newer"));
    const summary = await showRanking(results, ranking, texts, pace);
    const isGarbled = ranking.links > 0 && texts.some(({ text }) => text.includes("\ufffd"));
    return isGarbled ? `${summary} ${word("verify-garbled")}` : summary;
  }

  /**
   * Replaces whatever is shown or under way.
   * @param {string} [complaint] What was wrong with the last thing given.
   */
  async function check(complaint) {
    clearTimeout(typing);
    work.abort();
    work = new AbortController();
    const { signal } = work;
    if (!(await isReady) || signal.aborted) return;
    results.replaceChildren();
    status.textContent = "";
    showPile();
    const summary = await judge(signal).catch((error) => signal.aborted || Promise.reject(error));
    if (signal.aborted) return;
    meter.hidden = true;
    status.textContent = complaint ?? `${summary}`;
    const verdict = results.querySelector(".verdict");
    byId("spoken").textContent = verdict?.querySelector("h2")?.textContent ?? "";
    verdict?.scrollIntoView({ block: "nearest" });
  }

  function showPile() {
    const names = addressed ? [] : heldNames();
    byId("held").textContent = word("verify-held", { names: names.join(", ") });
    byId("held").hidden = !names.length;
    byId("clear").hidden = !names.length && !box.value;
  }

  /**
   * Checks the pile, which the visitor has changed.
   * @param {string} [complaint]
   */
  function checkPile(complaint) {
    if (addressed) history.replaceState(null, "", location.pathname + location.search);
    addressed = "";
    return check(complaint);
  }

  /**
   * Adds what was pasted, dropped or opened. Copied text may come with a picture, and a copied file with its name.
   * @param {File[]} given
   * @param {string} text
   */
  async function receive(given, text) {
    const files = given.filter((file) => !isMedia(file));
    if (text && !files.length && addToBox(text)) return checkPile();
    if (!(await isReady)) return;
    if (!text && !files.length) return given.length ? checkPile(word("verify-unreadable")) : undefined;
    const complaints = [];
    let hasAdded = false;
    const pasted = async () => [{ name: word("verify-long-paste"), text: withPlainLines(text) }];
    // One file that can't be read doesn't keep out the others.
    for (const read of [...files.map((file) => () => readChat(file)), pasted]) {
      try {
        const texts = (await read()).filter(hasLinks);
        hold(texts);
        hasAdded ||= texts.length > 0;
      } catch (error) {
        complaints.push(complaintOf(error, word));
      }
    }
    return checkPile(complaints[0] ?? (hasAdded ? undefined : word("verify-none")));
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function receiveTransfer(event, data) {
    event.preventDefault();
    receive([...(data?.files ?? [])], data?.getData("text/plain") ?? "");
  }

  function readAddress() {
    addressed = /c(=|%)/.test(location.hash) ? location.hash : "";
    check();
  }

  // A phone's keyboard inserts its clipboard as if it were typed.
  box.addEventListener("beforeinput", (event) => {
    const isAtEnd = box.value && box.selectionStart === box.value.length;
    if (!isAtEnd || !event.cancelable || !event.data?.includes("#c=")) return;
    event.preventDefault();
    receive([], event.data);
  });
  box.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(() => checkPile(), TYPING_PAUSE_MS);
  };
  byId("check").onclick = () => (box.value || heldNames().length ? checkPile() : box.focus());
  byId("clear").onclick = () => {
    clearPile();
    box.focus();
    checkPile();
  };
  byId("open").onclick = () => picker.click();
  picker.onchange = () => {
    receive([...(picker.files ?? [])], "");
    picker.value = "";
  };
  addEventListener("paste", (event) => receiveTransfer(event, event.clipboardData));
  addEventListener("drop", (event) => receiveTransfer(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("hashchange", readAddress);
  addEventListener("pagehide", stowPile);
  restorePile();
  readAddress();
}
