// Acts on what a link asks for: `#c=` a run to verify, or `#s=` a board to play.

import { button, el, styled } from "../sheets/dom.js";
import { badge, extentOf, medalsOf, race, watch } from "../sheets/runs.js";
import { LONGEST_NICKNAME } from "../sheets/share.js";
import { announce, config, formatDay, part, say, today } from "./page.js";
import { titleOf } from "./panel.js";

/** @import { App, Report } from "./types.js" */

/** @param {App} app */
export async function follow(app) {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (fields.has("s")) app.open(fields.get("s") ?? "");
  else await openLink(app, location.hash);
}

/**
 * Verifies the first link in `text` and shows the verdict over its board.
 * @param {App} app
 * @param {string} text
 */
export async function openLink(app, text) {
  const { engine } = app.game;
  const code = engine.findCode(text);
  const game = engine.gameOf(code);
  const extras = text.match(/&[^\s#]*/)?.[0] ?? "";
  const isForeign = game && game !== config.game;
  if (isForeign && config.games.includes(game)) {
    const address = `${config.root}play/${game}/${engine.fragment(code)}${extras}`;
    return text === location.hash ? location.replace(address) : location.assign(address);
  }
  await styled;
  /** @type {Report | { verified: false, reason: string }} */
  const report = isForeign ? { verified: false, reason: "absent-game" } : JSON.parse(engine.inspect(code));
  if (!report.verified) {
    if (report.reason === "newer") dispatchEvent(new Event("sg:newer"));
    app.open("");
    return show("rejected", [el("p", {}, say(`rejected-${report.reason}`)), ownBoard(app, "primary")]);
  }

  const fields = new URLSearchParams(extras);
  const nickname = [...(fields.get("n") ?? "").replace(/[\p{Cc}\p{Bidi_C}]/gu, "").trim()]
    .slice(0, LONGEST_NICKNAME)
    .join("");
  const isOpen = !report.day || report.day <= today();
  const title = await titleOf(app, report.spec);
  if (isOpen) app.open(report.spec);
  else app.open("");
  const parCode = app.round.par?.code;
  const isPar = parCode && JSON.parse(engine.inspect(parCode)).id === report.id;
  const rival = { report, name: isPar ? say("par-bot") : nickname || say("friend") };
  app.open(app.chosen, rival);
  if (isOpen && fields.has("watch")) return watch(app, rival);
  if (isOpen && fields.has("race")) return race(app, rival);
  const byline = isPar ? say("by-bot") : nickname && say("by-name", { name: nickname });
  show("verified", [
    el(
      "p",
      { className: "sg-result" },
      say("result", { result: app.game.format(report.result) }),
      isOpen && badge(medalsOf(app, report)),
    ),
    el("p", {}, `${title} · ${extentOf(report)}`),
    byline && el("p", {}, byline),
    isOpen
      ? el(
          "div",
          { className: "sg-actions" },
          button("race", () => race(app, rival), "primary"),
          button("watch", () => watch(app, rival)),
        )
      : el("p", {}, el("strong", {}, say("not-open", { date: formatDay(report.day ?? "") }))),
    (!isOpen || report.day !== today()) && ownBoard(app, isOpen ? "plain" : "primary"),
    el("small", {}, say("verified-means")),
  ]);
}

/**
 * @param {App} app
 * @param {string} style
 */
const ownBoard = (app, style) =>
  button(
    "own-board",
    () => {
      app.open("");
      app.play();
    },
    style,
  );

/**
 * @param {"verified" | "rejected"} verdict
 * @param {import("../sheets/dom.js").Child[]} contents
 */
function show(verdict, contents) {
  const card = el("section", { className: "sg-card" }, el("h2", {}, say(verdict)), ...contents);
  card.dataset.verdict = verdict;
  part("verdict").replaceChildren(card);
  announce([...card.querySelectorAll("h2,p")].map((line) => line.textContent).join(". "));
}
