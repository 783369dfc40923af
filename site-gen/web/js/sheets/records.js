// The player's records: the top ten of any board, daily statistics, and achievements.

import { config, formatDay, MEDALS, say } from "../play/page.js";
import { titleOf } from "../play/panel.js";
import { standing } from "../save/standing.js";
import { readSave } from "../save/store.js";
import { button, el, openSheet, segments } from "./dom.js";
import { badge, parRival, race, rivalOf, watch } from "./runs.js";
import { openShareSheet } from "./share.js";

/** @import { App, Rival } from "../play/types.js" */

/** How many other boards the list offers, most recently played first. Any other opens with its board. */
const RECENT_BOARDS = 40;

/**
 * @param {App} app
 * @param {string} rank Empty for the par run, which is not the player's to share.
 * @param {Rival} rival
 * @param {import("./dom.js").Child[]} notes
 */
const row = (app, rank, rival, ...notes) =>
  el(
    "li",
    {},
    el("span", {}, rank),
    el("div", {}, el("b", {}, app.game.format(rival.report.result)), el("small", {}, ...notes)),
    button("watch", () => watch(app, rival), "plain"),
    button("race", () => race(app, rival), "plain"),
    rank && button("share", () => openShareSheet(app, rival.report), "plain"),
  );

/** @param {App} app */
async function topTen(app) {
  const { boards } = readSave();
  const list = el("ol", { className: "sg-runs" });
  /** @param {string} board */
  function fill(board) {
    const par = board === app.round.board && parRival(app);
    const rows = (boards[board] ?? []).flatMap(({ code, on, medals }, index) => {
      const rival = rivalOf(app, code, say("your-ghost"));
      if (!rival.report.verified) return [];
      const { spec } = rival.report;
      const seed = spec.slice(app.game.unseeded(spec).length);
      return row(
        app,
        `${index + 1}`,
        rival,
        badge(medals),
        ` ${formatDay(on)}`,
        seed && ` · ${say("seed")} ${seed}`,
      );
    });
    if (!rows.length) rows.push(el("li", { className: "sg-quiet" }, say("no-runs")));
    list.replaceChildren(...rows, ...(par ? [row(app, "", par, par.name)] : []));
  }

  /** @param {string} board */
  const lastPlayed = (board) => Math.max(...boards[board].map((run) => Date.parse(run.on)));
  const others = Object.keys(boards)
    .filter(
      (board) => board.startsWith(`${config.game}/`) && board !== app.round.board && boards[board].length,
    )
    .sort((a, b) => lastPlayed(b) - lastPlayed(a))
    .slice(0, RECENT_BOARDS);
  const options = [app.round.board, ...others].map(async (board, index) => {
    const spec = index ? rivalOf(app, boards[board][0].code, "").report.spec : app.round.spec;
    // Where the seed is no part of the board, it is no part of the board's name.
    const name = spec && (await titleOf(app, board.endsWith(spec) ? spec : app.game.unseeded(spec)));
    return name && el("option", { value: board }, name);
  });
  const select = el(
    "select",
    { ariaLabel: say("board"), onchange: () => fill(select.value) },
    ...(await Promise.all(options)),
  );
  fill(app.round.board);
  return [select, list];
}

/** @param {App} app */
function statistics(app) {
  const { days, streak, longest } = standing(app.game.engine);
  const attempts = days.reduce((sum, day) => sum + day.attempts, 0);
  const figures = Object.entries({ "days-played": days.length, streak, "longest-streak": longest, attempts });
  const bars = [4, 3, 2, 1, 0].map((medals) => {
    const count = days.filter((day) => day.best.medals === medals).length;
    const meter = el("meter", {
      max: Math.max(1, days.length),
      value: count,
      ariaLabel: say(MEDALS[medals - 1] ?? "no-medal"),
    });
    return el("li", {}, badge(medals) ?? say("no-medal"), meter, `${count}`);
  });
  return [
    el(
      "dl",
      { className: "sg-figures" },
      ...figures.map(([key, value]) => el("div", {}, el("dt", {}, say(key)), el("dd", {}, `${value}`))),
    ),
    el("ul", { className: "sg-bars" }, ...bars),
    el("p", { className: "sg-quiet" }, say("streak-about")),
  ];
}

/** @param {App} app */
function achievements(app) {
  const { allFeats, earned } = standing(app.game.engine);
  const items = allFeats.map((feat) => {
    const [name, ...how] = say(`feat-${feat}`).split(":");
    const has = earned.includes(feat);
    const mark = el("i", { role: "img", ariaLabel: say(has ? "earned" : "not-earned") }, has && "✓");
    return el(
      "li",
      { className: has ? "sg-earned" : "" },
      mark,
      el("div", {}, el("b", {}, name), el("small", {}, how.join(":"))),
    );
  });
  const count = allFeats.filter((feat) => earned.includes(feat)).length;
  return [
    el("p", { className: "sg-quiet" }, say("feats-about", { count, all: allFeats.length })),
    el("ul", { className: "sg-feats" }, ...items),
  ];
}

/** @param {App} app */
export async function open(app) {
  /** @type {Record<string, (app: App) => Node[] | Promise<Node[]>>} */
  const tabs = { "top-ten": topTen, statistics, achievements };
  const body = el("div", { className: "sg-stack" });
  /** @param {string} tab */
  const show = async (tab) => body.replaceChildren(...(await tabs[tab](app)));
  await show("top-ten");
  const choices = Object.keys(tabs).map((tab) => /** @type {[string, string]} */ ([tab, say(tab)]));
  await openSheet("records", say("records"), segments(say("records"), choices, "top-ten", show), body);
}
