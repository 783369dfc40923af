//! Reads a form's answers or a spreadsheet's rows: a header, then a name and a link in each row.

use super::links::Link;
use super::stamp::Stamp;
use super::{Origins, Sender};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// How many lines of title may stand above the header.
const MAX_TITLE_LINES: usize = 20;
const MAX_HEADER_BYTES: usize = 1 << 16;
/// The bytes of a cell that are kept, which is more than any name has.
const MAX_CELL: usize = 512;

/// Words that head a column of names.
const NAME_WORDS: &str = "name nickname nick player student pupil participant author sender who username nom nombre nome naam navn namn \
    nimi imię jméno pseudo spieler joueur jugador jogador имя 名前 氏名 お名前 姓名 名字 이름 الاسم שם";
/// Words that may stand beside them without making it someone else's name, or a thing's.
const OWN_WORDS: &str =
    "your full display user what whats is s are you the enter please dein ihr votre ton tu su seu";
const LINK_WORDS: &str = "link url lien enlace";

/// The columns that name a row's player, by their index.
struct NameColumns {
    /// Those that ask for nothing but a name. Some forms add an empty one of their own.
    whole: Vec<usize>,
    /// The first name and the last.
    parts: Vec<usize>,
}

impl NameColumns {
    /// `None` unless `cells` are a header.
    fn of(cells: &[String]) -> Option<Self> {
        let (mut columns, mut is_header) = (Self { whole: Vec::new(), parts: Vec::new() }, false);
        let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
        for (index, cell) in cells.iter().enumerate() {
            // What is in brackets explains the question.
            let title = cell.split('(').next().unwrap_or_default().to_lowercase();
            let words = title.split(|mark: char| !mark.is_alphanumeric());
            let words: Vec<_> = words.filter(|word| !word.is_empty() && !is_in(OWN_WORDS, word)).collect();
            is_header |= words.iter().any(|word| is_in(LINK_WORDS, word) || is_in(NAME_WORDS, word));
            match words[..] {
                ["first" | "last" | "given" | "family", "name"] | ["surname"] => columns.parts.push(index),
                [_, ..] if words.iter().all(|word| is_in(NAME_WORDS, word)) => columns.whole.push(index),
                _ => {}
            }
        }
        // Google Forms keeps the e-mail address under "Username".
        if columns.whole.len() + columns.parts.len() > 1 {
            columns.whole.retain(|&index| cells[index] != "Username");
        }
        (is_header && cells.len() > 1).then_some(columns)
    }

    fn sender(&self, cells: &[String]) -> Sender {
        let filled = |columns: &[usize]| -> Vec<&str> {
            let names = columns.iter().filter_map(|&index| cells.get(index)).map(String::as_str);
            names.filter(|name| !name.is_empty() && !name.contains("#c=")).collect()
        };
        match filled(&self.whole)[..] {
            [] => Sender::named(Some(&filled(&self.parts).join(" "))),
            [name, ..] => Sender::named(Some(name)),
        }
    }
}

/// The rows of a text, each with the offset at which it ends.
struct Rows<'a> {
    reader: Reader,
    text: &'a str,
    at: usize,
}

impl<'a> Rows<'a> {
    fn new(text: &'a str, at: usize, delimiter: u8) -> Self {
        Self { reader: ReaderBuilder::new().delimiter(delimiter).build(), text, at }
    }
}

impl Iterator for Rows<'_> {
    type Item = (Vec<String>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let (mut cells, mut cell, mut buffer) = (Vec::new(), Vec::new(), [0; MAX_CELL]);
        loop {
            let (result, read, written) =
                self.reader.read_field(&self.text.as_bytes()[self.at..], &mut buffer);
            self.at += read;
            cell.extend(buffer[..written].iter().take(MAX_CELL - cell.len()));
            match result {
                ReadFieldResult::End => return None,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::Field { record_end } => {
                    cells.push(String::from_utf8_lossy(&cell).trim().to_owned());
                    cell.clear();
                    if record_end {
                        return Some((cells, self.at));
                    }
                }
            }
        }
    }
}

struct Header {
    columns: NameColumns,
    /// How many cells it has.
    width: usize,
    /// The offset at which the rows start.
    body: usize,
    delimiter: u8,
}

/// The likeliest header in `top`, the text above the first link. A title may have a comma and the word
/// "name" in it too.
fn header(top: &str) -> Option<Header> {
    let (mut start, mut headers) = (0, Vec::new());
    let whole_lines = top.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    for line in whole_lines.take(MAX_TITLE_LINES + 1) {
        for delimiter in DELIMITERS {
            if line.len() <= MAX_HEADER_BYTES && line.as_bytes().contains(&delimiter) {
                // A question may run over several lines.
                let (cells, body) = Rows::new(top, start, delimiter).next()?;
                let width = cells.len();
                headers.extend(NameColumns::of(&cells).map(|columns| Header {
                    columns,
                    width,
                    body,
                    delimiter,
                }));
            }
        }
        start += line.len();
    }
    let has_names = |columns: &NameColumns| !columns.whole.is_empty() || !columns.parts.is_empty();
    headers.into_iter().max_by_key(|header| (has_names(&header.columns), header.width))
}

/// Where `links` came from, if `text` is a table with a header. A row's first time stamp dates it.
pub fn origins(text: &str, links: &[Link]) -> Option<Origins> {
    let Header { columns, width, body, delimiter } = header(&text[..links.first()?.at])?;
    let (mut senders, mut dates, mut fitting) = (Vec::new(), Vec::new(), 0);
    for (cells, end) in Rows::new(text, body, delimiter) {
        let count = links[senders.len()..].iter().take_while(|link| link.at < end).count();
        // More cells than the header has mean a stray delimiter, which may have moved the name.
        let fits = cells.len() > 1 && cells.iter().skip(width).all(String::is_empty);
        // An unclosed quotation mark swallows the rows below it, whose lines still have their delimiters.
        let swallowed = |pair: &[Link]| {
            let last_line = text[pair[0].at..pair[1].at].rsplit_once('\n');
            last_line.is_some_and(|(_, start)| start.as_bytes().contains(&delimiter))
        };
        let is_runaway = links[senders.len()..][..count].windows(2).any(swallowed);
        fitting += if fits { count } else { 0 };
        let sender = if fits && !is_runaway { columns.sender(&cells) } else { Sender::Uncertain };
        senders.extend(std::iter::repeat_n(sender, count));
        let date = cells.iter().filter(|cell| !cell.contains("#c=")).find_map(|cell| Stamp::read(cell)?.date);
        dates.resize(senders.len(), date);
    }
    (2 * fitting >= links.len() && senders.len() == links.len()).then_some(Origins { senders, dates })
}
