// `site-gen serve` in a browser: live reload, and errors shown in place of the page.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { EXECUTABLE } from "./support/generator.js";
import { writeFiles } from "./support/site.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

test("a page follows its file through an edit, a mistake and the fix", async ({ page }, testInfo) => {
  const root = testInfo.outputPath("site");
  const save = (keys, text) =>
    writeFiles(root, { "content/a.md": `+++\ntitle = "A"\n${keys}\n+++\n${text}` });
  writeFiles(root, { "site.toml": 'title = "Small"\n[daily]\ndays_ahead = 0' });
  save("", "First words");
  const server = spawn(EXECUTABLE, ["serve", "--root", root, "--port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    for await (const line of createInterface({ input: server.stdout })) {
      if (!line.startsWith("Serving")) continue;
      await page.goto(`${line.split(" ")[1]}a/`);
      break;
    }
    await expect(page.getByText("First words")).toBeVisible();
    save("", "Second words");
    await expect(page.getByText("Second words")).toBeVisible();
    save('date = "03/04/2024"', "Third words");
    await expect(page.getByRole("alert")).toContainText("content/a.md:3: `03/04/2024` is ambiguous");
    save("", "Third words");
    await expect(page.getByText("Third words")).toBeVisible();
  } finally {
    server.kill();
  }
});
