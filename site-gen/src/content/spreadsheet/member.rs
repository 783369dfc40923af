//! One page, from the rows that have its title.

use super::Sheet;
use super::columns::{Column, plain};
use crate::content::address::part;
use crate::content::subject::web_address;
use crate::content::visibility::may_hide;
use crate::content::{Fact, Page, ProfileValue, Subject};
use crate::problem::{Fault, Problem, nearest, shorten};
use crate::route::{ESCAPED_IN_PATHS, folder_of};
use crate::settings::{Address, FieldKind, ProfileField};
use crate::source::sheet::Row;
use crate::source::{COMMAS, as_flag};
use percent_encoding::utf8_percent_encode;
use unicode_normalization::UnicodeNormalization;

/// A private column that can hold pages back.
pub(super) enum Hiding {
    /// Such as `draft`: any mark in it does.
    Marked(usize),
    /// Such as `published`: the lack of one does.
    Unmarked(usize),
    /// Such as `status`: certain words do.
    Worded(usize),
}

/// A yes or a no, as people and spreadsheets write them.
fn tick(text: &str) -> Option<bool> {
    let is_among = |words: &[&str]| words.contains(&text.to_lowercase().as_str());
    as_flag(text)
        .or(is_among(&["y", "x", "1", "✓", "✔"]).then_some(true))
        .or(is_among(&["n", "0"]).then_some(false))
}

impl Sheet<'_> {
    pub(super) fn hiding_columns(&self) -> Vec<Hiding> {
        let private = self.columns.0.iter().enumerate().filter(|(_, column)| column.is_none());
        let kind = |(at, _)| match plain(self.heading.cell(at)) {
            name if may_hide(&name, "true") => Some(Hiding::Marked(at)),
            // `published` may as well be the year of a source.
            name if may_hide(&name, "false") => {
                self.rows.iter().any(|row| tick(row.cell(at)).is_some()).then_some(Hiding::Unmarked(at))
            }
            name => may_hide(&name, "draft").then_some(Hiding::Worded(at)),
        };
        private.filter_map(kind).collect()
    }

    fn hides(&self, column: &Hiding, rows: &[&Row]) -> bool {
        let cells = |at: usize| rows.iter().map(move |row| row.cell(at)).filter(|cell| !cell.is_empty());
        match *column {
            Hiding::Marked(at) => cells(at).any(|cell| tick(cell) != Some(false)),
            Hiding::Unmarked(at) => {
                cells(at).next().is_none() || cells(at).any(|cell| tick(cell) != Some(true))
            }
            Hiding::Worded(at) => cells(at).any(|cell| may_hide(&plain(self.heading.cell(at)), cell)),
        }
    }

    pub(super) fn page(&self, name: &str, rows: &[&Row], hiding: &[Hiding]) -> (Page, Vec<Problem>) {
        let mut member = Member { sheet: self, rows, problems: Vec::new() };
        let text = |text: &str| Ok(text.to_owned());
        let fields = self.collection.fields.iter().enumerate();
        let profile =
            fields.map(|(at, field)| member.agreed(Column::Field(at), |text| profile_value(field, text)));
        let subject = Subject {
            profile: profile.map(|value| value.unwrap_or(ProfileValue::Texts(Vec::new()))).collect(),
            facts: rows.iter().filter_map(|row| member.fact(row)).collect(),
            ..Subject::default()
        };
        let mut page = Page {
            title: member.cell(rows[0], Column::Title, text).unwrap_or_default(),
            description: subject.facts.first().map_or_default(|fact| fact.text.clone()),
            picture: member.agreed(Column::Picture, |name| self.picture(name)),
            picture_alt: member.agreed(Column::PictureAlt, text).unwrap_or_default(),
            picture_credit: member.agreed(Column::PictureCredit, text).unwrap_or_default(),
            subject: Some(subject.into()),
            ..Page::named(name.into(), self.settings)
        };
        if let Some(original) =
            member.agreed(Column::Original, text).filter(|_| !self.settings.languages.is_main())
        {
            page.name = format!("{}{}.md", self.folder, part(&original)).into();
        }
        page.visibility.own.draft = hiding.iter().any(|column| self.hides(column, rows)).then_some(true);
        (page, member.problems)
    }

    /// The file whose path ends in `typed`, in any letter case. One in the collection's folder comes first.
    fn picture(&self, typed: &str) -> Result<Address, Fault> {
        let path =
            format!("/{}", typed.replace('\\', "/").trim_start_matches(['.', '/']).nfc().collect::<String>())
                .to_lowercase();
        let name = &path[folder_of(&path).len()..];
        let files = self
            .files
            .get(name)
            .into_iter()
            .flatten()
            .filter(|file| format!("/{}", file.name.to_lowercase()).ends_with(&path));
        let target = match files.min_by_key(|file| {
            (!file.name.starts_with(&self.folder), file.name.contains("/_"), file.name.len())
        }) {
            _ if typed.starts_with("https://") => typed.to_owned(),
            Some(file) => {
                utf8_percent_encode(&file.name[file.name.find('/').unwrap_or(0)..], ESCAPED_IN_PATHS)
                    .to_string()
            }
            None => {
                let fix = match nearest(name, self.files.keys().map(String::as_str)) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => format!("put it in {}, and write its whole name, like frog.jpg", self.folder),
                };
                return Err(Fault::new(format!("there is no picture `{typed}` in content/ or static/"), fix));
            }
        };
        Ok(Address { target, line: 1 })
    }
}

