// Which pages a query finds. These run the search's own modules in Node, on the index of a real build.

import { SearchIndex } from "../../web/js/site/search-index.js";
import { find } from "../../web/js/site/search-ranking.js";
import { runsOf, wordsOf } from "../../web/js/site/search-words.js";
import { test, writeFiles } from "./support/site.js";
import { expect } from "./support/test.js";

/** A function that gives whole numbers below its argument, the same ones for each `seed`. */
function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

const indexAt = (url) => new SearchIndex(`${url}search/index/`);

async function titlesOf(index, pages) {
  return (await Promise.all(pages.map((page) => index.describe(page)))).map(({ title }) => title);
}

const found = async (index, query, language = "en") =>
  titlesOf(index, (await find(index, query, language)).pages);

/** A site with a page for each title, and its text. */
function pagesIn(root, pages) {
  const files = Object.entries(pages).map(([title, text], n) => [
    `content/${n}.md`,
    `${JSON.stringify({ title })}\n${text}`,
  ]);
  return writeFiles(root, { "site.toml": 'title = "Words"\ngames = []', ...Object.fromEntries(files) });
}

test("typos, plurals and apostrophes find the shipped pages", async ({ baseURL }) => {
  const index = indexAt(`${baseURL}/`);
  for (const [queries, expected] of [
    ["anakonda|anacondas|enaconda|anakon|annakonda|green anacodna", ["Green anaconda"]],
    ["cobras|kobra|COBRA'S", ["King cobra", "Indian cobra"]],
    ["russells viper|Russell’s viper|russell viper|russels vipers|russell's", ["Russell's viper"]],
    ["kingcobra|kingbcobra|ki ng cobra|kin gcobra|king cobrq", ["King cobra"]],
    ["side winder|sidew nder", ["Sidewinder"]],
  ]) {
    for (const query of queries.split("|")) {
      expect.soft((await found(index, query)).slice(0, expected.length), query).toEqual(expected);
    }
  }
  expect(await found(index, "xylophone")).toEqual([]);
});

test("exact titles come first, and 95% of one-letter typos in them put the page in the first three", async ({
  baseURL,
}) => {
  const index = indexAt(`${baseURL}/`);
  const titles = await titlesOf(index, [...Array((await index.head()).pages).keys()]);
  expect(titles.length).toBeGreaterThan(24);
  for (const title of titles) expect.soft((await found(index, title))[0]).toBe(title);

  const [random, missed] = [seeded(2027), []];
  for (let made = 0; made < 200;) {
    const title = titles[random(titles.length)];
    const [at, letter] = [random(title.length), "abcdefghijklmnopqrstuvwxyz"[random(26)]];
    const [before, here, next, after] = [
      title.slice(0, at),
      title[at],
      title.charAt(at + 1),
      title.slice(at + 2),
    ];
    const slips = [letter + next, letter + here + next, next, next + here];
    const typo = before + slips[made % slips.length] + after;
    if (typo.toLowerCase() === title.toLowerCase()) continue;
    made++;
    if (!(await found(index, typo)).slice(0, 3).includes(title)) missed.push(typo);
  }
  console.log(`Of 200 typos, ${missed.length} missed. ${missed.join(", ")}`);
  expect(missed.length).toBeLessThanOrEqual(10);
});

test("every profile field counts, and a flag is not found by its denial", async ({ publish }, testInfo) => {
  const bird = (title, profile, text = "") => `+++\ntitle = "${title}"\n[profile]\n${profile}\n+++\n${text}`;
  const site = writeFiles(testInfo.outputPath("site"), {
    "site.toml": `title = "Birds"\ngames = []\n[collection]\nname = "Birds"\nfields = [
      { key = "latin", subtitle = true }, { key = "region", type = "list" }, { key = "migrates", type = "flag" },
      { key = "toxic", type = "flag", yes = "Poisonous", no = "Not poisonous" },
      { key = "flight", type = "flag", yes = "Flies", no = "Grounded" }]`,
    "content/birds/a.md": bird("Pitohui", "toxic = true\nmigrates = false\nflight = true", "Not often seen."),
    "content/birds/b.md": bird("Stork", "toxic = false\nmigrates = true\nregion = ['Asia', 'Europe']"),
    "content/birds/c.md": bird("Kiwi", "latin = 'Apteryx'\nflight = false"),
  });
  const index = indexAt(publish(site).url);
  for (const [query, expected] of [
    ["poisonous", ["Pitohui"]],
    ["not poisonous", ["Stork", "Pitohui"]],
    ["migrates", ["Stork"]],
    ["europe", ["Stork"]],
    ["apteryx grounded", ["Kiwi"]],
  ]) {
    expect.soft(await found(index, query), query).toEqual(expected);
  }
});

test("`venomous` puts the 14 venomous species first", async ({ page, baseURL }) => {
  await page.goto("/species/?venomous=Venomous");
  const species = page.locator(".specimens li:visible b");
  await expect(species).toHaveCount(14);
  const first = (await found(indexAt(`${baseURL}/`), "venomous")).slice(0, 14);
  expect(first.sort()).toEqual((await species.allTextContents()).sort());
});

