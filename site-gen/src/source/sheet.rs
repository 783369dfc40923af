//! A spreadsheet saved as CSV, by Excel, Numbers or Google Sheets in any country.

use super::Lines;
use crate::problem::{Fault, Problem};
use csv::{ReaderBuilder, StringRecord};

/// Where a comma is the decimal sign, a semicolon parts the cells.
const DELIMITERS: [u8; 3] = *b"\t;,";
/// What a spreadsheet shows in place of a formula's result.
const FAILED_FORMULAS: [&str; 8] =
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#SPILL!", "#ERROR!"];

/// A row that has something in it.
pub struct Row {
    /// As the spreadsheet counts, where a cell of several lines is still one row.
    pub number: usize,
    pub line: usize,
    /// Trimmed, and without the empty ones at the end.
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// `fault`, in this row's cell of `column`.
    pub fn problem(&self, file: &str, column: usize, fault: Fault) -> Problem {
        let cause = format!("row {}, column {}: {}", self.number, letters(column), fault.cause);
        Fault { cause, ..fault }.at(file, self.line)
    }

    /// The text of a cell that is going to be used.
    pub fn checked(&self, column: usize) -> Result<&str, Fault> {
        match self.cell(column) {
            text if FAILED_FORMULAS.contains(&text) => Err(Fault::new(
                format!("`{text}` is a formula that failed"),
                "correct it, and save the sheet again",
            )),
            text if text.contains(super::is_unprintable) => {
                Err(Fault::new("this cell has a control character in it", "type it again"))
            }
            text => Ok(text),
        }
    }

    /// Refuses a cell beyond the `heading`, which an unquoted comma would have pushed there.
    pub fn fits(&self, file: &str, heading: &Self) -> Result<(), Problem> {
        let fault = || {
            let fix = "give its column a heading, or put quotes around the cell that has a comma in it";
            Fault::new(format!("`{}` stands under no heading", self.cell(self.cells.len() - 1)), fix)
        };
        if self.cells.len() > heading.cells.len() {
            Err(self.problem(file, self.cells.len() - 1, fault()))
        } else {
            Ok(())
        }
    }
}

/// A, B, … Z, AA.
fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    // Text in memory, with rows of any length, leaves nothing that can fail.
    reader.into_records().map_while(Result::ok)
}

pub fn rows(file: &str, text: &str) -> Result<Vec<Row>, Problem> {
    // Excel takes a first line such as `sep=;` for a hint, and doesn't show it.
    let (text, first_line) = match text.split_once('\n') {
        Some((hint, rest)) if hint.len() == 5 && hint.starts_with("sep=") => (rest, 2),
        _ => (text, 1),
    };
    let widths =
        |&delimiter: &u8| records(text, delimiter).take(2).map(|record| record.len()).collect::<Vec<_>>();
    let delimiter = DELIMITERS.into_iter().max_by_key(widths).unwrap_or(b',');
    let (mut lines, mut folded, mut rows) = (Lines::new(text, first_line), first_line - 1, Vec::new());
    let mut records = records(text, delimiter).peekable();
    let start_of = |record: &StringRecord| record.position().map_or(0, |position| position.byte() as usize);
    while let Some(record) = records.next() {
        let end = records.peek().map_or(text.len(), start_of);
        let typed = text[start_of(&record)..end].trim_start_matches('\n');
        let line = lines.at(end - typed.len());
        let mut row = Row {
            number: line - folded,
            line,
            cells: record.iter().map(|cell| cell.trim().into()).collect(),
        };
        // The reader forgives a stray quote, which then swallows the cells up to the next.
        let is_runaway = |cell: &str| {
            cell.contains(['\n', char::from(delimiter)])
                && !typed.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
        };
        if let Some(column) = record.iter().position(is_runaway) {
            let fix = "end the cell with a quote too, and double each quote inside it";
            return Err(row.problem(
                file,
                column,
                Fault::new("the quote that opens this cell is never closed", fix),
            ));
        }
        folded += record.as_slice().matches('\n').count();
        row.cells.truncate(row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        rows.extend((!row.cells.is_empty()).then_some(row));
    }
    Ok(rows)
}
