// What happens to a link on its way to a game page.

import { SHIPPED, siteGenJson, TODAY } from "./support/generator.js";
import { host } from "./support/host.js";
import { ENDLESS, fragment, sampleCodes, verdict } from "./support/links.js";
import { share } from "./support/result.js";
import { finish } from "./support/snake.js";
import { expect, openGame, test } from "./support/test.js";

/** The code's score as a page shows it, with or without a mark between thousands. */
const points = (code) =>
  RegExp(`\\D${siteGenJson("verify", code)[0].score} points`.replace(/\d{3} /, ",?$&"));

/** Opens `address` afresh, and expects the verdict on `code`. */
async function expectVerified(page, address, code) {
  await page.goto("about:blank");
  await page.goto(address);
  await expect(verdict(page, "verified"), address).toContainText(points(code));
}

/** A code with the characters that apps trouble. */
const awkward = () => sampleCodes("snake", 30).find((code) => code.includes("_") && code.includes("-"));

test("a link verifies with tracking, punctuation or padding stuck to it", async ({ page }) => {
  const code = awkward();
  const link = fragment(code);
  for (const form of [
    `?fbclid=IwAR0${link}&utm_source=x`,
    `${link}.`,
    `${link})`,
    `${link}"`,
    `${link}==`,
    `#c=${code}`,
  ])
    await expectVerified(page, `/daily/${form}`, code);
});

test("the 404 page recovers a code that landed in the path", async ({ page }) => {
  const code = awkward();
  const written = fragment(code).slice(3);
  const forms = [
    `/daily/${TODAY}/%23c=${written}`,
    `/play/snake/%2523c=${written}`,
    `/daily/2031-05-05/%2523c%253D${written.replaceAll("%", "%2525")}`,
    `/verify/%23c%3D${written}&n=Ana`,
  ];
  for (const form of forms) await expectVerified(page, form, code);
});

test("a second link in the same tab is verified, and one cut short shows no score", async ({ page }) => {
  const [first, second] = sampleCodes("snake", 2);
  for (const path of ["/daily/", "/verify/"]) {
    await expectVerified(page, path + fragment(first), first);
    await page.evaluate((hash) => location.assign(hash), fragment(second));
    await expect(verdict(page, "verified")).toContainText(points(second));
    await page.evaluate((hash) => location.assign(hash), fragment(second.slice(0, -4)));
    await expect(verdict(page, "rejected")).toContainText("cut off or damaged");
    await expect(verdict(page, "rejected")).not.toContainText("points");
    await expect(verdict(page, "verified")).toHaveCount(0);
  }
});

test("billions of ticks and a megabyte of code are refused", async ({ page }) => {
  const refusals = { [ENDLESS]: "doesn't replay", ["AQ".padEnd(1 << 20, "x")]: "cut off or damaged" };
  for (const path of ["/daily/", "/verify/"]) {
    await page.goto(path);
    for (const [code, reason] of Object.entries(refusals)) {
      await page.evaluate((code) => location.assign(`#c=${code}`), code);
      await expect(verdict(page, "rejected")).toContainText(reason);
    }
  }
});

test("a future daily is verified but unranked, and the par run is the bot's whoever signs it", async ({
  page,
}) => {
  for (const path of ["/daily/", "/verify/"]) {
    const [today, tomorrow] = siteGenJson("daily", TODAY, "--days", "2").map((day) => fragment(day.par.code));
    await page.goto(`${path}${today}&n=Mallory`);
    await expect(verdict(page, "verified")).toContainText("the par bot's run");
    await expect(verdict(page, "verified")).not.toContainText("Mallory");
    await page.goto(path + tomorrow);
    await expect(verdict(page, "verified")).toContainText(/Not open .*unranked/);
    await expect(verdict(page, "verified").getByText("Race")).toHaveCount(0);
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("no request carries a code or a chat, or leaves the origin", async ({ page, context }) => {
    const site = await host({ "/": SHIPPED });
    const seen = [];
    const note = (request) => seen.push(request.allHeaders().then((headers) => ({ request, headers })));
    context.on("request", note);
    await page.goto(site.origin);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await openGame(page, `${site.origin}/daily/`);
    const { link } = await finish(page);
    await share(page);
    await page.goto(`${link}&n=Secret&watch`);
    await page.waitForFunction(() => window.gameTest);
    await page.goto(`${site.origin}/verify/`);
    await page
      .getByLabel("A link or a chat")
      .fill(`1/2/27, 14:05 - Secret: ${link}\n1/2/27, 14:06 - Bo: ${link}`);
    await page.getByRole("link", { name: "Race" }).click();
    const race = await expect
      .poll(() => context.pages().length)
      .toBe(2)
      .then(() => context.pages()[1]);
    await race.waitForFunction(() => window.gameTest?.state().ghost);
    await race.locator(".site-name").click();
    await race.waitForURL(`${site.origin}/`);

    const piece = link.split("#c=")[1].slice(0, 8);
    // The service worker goes on fetching, and headers that are still awaited when a test ends fail it.
    context.off("request", note);
    const requests = await Promise.all(seen);
    expect(requests.filter(({ request }) => request.serviceWorker()).length).toBeGreaterThan(20);
    for (const { request, headers } of requests) {
      expect([request.method(), new URL(request.url()).origin]).toEqual(["GET", site.origin]);
      expect(JSON.stringify([request.url().split("#")[0], headers])).not.toMatch(RegExp(`${piece}|Secret`));
    }
    expect(site.requests.filter((url) => /[?#%]/.test(url))).toEqual([]);
    site.close();
  });
});
