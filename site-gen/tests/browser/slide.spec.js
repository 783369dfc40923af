import { createMotion } from "../../games/slide/motion.js";
import { violationsOn } from "./support/axe.js";
import { siteGenJson } from "./support/generator.js";
import { advice, begin, click, finish, press, readCells, solve, state, TUESDAY } from "./support/slide.js";
import { expect, openGame, reload, setDate, test } from "./support/test.js";
import { fingersOn } from "./support/touch.js";

const moves = async (page) => (await state(page)).moves;
const verdictOf = (link) => siteGenJson("verify", link, "--today", TUESDAY.date)[0];

test.beforeEach(({ page }) => setDate(page, `${TUESDAY.date}T12:00:00Z`));

test("the lessons and today's puzzle are solved with the keyboard and the accessibility tree alone", async ({
  page,
}) => {
  await setDate(page, "2027-01-10T12:00:00Z");
  await page.goto("/daily/slide/");
  const play = page.getByRole("button", { name: "Play", exact: true });
  await expect(play).toBeVisible();
  while (!(await play.and(page.locator(":focus")).count())) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  const heard = page.getByRole("status").first();
  for (const number of [1, 2, 3]) {
    await expect(heard).toContainText(`Lesson ${number} of 3`);
    await press(page, solve(await readCells(page)));
    await expect(heard).toContainText("That's it!");
  }
  await expect(heard).toContainText("It can be done in 14 moves.");
  const solution = [...solve(await readCells(page))];
  const stoppers = new Set();
  for (const [index, letter] of solution.slice(0, -1).entries()) {
    const way = { U: "Up", R: "Right", D: "Down", L: "Left" }[letter];
    const [, cell] = (await heard.textContent()).match(new RegExp(`${way} leads to (\\w\\d)`));
    await press(page, letter);
    await expect(heard).toContainText(`Move ${index + 1}: stopped at ${cell} by`);
    stoppers.add((await heard.textContent()).match(/ by ([^.]*)/)[1]);
  }
  expect([...stoppers].sort()).toEqual(["a hedge", "the edge", "your body"]);
  await press(page, solution.at(-1));
  await expect(page.getByRole("dialog")).toContainText("14 moves, the fewest possible");
  await expect(page.getByRole("dialog").getByRole("figure")).toContainText("Source:");
});

test("lessons come once, save nothing, and can be had again in the middle of a run", async ({ page }) => {
  await openGame(page, "/daily/slide/");
  await click(page, "Play");
  await press(page, "UR");
  await expect(advice(page)).toContainText("Lesson 2");
  await press(page, "U");
  await expect(advice(page)).toHaveText("Stuck! Undo a move, or restart.");
  await click(page, "Skip");
  await expect(page.locator("#sg-standing dd")).toHaveText(["–", "0", "0"]);
  await reload(page);
  await press(page, "UL");
  expect(await state(page)).toMatchObject({ moves: 2, par: 8 });
  await click(page, "How to play");
  expect(await state(page)).toMatchObject({ moves: 0, par: 2 });
  await click(page, "Skip");
  expect(await state(page)).toMatchObject({ moves: 2, par: 8 });
});

test("undone and blocked moves don't count, and a board that is left comes back as it was", async ({
  page,
}) => {
  await begin(page);
  const opening = await state(page);
  await press(page, "R");
  await expect(page.locator("#sg-status")).toContainText("Right is blocked.");
  await press(page, "DRUr");
  expect(await state(page)).toEqual(opening);
  await press(page, "DRzzzULD");
  const left = await state(page);
  await reload(page);
  expect(await state(page)).toEqual(left);
  await press(page, "z");
  const link = await finish(page, TUESDAY.best.slice(2));
  expect(verdictOf(link)).toMatchObject({ game: "slide", moves: 8, medal: "par", rank: 1 });
  await expect(page.locator("#sg-standing dd")).toHaveText(["8", "1", "1"]);
});

test("going round in circles is pointed out, and the move limit leaves undo", async ({ page }) => {
  await begin(page, "/play/slide/#s=lesson/3");
  await press(page, "ULULDR");
  await expect(advice(page)).toContainText("You have been here before.");
  await press(page, "ULULDR".repeat(9));
  expect(await state(page)).toMatchObject({ moves: 59, over: false, stuck: true });
  await expect(advice(page)).toContainText("That is too many moves.");
  await press(page, "z");
  expect(await state(page)).toMatchObject({ moves: 58, stuck: false });
});

test("a hint warns first, takes back what spoilt the run, and marks every later run", async ({ page }) => {
  await begin(page, "/play/slide/#s=lesson/2");
  await press(page, "Uh");
  await expect(advice(page)).toContainText("Ask again");
  expect(await moves(page)).toBe(1);
  await press(page, "h");
  await expect(advice(page)).toHaveText("Moves taken back: 1. Now slide right.");
  await reload(page);
  expect(verdictOf(await finish(page, "RULU"))).toMatchObject({ moves: 4, rank: null, apart: "helped" });
});

