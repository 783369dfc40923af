//! Seeded Markdown that looks like a real site's: a large vocabulary with a few common words, headings,
//! emphasis, lists, code and links between pages. The same files suit site-gen, Zola and Hugo.

use anyhow::Result;
use fastrand::Rng;
use std::fs;
use std::path::Path;

const PAGE_BYTES: usize = 4096;
const PAGES_PER_SECTION: usize = 100;
const VOCABULARY: usize = 30_000;
const SYLLABLES: &str = "a e i o an en in or ba be ca co da de di fa ge ha ke la le li lo ma me mi na ne no pa \
    pe ra re ri ro sa se si st ta te th ti to un ve wa";

/// A language, and a function's first line, middle lines and last line. `@` is a name, `~` words and `%` a number.
const CODE: [(&str, &str, [&str; 4], &str); 4] = [
    (
        "rust",
        "pub fn @(@: &str, @: usize) -> Option<String> {",
        [
            "    let @ = @.len() + %;",
            "    // ~",
            "    println!(\"~ {}\", @);",
            "    if @ > % { return None; }",
        ],
        "}",
    ),
    (
        "python",
        "def @(@, @=None):",
        ["    @ = [@ * % for @ in @]", "    # ~", "    print(\"~\", @)", "    if @ > %: raise ValueError(@)"],
        "    return @",
    ),
    (
        "javascript",
        "export async function @(@, @) {",
        ["  const @ = await @(%);", "  // ~", "  console.log(\"~\", @);", "  if (@ === null) return [@, %];"],
        "}",
    ),
    (
        "go",
        "func @(@ string, @ int) error {",
        ["\t@ := make([]byte, %)", "\t// ~", "\tfmt.Println(\"~\", @)", "\tif @ != nil { return @ }"],
        "}",
    ),
];

pub struct Author {
    random: Rng,
    words: Vec<String>,
    pages: usize,
}

pub fn write(root: &Path, name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
    let path = root.join(name);
    fs::create_dir_all(path.parent().unwrap_or(root))?;
    Ok(fs::write(path, bytes)?)
}

/// The address of page `number`, without slashes at its ends.
pub fn address(number: usize) -> String {
    format!("section-{}/page-{number}", number / PAGES_PER_SECTION)
}

impl Author {
    /// An author whose links lead to the first `pages` pages.
    pub fn new(pages: usize) -> Self {
        let (mut random, syllables) = (Rng::with_seed(1), SYLLABLES.split(' ').collect::<Vec<_>>());
        let word = |rank: usize| {
            let length = 1 + (rank + 1).ilog2() / 4;
            (0..length).map(|_| syllables[random.usize(..syllables.len())]).collect()
        };
        Self { words: (0..VOCABULARY).map(word).collect(), random, pages }
    }

    /// A word's frequency is inverse to its rank, as in natural language.
    fn words(&mut self, count: usize) -> String {
        let mut rank = || (VOCABULARY as f64).powf(self.random.f64()) as usize - 1;
        (0..count).map(|_| self.words[rank()].as_str()).collect::<Vec<_>>().join(" ")
    }

    fn section(&mut self) -> String {
        let link = (self.pages > 0).then(|| format!("/{}/", address(self.random.usize(..self.pages))));
        let link = link.unwrap_or_else(|| "/".into());
        let [heading, a, bold, b, text, c, d, slanted, e, code, f, g] =
            [3, 18, 2, 14, 3, 20, 24, 2, 16, 1, 6, 7].map(|count| self.words(count));
        let extra = if self.random.bool() { format!("- {f}\n- {g}") } else { format!("```\n{f}\n{g}\n```") };
        format!(
            "## {heading}\n\n{a} **{bold}**, {b}. [{text}]({link}) {c}.\n\n{d} *{slanted}*. {e} `{code}`.\n\n{extra}\n\n"
        )
    }

    /// A fenced block of 9 to 15 lines. Its names and numbers are random, so no two are alike.
    pub fn code(&mut self) -> String {
        let (language, opening, lines, closing) = CODE[self.random.usize(..CODE.len())];
        let body = (0..self.random.usize(7..=13)).map(|_| lines[self.random.usize(..lines.len())]);
        let shape = [opening].into_iter().chain(body).chain([closing]).collect::<Vec<_>>().join("\n");
        let fill = |c| match c {
            '@' => format!("{}_{}", self.words(1), self.words(1)),
            '~' => self.words(4),
            '%' => self.random.u16(..).to_string(),
            _ => c.to_string(),
        };
        format!("```{language}\n{}\n```\n\n", shape.chars().map(fill).collect::<String>())
    }

    /// A page of about `bytes`.
    pub fn page(&mut self, bytes: usize) -> String {
        let (title, month, day) = (self.words(4), self.random.u8(1..=12), self.random.u8(1..=28));
        let mut page = format!("+++\ntitle = \"{title}\"\ndate = 2024-{month:02}-{day:02}\n+++\n\n");
        loop {
            let section = self.section();
            if page.len() + section.len() / 2 > bytes {
                return page;
            }
            page += &section;
        }
    }
}

/// The files of `content/`, by name: `pages` pages in sections, each followed by what `more` gives for its number.
pub fn content(
    pages: usize,
    more: impl Fn(&mut Author, usize) -> String,
) -> impl Iterator<Item = (String, String)> {
    let mut author = Author::new(pages);
    let page = move |number| {
        (format!("content/{}.md", address(number)), author.page(PAGE_BYTES) + &more(&mut author, number))
    };
    let section = |number| {
        (format!("content/section-{number}/_index.md"), format!("+++\ntitle = \"Section {number}\"\n+++\n"))
    };
    (0..pages).map(page).chain((0..pages.div_ceil(PAGES_PER_SECTION)).map(section))
}

/// A table of two columns, in 13 bytes a row: as Markdown, and as CSV.
pub fn table(rows: usize) -> [String; 2] {
    let lines = |line: fn(usize) -> String| (0..rows).map(line).collect::<String>();
    [
        "|Key|Value|\n|-|-|\n".to_owned() + &lines(|row| format!("|{row:06}|x{:02}|\n", row % 97)),
        "key,value\n".to_owned() + &lines(|row| format!("k{row:06},x{:03}\n", row % 97)),
    ]
}
