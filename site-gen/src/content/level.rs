//! A Maze level: a named text grid that the engine accepts and that the bot has played.

use crate::problem::{Fault, Problem, Problems};
use crate::route::title_from_name;
use engine::board::Board;
use engine::game::Setup;
use engine::games::snake::v1::{Flaw, Layout, Mode, Snake};
use engine::medal::Medals;
use engine::par::Par;
use rustc_hash::FxHashMap;
use std::sync::Arc;

pub const FOLDER: &str = "content/mazes/";

/// How much of a faulty grid is drawn, in rows and in columns.
const DRAWN: usize = 40;

pub struct Level {
    source: Arc<str>,
    /// The number that the file's name starts with.
    number: Option<u64>,
    name: String,
    /// Each language's tag, and the name in it.
    translated_names: Vec<(String, String)>,
    pub layout: Layout,
    pub medals: Medals,
    /// What its runs rank under.
    pub board: String,
}

impl Level {
    pub fn parse(source: &Arc<str>, text: &str) -> Result<Self, Problem> {
        let mut lines = (1..)
            .zip(text.trim_end().lines().map(str::trim))
            .skip_while(|(_, line)| line.is_empty())
            .peekable();
        let (mut stated, mut translated_names) = (None, Vec::new());
        while let Some((key, name)) = lines.peek().and_then(|(_, line)| line.split_once(':')) {
            match key.trim().to_lowercase().as_str() {
                "name" if stated.is_none() => stated = Some(name.trim()),
                key if let Some(tag) = key.strip_prefix("name.") => {
                    translated_names.push((tag.into(), name.trim().into()))
                }
                _ => break,
            }
            lines.next();
        }
        let grid = lines.skip_while(|(_, line)| line.is_empty());
        let rows: Vec<(usize, &str)> = grid.take(DRAWN).collect();
        let layout = Layout::parse(rows.iter().map(|(_, row)| row.as_bytes()))
            .map_err(|flaw| point_at(&flaw, source, &rows))?;

        let board = Board::<Snake>::new(Mode::Maze(layout.clone()));
        let par = Par::on(&board).filter(|par| par.run.outcome.result > 0).ok_or_else(|| {
            Fault::new("the bot cannot score in this maze, so it has no medals", "open it up").in_file(source)
        })?;
        let board = Mode::Maze(layout.clone()).board();
        let stem = source.rsplit(['/', '.']).nth(1).unwrap_or_default();
        let (number, words) = stem.split_at(stem.bytes().take_while(u8::is_ascii_digit).count());
        let name = [stated.unwrap_or_default(), &title_from_name(words), stem]
            .into_iter()
            .find(|name| !name.is_empty())
            .unwrap_or_default()
            .to_owned();
        Ok(Self {
            source: source.clone(),
            number: number.parse().ok(),
            name,
            translated_names,
            layout,
            medals: par.medals,
            board,
        })
    }

    pub fn spec(&self) -> String {
        Mode::Maze(self.layout.clone()).spec()
    }

    pub fn name_in(&self, language: &str) -> &str {
        let translated = self
            .translated_names
            .iter()
            .find(|(tag, name)| tag.eq_ignore_ascii_case(language) && !name.is_empty());
        translated.map_or(&self.name, |(_, name)| name)
    }
}

/// Draws the grid with a mark under the faulty cell.
fn point_at(flaw: &Flaw, source: &str, rows: &[(usize, &str)]) -> Problem {
    let (cause, fix) = flaw.explain();
    let at = flaw.at.map(|(x, y)| (x as usize, y as usize));
    let mut drawing = String::new();
    for (y, (line, row)) in rows.iter().enumerate() {
        drawing += &format!("{line:>3} | {}\n", crate::problem::shorten(row, DRAWN));
        if let Some((x, _)) = at.filter(|&(_, row)| row == y) {
            drawing += &format!("    | {}^ column {}\n", " ".repeat(x), x + 1);
        }
    }
    let line = rows.get(at.map_or(0, |(_, y)| y)).map_or(1, |&(line, _)| line);
    Fault::new(cause, fix).at(source, line).showing(drawing)
}

/// Sorts by number, so that 10 follows 9. Saves know a level by its layout, so two may not share one.
pub(super) fn put_in_order(levels: &mut [Arc<Level>], problems: &mut Problems) {
    levels.sort_by_key(|level| level.number.unwrap_or(u64::MAX));
    let mut seen = FxHashMap::default();
    for level in levels.iter() {
        if let Some(twin) = seen.insert(&level.layout, &level.source) {
            let cause = format!("this maze is the same as {twin}, so the two share their records");
            problems.push(Fault::new(cause, "change or remove one of them").in_file(&level.source).warning());
        }
    }
}
