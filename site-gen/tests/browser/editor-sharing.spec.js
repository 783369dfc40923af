// How a maze leaves the editor and comes back to it: played, sent, remixed, and saved as a level.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  drag,
  medals,
  openEditor,
  playMaze,
  press,
  sentLink,
  swipe,
  walls,
  whenReady,
} from "./support/editor.js";
import { build, jsonIn, SHIPPED, siteGenJson } from "./support/generator.js";
import { more, share } from "./support/result.js";
import { test, writeFiles } from "./support/site.js";
import { finish, openSheet, state } from "./support/snake.js";
import { expect, openGame } from "./support/test.js";

const verdict = (page) => page.locator('[data-verdict="verified"]');
const nameField = (page) => page.locator("#sg-name");

function site(settings = "", files = {}) {
  return writeFiles(test.info().outputPath("site"), {
    "site.toml": `title = "Mine"\ndaily.days_ahead = 0\n${settings}`,
    "content/_index.md": "Hello",
    ...files,
  });
}

async function follow(page, name) {
  await page.getByRole("link", { name }).click();
  await whenReady(page);
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a maze drawn by touch is played, verifies in an empty profile, and builds as a level with the same medals", async ({
    page,
    friend,
    publish,
  }) => {
    await openEditor(page);
    await page.getByLabel("Mirror left and right").tap();
    await page.getByLabel("Mirror top and bottom").tap();
    await swipe(page, [2, 4], [2, 2], [4, 2]);
    await nameField(page).fill("Four corners: 1");
    const [drawn, targets] = [await walls(page), await medals(page)];
    expect(drawn).toHaveLength(20);
    expect(targets[0]).toBeGreaterThan(0);

    await playMaze(page);
    await expect(page.locator("#sg-title")).toHaveText("The maze “Four corners: 1”");
    const last = await finish(page);
    expect(last.walls).toEqual(drawn);
    const link = (await share(page, "Ana")).split("\n").at(-1);
    expect(siteGenJson("verify", link)).toMatchObject([{ verified: true, mode: "maze", score: last.score }]);
    await openGame(friend, link);
    await expect(verdict(friend)).toContainText(`Beat Ana's ${last.score}`);
    await expect(verdict(friend)).toContainText("The maze “Four corners: 1”");
    expect((await state(friend)).walls).toEqual(drawn);
    await follow(friend, "Remix this maze");
    expect(await walls(friend)).toEqual(drawn);
    await expect(nameField(friend)).toHaveValue("Four corners: 1");

    await follow(page, "Edit your maze");
    await expect(page.getByRole("button", { name: "Undo" })).toBeEnabled();
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save level file")]);
    expect(file.suggestedFilename()).toBe("maze-four-corners-1.txt");
    const text = readFileSync(await file.path(), "utf8");
    const { url } = publish(site("", { [`content/mazes/${file.suggestedFilename()}`]: text }));
    await openGame(friend, `${url}play/snake/`);
    const levels = await friend.evaluate(async () => {
      const { data } = JSON.parse(document.getElementById("config").textContent);
      return (await fetch(data.levels)).json();
    });
    expect(levels).toMatchObject([{ name: "Four corners: 1", medals: targets }]);
  });
});

test("a sent maze can be played or remixed, and its name stays text", async ({ page, friend }) => {
  const name = `<img src=x onerror=alert(1)> {name} &n="`;
  await openEditor(page);
  await drag(page, [1, 1], [3, 1]);
  await nameField(page).fill(name);
  const [link, targets] = [await sentLink(page), await medals(page)];
  expect(link).toMatch(/\/play\/editor\/#m=[\w%-]+&n=[\w%]+$/);

  await openEditor(friend, link);
  await expect(friend.locator("#sg-sent-name")).toHaveText(name);
  expect(await medals(friend)).toEqual(targets);
  await drag(friend, [9, 9]);
  await playMaze(friend);
  await expect(friend.locator("#sg-title")).toHaveText(`The maze “${name}”`);
  expect((await state(friend)).walls).toEqual(await walls(page));
  await (await openSheet(friend, "Open link")).getByRole("textbox").fill(`Look!\n${link}`);
  await press(friend, "Verify");
  await press(friend, "Remix");
  await drag(friend, [9, 9]);
  await friend.reload();
  await expect(nameField(friend)).toHaveValue(name);
  expect(await walls(friend)).toHaveLength(4);
  await press(friend, "My mazes");
  await expect(friend.locator(".sg-tile")).toHaveText([name]);
  await expect(friend.locator("img[src=x]")).toHaveCount(0);
});

test("a damaged link, or one to a daily that hasn't opened, is refused and costs no draft", async ({
  page,
}) => {
  await openEditor(page);
  await drag(page, [1, 1]);
  const link = await sentLink(page);
  for (const address of [link.slice(0, -6), "/play/editor/#s=daily/2027-01-03"]) {
    await page.goto("/");
    await openEditor(page, address);
    await expect(page.getByRole("alert")).toContainText("holds no maze");
    expect(await walls(page)).toEqual([[1, 1]]);
  }
});

test("Snake's menus lead to the editor, with today's maze, a level or a pasted challenge", async ({
  page,
}) => {
  await openGame(page, "/daily/");
  const daily = await finish(page);
  await more(page).click();
  await follow(page, "Remix this maze");
  expect(await walls(page)).toEqual(daily.walls);

  await openGame(page, "/play/snake/");
  const modes = await openSheet(page, "Modes");
  await modes.getByLabel("Levels").check();
  await modes.getByRole("button", { name: /^9\./ }).click();
  await openSheet(page, "Modes");
  await expect(page.getByRole("link", { name: "Build your own maze" })).toHaveAttribute(
    "href",
    "/play/editor/",
  );
  await follow(page, "Remix this maze");
  await expect(nameField(page)).toHaveValue("Butterfly");
  const levels = JSON.parse(readFileSync(join(SHIPPED, jsonIn("play/snake/", "config").data.levels), "utf8"));
  expect(await medals(page)).toEqual(levels[8].medals);

  await press(page, "New");
  await page.getByLabel("paste a link").fill(daily.link);
  await press(page, "Remix");
  await expect.poll(() => walls(page)).toEqual(daily.walls);
  await page.getByRole("link", { name: "Watch the bot" }).click();
  await expect(page.locator("#sg-game")).toHaveAttribute("data-phase", "watching");
});

test("only a site that has Snake has the editor", () => {
  expect(existsSync(join(SHIPPED, "play/editor/index.html"))).toBe(true);
  const built = build(test.info().outputPath("public"), "--root", site('games = ["slide"]'));
  expect(existsSync(join(built, "play/slide"))).toBe(true);
  expect(existsSync(join(built, "play/editor"))).toBe(false);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit to another page it works offline, under a sub-path and in a second language", async ({
    page,
    publish,
  }) => {
    const served = publish(site("[languages.ar]"));
    await page.goto(`${served.url}ar/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    served.close();
    await openEditor(page, `${served.url}ar/play/editor/`);
    await drag(page, [1, 1], [2, 1]);
    await expect(page.getByRole("gridcell", { name: "سياج، الصف 2" })).toHaveCount(2);
    expect(await sentLink(page)).toContain(`${served.url}ar/play/editor/#m=`);
    await playMaze(page);
    expect((await finish(page)).walls).toEqual([
      [1, 1],
      [2, 1],
    ]);
    await follow(page, "حرّر متاهتك");
    expect(page.url()).toBe(`${served.url}ar/play/editor/`);
  });
});
