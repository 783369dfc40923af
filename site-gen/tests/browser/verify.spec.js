// /verify/, its one-file twin, and the league table.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { violationsOn } from "./support/axe.js";
import { EXECUTABLE, jsonLines, run, SHIPPED, siteGenJson, TODAY } from "./support/generator.js";
import { fragment, paste, sampleCodes, verdict } from "./support/links.js";
import { expect, test } from "./support/test.js";
import { zip } from "./support/zip.js";

const linkTo = (code) => `https://example.org/daily/${fragment(code)}`;
const message = (name, text) => `02/01/2027, 14:05 - ${name}: ${text}\n`;
const box = (page) => page.getByLabel("A link or a chat");
const summary = (page) => page.locator("#sg-summary");

/** Two Classic runs on one board size, the first posted twice; the par run; and a link cut short. */
function smallChat() {
  const codes = sampleCodes("snake", 16);
  const [first, second] = [codes[0], codes[15]].sort((a, b) => score(b) - score(a));
  const par = siteGenJson("daily", TODAY)[0].par.code;
  const senders = {
    Zoë: second,
    "<img src=x onerror=alert(1)>": first,
    Copycat: first,
    Mallory: par,
    Unlucky: par.slice(0, 40),
  };
  return Object.entries(senders)
    .map(([name, code]) => message(name, `Beat this\n${linkTo(code)}`))
    .join("");
}
const score = (code) => siteGenJson("verify", code)[0].score;

test("a link that mail wrapped and quoted verifies", async ({ page }) => {
  const { par } = siteGenJson("daily", TODAY)[0];
  await page.goto("/verify/");
  await box(page).focus();
  await paste(
    page,
    `On Saturday, Ana wrote:\r\n${linkTo(par.code).replace(/.{1,76}/g, "> $&\r\n")}> Your turn`,
  );
  await expect(verdict(page, "verified")).toContainText(`${par.score} points`);
  await box(page).fill("nothing here");
  await expect(summary(page)).toHaveText("There is no challenge link in that.");
  await expect(verdict(page, "verified")).toHaveCount(0);
});

test("a chat is ranked by board, with names as text, and a row can be watched", async ({ page, context }) => {
  await page.goto("/verify/");
  await box(page).fill(smallChat());
  await expect(summary(page)).toHaveText("Links: 5. Verified: 4. Different runs: 3.");
  await expect(page.locator(".league h2")).toHaveText([
    "Daily Snake · January 2, 2027",
    "Snake · Classic · Small",
    "Couldn't be verified",
  ]);
  await expect(page.locator(".league tbody tr")).toHaveText([
    /–\s*The par bot/,
    /1\s*<img src=x onerror=alert\(1\)> Posted 2 times/,
    /2\s*Zoë/,
  ]);
  await expect(page.locator(".league li")).toHaveText(/Line 10 · Unlucky It was cut off or damaged/);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await violationsOn(page)).toEqual([]);
  }
  const opened = context.waitForEvent("page");
  await page
    .locator(".league")
    .getByRole("row", { name: "Zoë" })
    .getByRole("link", { name: "Watch" })
    .click();
  await expect((await opened).getByRole("slider", { name: "Position" })).toBeVisible();
});

test("an export is read as text, as Notepad's Unicode, or zipped, and from a drop", async ({ page }) => {
  const chat = smallChat();
  const whole = "Links: 5. Verified: 4. Different runs: 3.";
  const files = [
    [Buffer.from(chat), whole],
    [Buffer.from("PK\x03\x04 and no more"), /couldn't be read/],
    [Buffer.from(`\ufeff${chat.replaceAll("\n", "\r\n")}`, "utf16le"), whole],
    [zip({ "_chat.txt": "0".repeat(33 << 20) }), /over 32 MB/],
    [zip({ "photo.jpg": "x", "note.txt": "x", "_chat.txt": chat }), whole],
    [Buffer.alloc(0), /no challenge link/],
  ];
  await page.goto("/verify/");
  for (const [buffer, expected] of files) {
    await page
      .locator("#sg-file")
      .setInputFiles({ name: "chat", mimeType: "application/octet-stream", buffer });
    await expect(summary(page)).toHaveText(expected);
  }
  await page.evaluate((chat) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([chat], "chat.txt"));
    document
      .querySelector("h1")
      .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, chat);
  await expect(summary(page)).toHaveText(whole);
  await expect(page.locator(".league").getByRole("row", { name: "Zoë" })).toBeVisible();
});

test("a chat with 1,000 links is ranked as the command ranks it, with frames drawn all along", async ({
  page,
}) => {
  const chat = sampleCodes("snake", 1000)
    .map((code, index) => message(`Bot ${index}`, linkTo(code)))
    .join("");
  const ranked = jsonLines(run(EXECUTABLE, ["verify", "--json", "--today", TODAY], { input: chat }).stdout);
  await page.goto("/verify/");
  // Counts links and not milliseconds, so that a busy machine can't fail it.
  await page.evaluate(() => {
    const meter = document.querySelector("progress");
    window.drawnAt = [0];
    const note = () => drawnAt.push(meter.value) && requestAnimationFrame(note);
    note();
  });
  await box(page).focus();
  await paste(page, chat);
  const runs = new Set(ranked.map((link) => link.id)).size;
  await expect(summary(page)).toHaveText(`Links: 1000. Verified: 1000. Different runs: ${runs}.`, {
    timeout: 60_000,
  });
  const drawnAt = await page.evaluate(() => drawnAt);
  expect(Math.max(...drawnAt.slice(1).map((done, frame) => done - drawnAt[frame]))).toBeLessThan(400);
  await expect(page.locator(".league")).toHaveCount(new Set(ranked.map((link) => link.board)).size);

  const table = page.locator(".league", { hasText: "Classic · Medium" });
  await table.getByRole("button", { name: "Show more" }).click();
  const expected = ranked
    .filter((link) => link.board.endsWith("classic/medium") && link.rank)
    .sort((a, b) => a.rank - b.rank);
  await expect(table.locator("bdi")).toHaveText(expected.map((link) => link.name));
  await expect(table.locator("[data-slot=rank]")).toHaveText(expected.map((link) => `${link.rank}`));
});

test("offline.html verifies from a disk, with no request but for itself", async ({ page, context }, info) => {
  const file = info.outputPath("verify.html");
  copyFileSync(join(SHIPPED, "verify/offline.html"), file);
  const [first, second] = sampleCodes("snake", 2);
  const [requests, complaints] = [[], []];
  context.on("request", (request) => requests.push(request.url()));
  page.on("console", (entry) => complaints.push(entry.text()));
  await context.setOffline(true);
  await page.goto(pathToFileURL(file) + fragment(first));
  await expect(verdict(page, "verified")).toContainText(`${score(first)} points`);
  await expect(page.getByRole("link", { name: "Race" })).toHaveAttribute(
    "href",
    /^https:\/\/example.org\/play\/snake\/#c=/,
  );
  await box(page).fill(linkTo(second));
  await expect(verdict(page, "verified")).toContainText(`${score(second)} points`);
  await box(page).fill(linkTo(second).replace("#c=A", "#c=B"));
  await expect(verdict(page, "rejected")).toBeVisible();
  expect([requests.length, complaints]).toEqual([1, []]);

  // Only the script with the right hash runs.
  await page.addScriptTag({ content: "window.intruder = true" }).catch(() => {});
  expect(await page.evaluate(() => window.intruder)).toBeUndefined();
});
