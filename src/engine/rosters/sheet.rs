//! Finds the separator and the header of a file, and gives its rows by column.

use super::{
    Fault, Problem,
    record::{Record, records},
    spreadsheet,
};
use crate::engine::{BadInput, Name, cwb::MAX_COMMANDS, input::in_ascii};
use std::str::FromStr;

const SEPARATORS: [u8; 4] = *b"\t;,|";
const MOST_ROWS_ABOVE_HEADER: usize = 50;
// Keeps a large file of some other kind from freezing the page.
const MOST_BYTES_ABOVE_HEADER: usize = 1_000_000;

/// A column's name, then the other headings that people give it, all without case or punctuation.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Column {
    pub name: &'static str,
    pub aliases: &'static str,
    pub required: bool,
}

/// Whether `cell`, without case, spaces and punctuation, is one of the space-separated `words`.
pub(super) fn is_one_of(cell: &str, words: &str) -> bool {
    if cell.len() >= 100 {
        return false;
    }
    let cell = in_ascii(cell);
    let bare = cell.bytes().filter(|byte| byte.is_ascii_alphanumeric() || *byte == b'#');
    words.split(' ').any(|word| bare.clone().map(|byte| byte.to_ascii_lowercase()).eq(word.bytes()))
}

pub(super) struct Sheet {
    pub columns: &'static [Column],
    /// For each of the header's cells, the column that it names.
    header: Vec<Option<&'static str>>,
    records: Vec<Record>,
    /// The headings of the other columns that hold something.
    pub passed_over: Vec<String>,
    /// The titles above the header, and the headers that come again.
    set_aside: Vec<Record>,
}

/// The row that names most of one kind's columns.
struct Header {
    separator: u8,
    /// How many records stand before it.
    above: usize,
    row: usize,
    columns: &'static [Column],
    header: Vec<Option<&'static str>>,
}

impl Header {
    fn find(text: &str, kinds: [&'static [Column]; 3]) -> Option<Self> {
        let top = &text.as_bytes()[..text.len().min(MOST_BYTES_ABOVE_HEADER)];
        let mut best = (1, None);
        for separator in SEPARATORS {
            for (above, record) in records(top, separator, MOST_ROWS_ABOVE_HEADER).iter().enumerate() {
                for columns in kinds {
                    let header = headings(record, columns);
                    let found = columns.iter().filter(|column| header.contains(&Some(column.name))).count();
                    if found > best.0 {
                        best = (found, Some(Self { separator, above, row: record.row, columns, header }));
                    }
                }
            }
        }
        best.1
    }
}

impl Sheet {
    /// The kind of roster whose every required column `text` has a heading for.
    pub fn header_of(text: &str, kinds: [&'static [Column]; 3]) -> Option<&'static [Column]> {
        let Header { columns, header, .. } = Header::find(text, kinds)?;
        columns.iter().all(|column| !column.required || header.contains(&Some(column.name))).then_some(columns)
    }

    /// Reads `text` as the kind of roster whose columns its header has most of.
    pub fn read(text: &str, kinds: [&'static [Column]; 3]) -> Result<Self, Problem> {
        let Header { separator, above, row: header_row, columns, header } =
            Header::find(text, kinds).ok_or(Fault::NoHeader)?;
        for column in columns {
            match header.iter().filter(|heading| **heading == Some(column.name)).count() {
                0 if column.required => return Err(Fault::MissingColumn.at(header_row, column.name)),
                0 | 1 => {}
                _ => return Err(Fault::RepeatedColumn.at(header_row, column.name)),
            }
        }

        let most = above + 3 * MAX_COMMANDS;
        let mut records = records(text.as_bytes(), separator, most);
        if records.len() == most {
            return Err(Fault::TooManyRows.into());
        }
        let mut set_aside: Vec<_> = records.drain(..=above).collect();
        let titles = set_aside.pop().map(|record| record.cells).unwrap_or_default();
        let is_of_a_table = |record: &&Record| {
            let names_columns = |columns| headings(record, columns).iter().flatten().count() > 1;
            2 * record.filled() > header.iter().flatten().count().max(2) && record.cells.len() >= header.len()
                || kinds.into_iter().any(names_columns)
        };
        if let Some(record) = set_aside.iter().find(is_of_a_table) {
            return Err(Fault::AboveHeader(header_row).in_row(record.row));
        }
        // A header comes again where two files were joined, or a page of a print-out began.
        set_aside.extend(records.extract_if(.., |record| headings(record, columns) == header));
        for record in &records {
            if record.has_ditto {
                return Err(Fault::Ditto.in_row(record.row));
            }
            if record.open_quote {
                return Err(Fault::OpenQuote.in_row(record.row));
            }
            if record.cells.iter().skip(header.len()).any(|cell| !cell.is_empty()) {
                return Err(Fault::ExtraCells.in_row(record.row));
            }
        }
        let is_filled =
            |place: usize| records.iter().any(|record| record.cells.get(place).is_some_and(|cell| !cell.is_empty()));
        let unread =
            titles.iter().zip(&header).enumerate().filter(|(place, (_, column))| column.is_none() && is_filled(*place));
        let title = |(place, (title, _)): (usize, (&String, _))| match title.as_str() {
            "" => format!("column {}, which has no heading", place + 1),
            title => format!("“{}”", title.chars().take(40).collect::<String>()),
        };
        let sheet = Self { columns, passed_over: unread.map(title).collect(), header, records, set_aside };
        if sheet.rows().next().is_none() { Err(Fault::NoRows.in_row(header_row)) } else { Ok(sheet) }
    }

    /// Each row that holds something and is not read, but for the header, as a phrase.
    pub fn rows_passed_over(&self) -> Vec<String> {
        let read: Vec<_> = self.rows().map(|row| row.number).collect();
        let mut unread: Vec<_> =
            self.set_aside.iter().chain(&self.records).filter(|it| read.binary_search(&it.row).is_err()).collect();
        unread.sort_by_key(|record| record.row);
        let named = |record: &Record| {
            let first = record.cells.iter().find(|cell| !cell.is_empty()).into_iter().flat_map(|cell| cell.chars());
            format!("row {}, “{}”", record.row, first.take(40).collect::<String>())
        };
        unread.into_iter().map(named).collect()
    }

    pub fn absent_columns(&self) -> Vec<&'static str> {
        self.columns.iter().map(|column| column.name).filter(|name| !self.has(name)).collect()
    }

    pub fn has(&self, column: &str) -> bool {
        self.header.contains(&Some(column))
    }

    /// The rows that hold something in a known column.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let rows =
            self.records.iter().map(|record| Row { number: record.row, cells: &record.cells, header: &self.header });
        rows.filter(|row| self.columns.iter().any(|column| !row.text(column.name).is_empty()))
    }
}

/// A column's own name wins over an alias, and an earlier alias over a later one, so that an extra
/// column cannot pass for it.
fn headings(record: &Record, columns: &'static [Column]) -> Vec<Option<&'static str>> {
    let mut headings = vec![None; record.cells.len()];
    for column in columns {
        let own_name = column.name.replace('_', "");
        let mut names = std::iter::once(own_name.as_str()).chain(column.aliases.split_whitespace());
        let Some(name) = names.find(|name| record.cells.iter().any(|cell| is_one_of(cell, name))) else { continue };
        for (heading, cell) in headings.iter_mut().zip(&record.cells) {
            if is_one_of(cell, name) {
                *heading = Some(column.name);
            }
        }
    }
    headings
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub number: usize,
    cells: &'a [String],
    header: &'a [Option<&'static str>],
}

impl<'a> Row<'a> {
    /// Empty if the file lacks the column.
    pub fn text(self, column: &str) -> &'a str {
        self.header.iter().zip(self.cells).find(|(heading, _)| **heading == Some(column)).map_or("", |(_, cell)| cell)
    }