test("a friend's link gives their count at once, and their moves only to those who give up", async ({
  page,
  friend,
}) => {
  await begin(page);
  const link = `${await finish(page, TUESDAY.best)}&n=Ana`;
  await setDate(friend, `${TUESDAY.date}T12:00:00Z`);
  await openGame(friend, `${link}&watch`);
  await click(friend, "Keep trying");
  await expect(friend.locator("#sg-verdict")).toContainText("8");
  await friend.locator("#sg-verdict .primary").click();
  await click(friend, "Skip");
  await expect(advice(friend)).toContainText("Solved in 8 by Ana");
  expect(await state(friend)).toMatchObject({ moves: 0, ghost: null });
  const own = await finish(friend, TUESDAY.longer);
  await expect(friend.getByRole("dialog")).toContainText("10 moves; the best possible is 8");
  expect(verdictOf(own).rank).toBe(1);

  await reload(friend);
  await click(friend, "Show me");
  await expect(friend.getByRole("slider")).toBeVisible();
  await click(friend, "Done");
  await friend.locator("#sg-verdict .primary").click();
  expect(verdictOf(await finish(friend, TUESDAY.best)).apart).toBe("helped");
});

test("friends who each find the best solution share first place, and the share text holds no move", async ({
  page,
  friend,
}) => {
  await begin(page);
  const link = await finish(page, TUESDAY.best);
  await click(page, "Share");
  await page.getByRole("dialog").getByRole("textbox").first().fill("Ana");
  await click(page, "Continue");
  const [, boast, signed] = (await page.getByLabel("Text to share").inputValue()).split("\n");
  expect([boast, signed]).toEqual(["🏆 Par with 8 moves on try 1. Can you match it?", `${link}&n=Ana`]);

  await setDate(friend, `${TUESDAY.date}T12:00:00Z`);
  await openGame(friend, signed);
  await friend.locator("#sg-verdict .primary").click();
  await click(friend, "Skip");
  await finish(friend, TUESDAY.best);
  await expect(friend.getByRole("dialog")).toContainText("You tied with Ana.");
  await expect(friend.locator("#sg-rivals li")).toHaveText([/^1You.*8$/, /^1Ana.*8$/]);
});

test("a run that is no better than your own is shown unasked", async ({ page }) => {
  await begin(page);
  await finish(page, TUESDAY.best);
  await page.keyboard.press("Escape");
  await click(page, "Solution");
  await expect(page.getByRole("slider")).toBeVisible();
});

test("at midnight an untouched board moves on to the new day, and one that was begun stays", async ({
  page,
}) => {
  await begin(page);
  await setDate(page, "2027-01-06T00:00:01Z");
  await expect.poll(async () => (await state(page)).par).toBe(9);
  await press(page, "L");
  await setDate(page, "2027-01-07T00:00:01Z");
  await expect(page.getByRole("link", { name: "Play today's daily" })).toBeVisible();
  expect(await state(page)).toMatchObject({ par: 9, moves: 1 });
});

test("free play takes a level and a seed", async ({ page }) => {
  await begin(page, "/play/slide/");
  await page.locator('[data-sheet="modes"]').click();
  await page.getByLabel("Hard").check();
  await page.getByLabel("Seed").fill("adder");
  await page.keyboard.press("Enter");
  await expect(page.locator("#sg-title")).toHaveText("Hard · Seed adder");
  await expect(page).toHaveURL(/#s=hard\/adder$/);
  expect(await state(page)).toMatchObject({ par: 14, moves: 0, phase: "thinking" });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a swipe is one move however it bends, and taps and buttons move too", async ({ page }) => {
    await begin(page);
    const [fingers, canvas] = [await fingersOn(page), page.locator("#sg-canvas")];
    const scrolled = await page.evaluate(() => scrollY);
    await fingers.press(0, canvas);
    await fingers.slide(0, 0, 60);
    await fingers.slide(0, -60, 0);
    await fingers.lift(0);
    expect(await state(page)).toMatchObject({ moves: 1, direction: "down" });
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    const { x, y, width } = await canvas.boundingBox();
    await fingers.tap({ x: x + width * 0.75, y: y + width * 0.9 });
    await page.getByRole("button", { name: "Up" }).tap();
    expect(await state(page)).toMatchObject({ moves: 3, direction: "up" });
  });
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in Slide in the ${colorScheme} theme, and it fits 320 px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 320, height: 568 });
    await openGame(page, "/play/slide/#s=lesson/2");
    for (const name of ["Play", "Skip", "Up", "Solution"]) {
      await click(page, name);
      if (name === "Solution") await expect(page.getByRole("dialog")).toBeVisible();
      expect(await violationsOn(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });
}

test("the snake never jumps, through quick moves, an undo and a change of mind, and comes to rest", () => {
  const frame = (trail, ...stops) => ({
    board: { id: "" },
    trail: [0, 1, ...trail],
    stops: [[0, 1], ...stops],
  });
  const [across, down, aside] = [
    frame([2, 3], [2, 3]),
    frame([2, 3, 11, 19], [2, 3], [4, 5]),
    frame([9], [1, 2]),
  ];
  const follow = createMotion();
  let [now, before] = [1, follow(frame([]), 1, false)];
  for (const [next, frames] of [
    [across, 3],
    [down, 30],
    [across, 2],
    [aside, 150],
  ]) {
    for (let left = frames; left; left--) {
      now += 8;
      const pose = follow(next, now, false);
      expect(Math.max(Math.abs(pose.head - before.head), Math.abs(pose.tail - before.tail))).toBeLessThan(1);
      before = pose;
    }
  }
  expect(before).toMatchObject({ shown: aside, tail: 1, head: 2, isAtRest: true });
});
