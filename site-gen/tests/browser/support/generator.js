// Runs the real executable.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const REPO = resolve(import.meta.dirname, "../../../..");
const TARGET = resolve(REPO, process.env.CARGO_TARGET_DIR ?? "target");
export const EXECUTABLE = join(TARGET, "debug", "site-gen");
/** Where the shipped site is built, once for all tests. */
export const SHIPPED = join(TARGET, "browser", "shipped");
/** The date on which it is built, and to which the browser's clock is set. */
export const TODAY = "2027-01-02";

export const GAMES = readdirSync(join(REPO, "site-gen/games")).filter((name) => !name.startsWith("."));

/** The JSON in the script element `id` of the shipped site's page at `route`. */
export function jsonIn(route, id) {
  const html = readFileSync(join(SHIPPED, route, "index.html"), "utf8");
  return JSON.parse(html.match(new RegExp(`id="${id}"[^>]*>(.*?)</script>`, "s"))[1]);
}

export function run(program, args, options = {}) {
  const done = spawnSync(program, args, { cwd: REPO, encoding: "utf8", maxBuffer: 1 << 28, ...options });
  if (done.error) throw done.error;
  return done;
}

/** As `run`, but failure throws; returns what was printed. */
export function must(program, args, options) {
  const { status, stdout, stderr } = run(program, args, options);
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${stdout}${stderr}`);
  return stdout;
}

export const jsonLines = (text) => text.trim().split("\n").map(JSON.parse);

/** What a command prints with `--json`, whatever its exit status. */
export const siteGenJson = (...args) => jsonLines(run(EXECUTABLE, [...args, "--json"]).stdout);

/** Builds the shipped site, or with `--root` another, into `out`. */
export function build(out, ...args) {
  must(EXECUTABLE, ["build", "--out", out, ...(args.includes("--today") ? [] : ["--today", TODAY]), ...args]);
  return out;
}

/** The most bytes of brotli that a game's daily page may load until it is playable. */
export const BUDGET = 50_000;
/** What a site of seven languages may add to that: their links, and words that brotli knows less well. */
export const FOR_LANGUAGES = 1500;

export const dailyOf = (game) => `/${jsonIn(`play/${game}/`, "config").routes[game].daily}`;
