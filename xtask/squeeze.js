// Minifies the named modules again, in place. One process does them all, where terser's own command takes one each.

import { readFileSync, writeFileSync } from "node:fs";
import { minify_sync } from "terser";

for (const path of process.argv.slice(2)) {
  const { code } = minify_sync(readFileSync(path, "utf8"), {
    module: true,
    ecma: 2020,
    compress: { passes: 2 },
  });
  writeFileSync(path, `${code}\n`);
}
