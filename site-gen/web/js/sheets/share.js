// Sharing a run: two lines of text and its link, by the share sheet, the clipboard or a file.

import { shareText } from "../dom/handover.js";
import { engineOf } from "../play/engines.js";
import { config, say } from "../play/page.js";
import { titleOf } from "../play/panel.js";
import { choose, row, setting } from "../save/store.js";
import { button, copy, download, el, openSheet, segments } from "./dom.js";
import { editingOf } from "./editing.js";
import { isContested, rivalOf } from "./runs.js";

/** @import { App, Par, Report } from "../play/types.js" */

/** For each medal, the lowest first. */
const SYMBOLS = ["🥉", "🥈", "🥇", "🏆"];
/** Some chat apps cut messages at about this length. */
const LONG_LINK = 1000;
export const LONGEST_NICKNAME = 24;

/**
 * The line that says how a run went. It has no colon, which in a pasted list would mark a name.
 * @param {App} app
 * @param {Report} report
 */
function boast(app, report) {
  const engine = engineOf(report);
  /** @type {Par | null} */
  const par = JSON.parse(engine.par(report.spec));
  const level = (par ? engine.medals(report.result, ...par.targets) : 0) - 1;
  const values = {
    symbol: SYMBOLS[level] ?? "",
    medal: level < 0 ? "" : say(config.medals[level]),
    result: say("result", { result: app.format(report.result) }),
    number: report.attempt ?? "",
  };
  const key = `share-${level < 0 ? "result" : "medal"}${isContested(report) && report.attempt ? "-try" : ""}`;
  return [say(key, values), report.apart && say(`apart-${report.apart}`)].filter(Boolean).join("\n");
}

/**
 * Escapes all that a chat app might read as the end of a link, or as Markdown.
 * @param {string} key
 * @param {unknown} value
 */
function nameField(key, value) {
  const name = `${value ?? ""}`.trim();
  const escaped = `${new URLSearchParams({ [key]: name })}`.replace(/[-_.*+]/g, (mark) =>
    mark === "+" ? "%20" : `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return name && `&${escaped}`;
}

/**
 * The run that a result shares unless asked otherwise: of a daily or an event, the best that would be ranked.
 * @param {Report} report The run that has just ended.
 */
export function worthSharing(report) {
  const runs = (isContested(report) && row("boards", report.board)) || [];
  const reports = runs
    .map(({ code }) => rivalOf(engineOf(report), code, "").report)
    .filter((run) => run.counts);
  const best = reports.find((run) => !run.apart) ?? reports[0] ?? report;
  return best.merit === report.merit && !report.apart ? report : best;
}

/**
 * What a Share button does, and the details that it opens. The first time, it asks for a name.
 * @param {App} app
 * @param {Report} report
 * @param {Report} [latest] Another run on its board, to offer in its place.
 */
export async function shareBox(app, report, latest = report) {
  const title = await titleOf(app, report.spec);
  const heading = say("share-title", { site: config.title, game: config.names[config.game], title });
  let shared = report;
  const boardName = report.day ? "" : (await editingOf(app))?.nameOf(report.spec);
  const link = () => app.linkTo(shared) + nameField("n", setting("nickname")) + nameField("t", boardName);
  const text = el("textarea", { readOnly: true, rows: 4, ariaLabel: say("share-text") });
  const status = el("p", { className: "sg-quiet", role: "status" });
  const compose = () => {
    text.value = [heading, boast(app, shared), link()].join("\n");
  };
  const nickname = el("input", {
    value: `${setting("nickname") ?? ""}`,
    maxLength: LONGEST_NICKNAME,
    autocomplete: "off",
  });
  nickname.oninput = () => {
    choose("nickname", nickname.value.trim());
    compose();
  };
  const proceed = el("button", { className: "button primary" }, say("nickname-done"));
  const reason = el("small", {}, say("nickname-why"));
  /** @type {(key: string, run: Report) => [string, string]} */
  const option = (key, run) => [run.code, say(key, { result: app.format(run.result) })];
  const choice =
    latest.id !== report.id &&
    segments(
      say("share"),
      [option("share-best", report), option("share-latest", latest)],
      report.code,
      (code) => {
        shared = code === latest.code ? latest : report;
        compose();
      },
    );
  const outlets = el(
    "div",
    { className: "sg-stack" },
    choice,
    text,
    status,
    link().length > LONG_LINK && el("p", {}, say("long-link")),
    el(
      "div",
      { className: "sg-actions" },
      button("copy", () => copy(text, status)),
      button("save-replay", () => download(`${shared.game}-${shared.id}.txt`, `${text.value}\n`)),
    ),
  );
  const details = el(
    "form",
    { className: "sg-share", hidden: true },
    el(
      "div",
      { className: "sg-naming" },
      el("label", { className: "sg-field" }, say("nickname"), nickname),
      proceed,
    ),
    reason,
    outlets,
  );
  details.onsubmit = (event) => {
    event.preventDefault();
    choose("nickname", nickname.value.trim());
    share();
  };

  async function share() {
    const isNamed = setting("nickname") !== undefined;
    details.hidden = false;
    proceed.hidden = reason.hidden = isNamed;
    outlets.hidden = !isNamed;
    if (!isNamed) return nickname.focus();
    compose();
    const news = await shareText(text);
    status.textContent = news ? say(news) : "";
  }
  return { share, details };
}

/**
 * Shares a run that ended some time ago.
 * @param {App} app
 * @param {Report} report
 */
export async function openShareSheet(app, report) {
  const { share, details } = await shareBox(app, report);
  await openSheet("share", say("share"), details);
  await share();
}
