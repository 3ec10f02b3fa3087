//! The rows of a file, numbered as a spreadsheet shows them.

use csv::ReaderBuilder;

const MOST_CELLS_IN_A_ROW: usize = 1_000;
/// A last line that no text holds. Only a quotation that is never closed takes it in.
const END: &[u8] = b"\0";

pub(super) struct Record {
    pub row: usize,
    pub cells: Vec<String>,
    pub open_quote: bool,
    /// A ditto mark has opened a quotation, which has swallowed a separator.
    pub has_ditto: bool,
}

impl Record {
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// Up to `most` records that are not blank, their cells tidied.
pub(super) fn records(text: &[u8], separator: u8, most: usize) -> Vec<Record> {
    let text = [&without_spaces_before_quotes(text, separator), &b"\n"[..], END].concat();
    let mut reader = ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(&*text);
    let mut row = 0;
    let records = reader.byte_records().map_while(Result::ok).filter(|record| record.as_slice() != END).map(|record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        row += 1 + text[start..].iter().take_while(|byte| **byte == b'\n').count();
        Record {
            row,
            cells: record.iter().take(MOST_CELLS_IN_A_ROW).map(|cell| tidy(&String::from_utf8_lossy(cell))).collect(),
            open_quote: record.as_slice().ends_with(END),
            has_ditto: record.iter().any(|cell| is_opened_by_ditto(cell, separator)),
        }
    });
    records.filter(|record| record.filled() > 0).take(most).collect()
}

/// People type `a, "b, c"`, where CSV takes the quotation marks for text.
fn without_spaces_before_quotes(text: &[u8], separator: u8) -> Vec<u8> {
    let pieces = text.split(|byte| *byte == b'"').enumerate().map(|(quotes, piece)| {
        let bare = &piece[..piece.iter().rposition(|byte| *byte != b' ').map_or(0, |last| last + 1)];
        let opens_cell = bare.last().map_or(quotes == 0, |last| [separator, b'\n'].contains(last));
        if quotes % 2 == 0 && opens_cell { bare } else { piece }
    });
    pieces.collect::<Vec<_>>().join(&b'"')
}

fn is_opened_by_ditto(cell: &[u8], separator: u8) -> bool {
    let quoted = cell.strip_prefix(b" ").unwrap_or(cell);
    quoted.first().is_some_and(|first| [separator, b'\n'].contains(first))
        && (quoted.contains(&separator) && quoted.contains(&b'\n') || quoted == b"\t")
}

/// Single plain spaces, and none of the marks that copying leaves unseen.
fn tidy(cell: &str) -> String {
    let visible = cell.replace(['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}'], "");
    let cell = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    // How a spreadsheet is told to keep `19/33` from becoming a date.
    cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).map_or(cell.clone(), str::to_owned)
}
