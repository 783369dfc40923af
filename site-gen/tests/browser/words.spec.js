// Every word that a script asks for by name is among those that its page is given.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { GAMES, jsonIn, REPO, SHIPPED } from "./support/generator.js";

/** A call of any function that takes a word's key first, up to the end of that argument. */
const ASKING =
  /\b(?:say|word|button|fileButton|monthButton|tool|giveUp)\(((?:[^(),]|\([^()]*\))*)|\bwords\[(".*?")\]/g;
/** A key, or the start of one that is finished as the script runs. A text that is only compared is neither. */
const KEY = /(?<!== )"([\w-]+)"|`([\w-]+-)\$/g;

/** The keys that `source` asks for and `has` denies. One that is only begun ends in a dash. */
function missingIn(source, has) {
  const asked = [...source.matchAll(ASKING)].flatMap((call) => [...(call[1] ?? call[2]).matchAll(KEY)]);
  return asked.map(([, whole, start]) => whole ?? start).filter((key) => !has(key));
}

/** Whether `words` answer a key, themselves or with the game's own. */
const among = (words, game) => (key) =>
  key.endsWith("-")
    ? Object.keys(words).some((known) => known.startsWith(key))
    : key in words || `${game}-${key}` in words;

const scriptsIn = (folder) =>
  readdirSync(join(REPO, "site-gen", folder))
    .filter((name) => name.endsWith(".js"))
    .map((name) => [`${folder}/${name}`, readFileSync(join(REPO, "site-gen", folder, name), "utf8")]);

const missingFrom = (scripts, has) =>
  scripts.flatMap(([name, source]) => missingIn(source, has).map((key) => `${name} asks for ${key}`));

for (const game of GAMES) {
  test(`the ${game} page has the words that its scripts ask for`, () => {
    const { words, data } = jsonIn(`play/${game}/`, "config");
    const later = JSON.parse(readFileSync(join(SHIPPED, data.words), "utf8"));
    const first = [
      "web/js/play",
      "web/js/clock",
      "web/js/shell",
      "web/js/archive",
      "web/js/today",
      `games/${game}`,
    ].flatMap(scriptsIn);
    const atOnce = first.filter(([name]) => !name.endsWith("/menus.js"));
    expect(missingFrom(atOnce, among(words, game))).toEqual([]);
    expect(
      missingFrom(
        [...first, ...["web/js/sheets", "web/js/league"].flatMap(scriptsIn)],
        among({ ...words, ...later }, game),
      ),
    ).toEqual([]);
  });
}

test("the editor has the words that its scripts ask for", () => {
  const { words, data } = jsonIn("play/editor/", "config");
  const later = JSON.parse(readFileSync(join(SHIPPED, data.words), "utf8"));
  const all = { ...words, ...later, ...jsonIn("play/editor/", "sg-editor-words") };
  expect(missingFrom(scriptsIn("games/snake/editor"), among(all))).toEqual([]);
});

test("the verifier has the words that its scripts ask for", () => {
  expect(
    missingFrom(
      ["web/js/verify", "web/js/league"].flatMap(scriptsIn),
      among(jsonIn("verify/", "sg-settings").words),
    ),
  ).toEqual([]);
});

test("a missing word is found however it is asked for", () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: This is a script's source.
  const source = 'say("a"); say(is(b) === "no" ? "c" : "known", { d: "no" }); button(`e-${f}`); words["g"]';
  expect(missingIn(source, among({ known: "" }))).toEqual(["a", "c", "e-", "g"]);
});