fn profile_value(field: &ProfileField, text: &str) -> Result<ProfileValue, Fault> {
    let says =
        |word: &Option<String>| word.as_ref().is_some_and(|word| word.to_lowercase() == text.to_lowercase());
    Ok(match field.kind {
        FieldKind::Text => ProfileValue::Texts(vec![text.into()]),
        FieldKind::List => {
            let items = text.split(|c| COMMAS.contains(&c) || c == ';' || c == '\n').map(str::trim);
            ProfileValue::Texts(items.filter(|item| !item.is_empty()).map(String::from).collect())
        }
        FieldKind::Flag if says(&field.yes) || says(&field.no) => ProfileValue::Flag(says(&field.yes)),
        FieldKind::Flag => ProfileValue::Flag(tick(text).ok_or_else(|| {
            Fault::new(
                format!("`{text}` is neither yes nor no, as `{}` must be", field.key),
                "write yes or no, or nothing if it isn't known",
            )
        })?),
    })
}

struct Member<'a> {
    sheet: &'a Sheet<'a>,
    rows: &'a [&'a Row],
    problems: Vec<Problem>,
}

impl Member<'_> {
    fn reject(&mut self, row: &Row, column: Column, fault: Fault) {
        let Sheet { file, columns, .. } = self.sheet;
        let place = columns.place(column).or(columns.place(Column::Fact)).unwrap_or_default();
        self.problems.push(row.problem(file, place, fault));
    }

    fn typed<'r>(&self, row: &'r Row, column: Column) -> &'r str {
        self.sheet.columns.place(column).map_or("", |at| row.cell(at))
    }

    /// Nothing, if the cell is empty or wrong.
    fn cell<T>(&mut self, row: &Row, column: Column, read: impl Fn(&str) -> Result<T, Fault>) -> Option<T> {
        let at = self.sheet.columns.place(column).filter(|&at| !row.cell(at).is_empty())?;
        row.checked(at).and_then(read).map_err(|fault| self.reject(row, column, fault)).ok()
    }

    /// What a page has one of. Its other rows may repeat it, or leave it empty.
    fn agreed<T>(&mut self, column: Column, read: impl Fn(&str) -> Result<T, Fault>) -> Option<T> {
        let filled: Vec<_> = self.rows.iter().filter(|row| !self.typed(row, column).is_empty()).collect();
        let (first, text) = filled.first().map(|row| (row, self.typed(row, column)))?;
        if let Some(other) =
            filled.iter().find(|row| self.typed(row, column).to_lowercase() != text.to_lowercase())
        {
            let cause = format!(
                "this differs from `{}` in row {}, which has the same title",
                shorten(text, 40),
                first.number
            );
            self.reject(other, column, Fault::new(cause, "make them the same, or leave one empty"));
        }
        self.cell(first, column, read)
    }

    fn fact(&mut self, row: &Row) -> Option<Fact> {
        let mut text = |column| self.cell(row, column, |text| Ok(text.to_owned())).unwrap_or_default();
        let [text, source_title, source_publisher] =
            [Column::Fact, Column::SourceTitle, Column::SourcePublisher].map(&mut text);
        let source_url = self.cell(row, Column::SourceUrl, web_address).unwrap_or_default();
        if !text.is_empty() && self.typed(row, Column::SourceTitle).is_empty() {
            let fix = "give the title of a page or a book under `source title`";
            self.reject(row, Column::SourceTitle, Fault::new("this fact has no source", fix));
        }
        (!text.is_empty()).then_some(Fact { text, source_title, source_publisher, source_url })
    }
}