test("spellings of one word are one, and marks that make another word are kept", async ({
  publish,
}, testInfo) => {
  const site = pagesIn(testInfo.outputPath("site"), {
    Weißstorch: "Ringel&shy;natter, Kreuz<wbr>otter und **B**lindschleiche. Vögel.",
    Kröte: "Strasse, Smørrebrød, Łódź, ﬁnal, ＷＩＤＥ",
    パン屋: "毒蛇の話",
    ハンカチとバス: "パスとペン。蛇の毒",
    ข้าวผัด: "",
    เขาวิ่งมาก: "ข้าง ขาว",
    "C++ tips": "",
    "C# notes": "",
    "Carrot cake": "Vitamin C.",
    کتاب: "الثُّعْبَان ١٢",
    विद्यालय: "काम",
    विद्यार्थी: "कम",
    대한민국: "",
    대한항공: "",
    Año: "Un pez",
    Ano: "",
    Má: "",
    Mã: "",
    "L'été": "L’anaconda d'O'Brien, un cheval",
    Fly: "A wolf and two mice in ILIK",
    "Notes of 2024": "",
  });
  const index = indexAt(publish(site).url);
  for (const [language, queries, expected] of [
    [
      "de",
      "Weissstorch|WEISSSTORCH|Weißstörche|Ringelnatter|Kreuzottern|Blindschleiche|Vogel",
      ["Weißstorch"],
    ],
    ["de", "Kroete|krote|Kröten|Straße|smorrebrod|lodz|final|wide", ["Kröte"]],
    ["ja", "パン|ﾊﾟﾝ|パン屋|毒蛇|毒蛇の話", ["パン屋"]],
    ["ja", "バス|ハンカチ", ["ハンカチとバス"]],
    ["ja", "バン|ハス", []],
    ["th", "ข้าว|ข้าวผัด|ผัด", ["ข้าวผัด"]],
    ["en", "C++|c++ tip", ["C++ tips"]],
    ["en", "C#", ["C# notes"]],
    ["ar", "كتاب|الكتاب|كِتَاب|ثعبان|12", ["کتاب"]],
    ["hi", "विद्यालय|काम", ["विद्यालय"]],
    ["ko", "대한민국", ["대한민국"]],
    ["es", "año|años|peces", ["Año"]],
    ["es", "ano", ["Ano", "Año"]],
    ["vi", "mã", ["Mã"]],
    ["en", "mã", ["Mã", "Má"]],
    ["fr", "ete|l’été|anaconda|l'anaconda|brien|O'Brien|chevaux", ["L'été"]],
    ["en", "flies|wolves|mouse|ılık", ["Fly"]],
    ["en", "2025|+++|\u0301", []],
  ]) {
    for (const query of queries.split("|")) {
      expect.soft(await found(index, query, language), query).toEqual(expected);
    }
  }
});

test("the build and the script cut text into the same words", async ({ publish }, testInfo) => {
  // Node and Rust may know different versions of Unicode, so these are blocks that no longer change.
  const blocks = [
    [0x20, 0x6ff],
    [0x900, 0x97f],
    [0xe00, 0xe5b],
    [0xe81, 0xecd],
    [0x1000, 0x109f],
    [0x1780, 0x17e9],
    [0x1e00, 0x209c],
    [0x2100, 0x2189],
    [0x3000, 0x30ff],
    [0x4dbe, 0x4e08],
    [0xac00, 0xac20],
    [0xfb00, 0xfbb1],
    [0xfe00, 0xffee],
    [0x20000, 0x20008],
    [0xe0100, 0xe0102],
  ].map(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, n) => String.fromCodePoint(first + n)),
  );
  const random = seeded(1);
  const pick = (list) => list[random(list.length)];
  const mixture = () => {
    const own = [pick(blocks), pick(blocks), [..."aCé'’+#1 "], ["++", "abcdefgh"]];
    return Array.from({ length: 1 + random(20) }, () => pick(pick(own))).join("");
  };
  const samples = [
    ...blocks.flat().map((letter, n) => `${n}a${letter}b`),
    ...Array.from({ length: 3000 }, mixture),
  ];
  const text = samples.join(" ").replace(/[\p{Cc}\p{Cn}]/gu, "");
  const entities = text.replace(/[ -/:-@[-`{-~]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const site = pagesIn(testInfo.outputPath("site"), { "…": `<div>${entities}</div>` });
  const index = indexAt(publish(site).url);

  const shards = await Promise.all((await index.head()).shards.map((_, number) => index.shard(number)));
  const keys = (words) => new Set(words.map(({ bare, spelt }) => `${bare} ${spelt}`));
  const [built, scripted] = [keys(shards.flat()), keys(runsOf(text).flatMap(wordsOf))];
  expect(built.size).toBeGreaterThan(samples.length / 2);
  expect([...built].filter((key) => !scripted.has(key))).toEqual([]);
  expect([...scripted].filter((key) => !built.has(key))).toEqual([]);
});