    /// Whether the cell holds more than a dash.
    pub fn is_filled(self, column: &str) -> bool {
        !matches!(self.text(column).trim_start_matches('\''), "" | "-" | "–" | "—")
    }

    /// A number or a keyword; `None` for a cell that is empty or only a dash.
    pub fn optional<T: FromStr<Err = BadInput>>(self, column: &'static str) -> Result<Option<T>, Problem> {
        let read = || self.text(column).trim_start_matches('\'').parse().map_err(|bad| self.bad(column, bad));
        self.is_filled(column).then(read).transpose()
    }

    /// An empty cell is a no.
    pub fn is_yes(self, column: &'static str) -> Result<bool, Problem> {
        match self.text(column) {
            cell if is_one_of(cell, "yes y x true 1") => Ok(true),
            cell if is_one_of(cell, "no n false 0") || !self.is_filled(column) => Ok(false),
            cell => Err(Fault::YesOrNo(cell.chars().take(40).collect()).at(self.number, column)),
        }
    }

    pub fn required<T: FromStr<Err = BadInput>>(self, column: &'static str) -> Result<T, Problem> {
        self.optional(column)?.ok_or_else(|| Fault::Empty.at(self.number, column))
    }

    /// The value whose space-separated spellings include the cell's, or else as [`Self::optional`].
    pub fn spelled<T: FromStr<Err = BadInput> + Copy>(
        self,
        column: &'static str,
        spellings: &[(T, &str)],
    ) -> Result<Option<T>, Problem> {
        match spellings.iter().find(|(_, words)| is_one_of(self.text(column), words)) {
            Some((value, _)) => Ok(Some(*value)),
            None => self.optional(column),
        }
    }

    pub fn name(self, column: &'static str) -> Result<Name, Problem> {
        match self.text(column) {
            text if spreadsheet::looks_like_date(text) => Err(Fault::Date(text.to_owned()).at(self.number, column)),
            text => spreadsheet::unguarded(text).parse().map_err(|bad| self.bad(column, bad)),
        }
    }

    pub fn bad(self, column: &'static str, bad: BadInput) -> Problem {
        let shown: String = self.text(column).chars().take(40).collect();
        if spreadsheet::looks_like_date(&shown) { Fault::Date(shown) } else { Fault::Bad(shown, bad) }
            .at(self.number, column)
    }
}
