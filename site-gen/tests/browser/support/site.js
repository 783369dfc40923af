// Small sites for tests of what the generator puts around the games.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "./generator.js";
import { host } from "./host.js";
import { test as base } from "./test.js";

export function writeFiles(root, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

export const test = base.extend({
  /** Builds the site in `root`, serves it under `/sub/path/`, and gives the host with that `url`. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  publish: async ({}, use, testInfo) => {
    const served = await host({});
    const url = `${served.origin}/sub/path/`;
    await use((root) => {
      served.sites["/sub/path/"] = build(testInfo.outputPath("public"), "--root", root, "--base-url", url);
      return { ...served, url };
    });
    served.close();
  },
});
