// The sheet that ends a run: how it went, what it earned, what to do next, and a fact.

import { medalsOf } from "../play/engines.js";
import { announce, config, dailyPath, say, today, write } from "../play/page.js";
import { showCountdown } from "../play/panel.js";
import { ignoreLateTaps } from "../play/settling.js";
import { achievements, hasPlayed } from "../save/standing.js";
import { button, el, openSheet } from "./dom.js";
import { editorLink } from "./editing.js";
import { newsOf } from "./news.js";
import { badge } from "./pictures.js";
import { extentOf, isContested, parRival, playAlone, race, watch } from "./runs.js";
import { shareBox, worthSharing } from "./share.js";
import { skinsOpen } from "./skins.js";

/** @import { App, Outcome, Rival } from "../play/types.js" */

/**
 * @typedef {object} Extras
 * @property {{ name: string }[]} skins
 * @property {import("../save/facts.js").Fact} [fact]
 * @property {HTMLElement} [offer]
 * @property {import("./rivals.js").Placing[]} placings
 */

/** @param {import("../save/facts.js").Fact} fact */
const factCard = ({ text, subject, url, source }) =>
  el(
    "figure",
    { className: "sg-fact" },
    el("a", { href: url }, subject),
    el("p", {}, text),
    el(
      "figcaption",
      {},
      `${say("fact-source")} `,
      source.url
        ? el("a", { href: source.url, rel: "noreferrer" }, source.publisher || source.title)
        : el("cite", {}, source.title),
    ),
  );

/** @param {App} app Gives the way on to the first of today's dailies that is still to be played. */
function nextDaily({ round }) {
  const game = config.games.find(
    (game) => !hasPlayed(game, today()) && !(game === config.game && round.day === today()),
  );
  if (game)
    return el(
      "a",
      { className: "sg-onward", href: dailyPath(null, game) },
      say("next-game", { game: config.names[game] }),
    );
  const countdown = el("p", { className: "sg-quiet", hidden: !round.day });
  countdown.dataset.countdown = "";
  return countdown;
}

/**
 * @param {App} app
 * @param {Outcome} outcome
 * @param {Extras} extras
 */
export async function showResult(app, outcome, extras) {
  const { round, report, before } = outcome;
  const { skins, fact, offer, placings } = extras;
  const { game } = app;
  const { headline, lines, isWorthPosting } = newsOf(app, outcome, placings);
  const { earned, total } = achievements(app.engine, config.game, today());
  const feats = earned.filter((name) => !before.earned.includes(name));
  const newSkins = skins.slice(skinsOpen(before.total), skinsOpen(total));
  const again = button("play-again", () => app.play(), isWorthPosting ? "" : "primary");
  const offerNewDay = () => app.isOvertaken() && write(again, say("play-new-day"));
  const stem = game.unseeded(round.spec);
  const newBoard = async () => {
    await app.open(stem);
    app.play();
  };
  const own = { report, name: say("you") };
  const par = parRival(app);
  const result = say("result", { result: app.format(report.result) });
  const rewards = [
    feats.length > 0 &&
      say("feat-earned", { names: feats.map((name) => say(`feat-${name}`).split(":")[0]).join(", ") }),
    newSkins.length > 0 && say("skins-earned", { names: newSkins.map((skin) => skin.name).join(", ") }),
  ].filter((line) => typeof line === "string");
  const { share, details } = await shareBox(app, worthSharing(report), report);
  if (app.round !== round) return;
  const post = button("share", share, isWorthPosting ? "primary" : "");
  const steps = isWorthPosting ? [post, again] : [again, post];
  const recap = [
    game.recap?.(app.session.frame) || extentOf(report),
    isContested(report) && say("league-try", { number: report.attempt }),
  ];

  /** @type {(key: string, shown: Rival, against?: Rival | null) => HTMLElement} */
  const replay = (key, shown, against) =>
    button(key, () => watch(app, shown, against, () => showResult(app, outcome, extras)), "plain");
  const others = report.isPuzzle
    ? [par && replay("watch-best", par), round.rival && replay("watch-rival", round.rival)]
    : [
        button("race-own", () => race(app, { report, name: say("your-ghost") }), "plain"),
        par && button("race-par", () => race(app, par), "plain"),
        round.rival && button("no-ghost", () => playAlone(app), "plain"),
      ];

  const sheet = await openSheet(
    "result",
    headline,
    el("p", { className: "sg-result" }, result, badge(medalsOf(app.round, report.result))),
    el("p", { className: "sg-quiet" }, recap.filter(Boolean).join(" · ")),
    lines.length > 0 && el("p", {}, lines.join(" ")),
    report.apart && el("p", { className: "sg-apart" }, say(`apart-${report.apart}`)),
    el("div", { className: "sg-actions sg-steps" }, ...steps),
    details,
    !round.day && editorLink(app, round.spec, "button"),
    nextDaily(app),
    rewards.length > 0 && el("ul", { className: "sg-rewards" }, ...rewards.map((line) => el("li", {}, line))),
    offer,
    fact && factCard(fact),
    el(
      "details",
      { className: "sg-more" },
      el("summary", {}, say("more")),
      el(
        "div",
        { className: "sg-actions" },
        replay("watch-replay", own, round.rival),
        ...others,
        par && stem !== round.spec && button("new-board", newBoard, "plain"),
        round.day && editorLink(app, round.spec),
      ),
    ),
  );
  ignoreLateTaps();
  showCountdown(app);
  steps[0].focus();
  offerNewDay();
  const timer = setInterval(offerNewDay, 1000);
  sheet.addEventListener("close", () => {
    clearInterval(timer);
    if (app.round === round && app.session.phase === "over") app.session.enter("idle");
  });
  sheet.setAttribute("aria-description", [`${result}.`, ...lines].join(" "));
  announce([`${headline} ${result}.`, ...lines, rewards.join(". ")].join(" "));
}
