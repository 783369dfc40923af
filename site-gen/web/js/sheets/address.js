// Verifies a link to a run, and shows the verdict.

import { loadEngine, medalsOf } from "../play/engines.js";
import {
  announce,
  config,
  dailyPath,
  failedToLoad,
  formatDay,
  part,
  playPath,
  say,
  today,
  wait,
} from "../play/page.js";
import { titleOf } from "../play/panel.js";
import { aliasOf, isOwnLink, keepLinks } from "../save/friends.js";
import { recall, row } from "../save/store.js";
import { button, el, styled } from "./dom.js";
import { boardNameIn, editingOf, editorLink } from "./editing.js";
import { badge } from "./pictures.js";
import { extentOf, parRival, playAlone, race, watch } from "./runs.js";

/** @import { App, Report } from "../play/types.js" */

/** How long a verdict waits to hear the player's own best. */
const PATIENCE_MS = 500;

/**
 * Verifies the first link in `text` and shows the verdict over its board.
 * @param {App} app
 * @param {string} text
 * @param {HTMLElement} [aside] Where to show a rejection, so that the board is left as it is.
 */
export async function openLink(app, text, aside) {
  const { engine } = app;
  const code = engine.findCode(text);
  const game = engine.gameOf(code);
  const extras = text.match(/#c=[^&#]*(&[^\s#]*)/)?.[1] ?? "";
  const isForeign = game && game !== config.game;
  if (isForeign && config.games.includes(game)) {
    const address = playPath(game) + engine.fragment(code) + extras;
    return text === location.hash ? location.replace(address) : location.assign(address);
  }
  // Today's rules say what is wrong with a code that names none.
  const module = !isForeign && engine.moduleOf(code);
  const [judge] = await Promise.all([module ? loadEngine(module).catch(failedToLoad) : engine, styled]);
  if (!judge) return;
  /** @type {Report | { verified: false, reason: string }} */
  const report = isForeign ? { verified: false, reason: "absent-game" } : JSON.parse(judge.inspect(code));
  if (!report.verified) {
    if (report.reason === "newer") dispatchEvent(new Event("sg:newer"));
    const heading = el("h2", {}, say("rejected"));
    const reason = el("p", {}, say(`rejected-${report.reason}`));
    if (aside) return show("rejected", [heading, reason], aside);
    return show("rejected", [heading, reason, ownBoard(app, "primary", config.daily)]);
  }

  const fields = new URLSearchParams(extras);
  const nickname = engine.findNickname(text);
  const isOpen = !app.isLocked(report);
  if (fields.has("t")) (await editingOf(app))?.learnName(report.spec, boardNameIn(engine, extras));
  const title = await titleOf(app, report.spec);
  if (aside) history.replaceState(null, "", engine.fragment(code) + extras);
  const spec = isOpen ? report.spec : app.ownSpec();
  await app.visit(spec, null, isOpen ? report.board : "");
  // In a puzzle a player may find the very moves of the bot, whose own code names no try.
  const isPar = parRival(app)?.report.id === report.id && !(report.isPuzzle && report.attempt);
  const rival = { report, name: isPar ? say("par-bot") : nickname ? aliasOf(nickname) : say("friend") };
  await Promise.race([recall(`boards:${report.board}`), wait(PATIENCE_MS)]);
  const own = row("boards", report.board) ?? [];
  const link = { board: report.board, code, name: nickname, isPuzzle: report.isPuzzle };
  const isOwn = isOwnLink(link);
  if (nickname && !isPar && !isOwn) keepLinks([link]);
  // The ghost replays the run again, so after a very long one the page draws first.
  await new Promise((resolve) => setTimeout(resolve));
  await app.visit(spec, rival);
  if (isOpen && fields.has("race")) return race(app, rival);
  const byline = isPar ? say("by-bot") : nickname && say("by-name", { name: nickname });
  const values = { name: rival.name, result: app.format(report.result) };
  const dare = say(isOwn ? "beat-own" : nickname || isPar ? "beat-named" : "beat-result", values);
  const result = say("result", values);
  const details = [extentOf(report), report.attempt && say("league-try", { number: report.attempt })];
  const onward =
    (!isOpen || report.day !== today()) &&
    ownBoard(app, isOpen ? "plain" : "primary", config.daily && !!report.day);
  show("verified", [
    el("h2", {}, isOpen && report.counts ? dare : result),
    el(
      "p",
      { className: "sg-proof" },
      el("span", {}, say("verified")),
      ` ${result} `,
      isOpen && badge(medalsOf(app.round, report.result)),
    ),
    el("p", { className: "sg-quiet" }, title, el("br"), details.filter(Boolean).join(" · ")),
    report.apart && el("p", { className: "sg-apart" }, say(`apart-${report.apart}`)),
    !isOwn && own[0] && el("p", {}, say("own-best", { result: app.format(own[0].result) })),
    isOpen
      ? el(
          "div",
          { className: "sg-actions" },
          button("race", () => race(app, rival), "primary"),
          button("watch", () => watch(app, rival)),
        )
      : el(
          "p",
          {},
          el("strong", {}, say("not-open", { date: formatDay(report.day ?? config.event?.rulesDay ?? "") })),
        ),
    report.day || !isOpen
      ? onward
      : el("div", { className: "sg-actions" }, onward, editorLink(app, report.spec)),
    byline && el("small", {}, byline),
    el("small", {}, say("verified-means")),
  ]);
  if (isOpen && fields.has("watch")) await watch(app, rival);
}

/**
 * The way on from a link: to today's daily, or to the board that is laid out, without a ghost.
 * @param {App} app
 * @param {string} style
 * @param {boolean} toDaily
 */
function ownBoard(app, style, toDaily) {
  if (toDaily) return el("a", { className: `button ${style}`, href: dailyPath(null) }, say("to-daily"));
  return button("own-board", () => playAlone(app), style);
}

/**
 * @param {"verified" | "rejected"} verdict
 * @param {import("./dom.js").Child[]} contents
 */
function show(verdict, contents, place = part("verdict")) {
  const card = el("section", { className: "sg-card" }, ...contents);
  card.dataset.verdict = verdict;
  place.replaceChildren(card);
  announce([...card.querySelectorAll("h2,p")].map((line) => line.textContent).join(". "));
}
