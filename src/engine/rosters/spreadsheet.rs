//! Keeps text as text on its way through a spreadsheet.

use csv::{QuoteStyle, Terminator, WriterBuilder};

const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Whether `text` is a date as spreadsheets write one: `5-Jan`, `Jan-05`, `1/5/2026`, `2026-01-05`.
pub(super) fn looks_like_date(text: &str) -> bool {
    let date = text.strip_suffix(" 00:00:00").unwrap_or(text);
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &str| MONTHS.iter().any(|month| month.eq_ignore_ascii_case(part.trim()));
    let parts: Vec<_> = date.split(['-', '/', '.']).collect();
    let numbers = parts.iter().filter(|part| is_number(part)).count();
    let months = parts.iter().filter(|part| is_month(part)).count();
    match (parts.len(), numbers, months) {
        (2, 1, 1) | (3, 2, 1) => true,
        (3, 3, 0) => parts.iter().any(|part| part.len() == 4),
        _ => false,
    }
}

/// A spreadsheet would run it as a formula, or the reader would take it for a spreadsheet's work.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text.starts_with(['=', '+', '-', '@', '\t', '\r']) || looks_like_date(text)
}

/// A cell for a user's text, behind an apostrophe if it would not stay text otherwise.
pub(super) fn guarded(text: &str) -> String {
    format!("{}{text}", if needs_guard(text) { "'" } else { "" })
}

/// An ID such as `2-1-3` or `1/5`, which a spreadsheet would make into a date.
fn is_dotted_number(text: &str) -> bool {
    let mut parts = text.trim_start_matches('\'').split(['-', '/', '.']);
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    matches!(parts.clone().count(), 2 | 3) && parts.all(is_number)
}

/// As [`guarded`], for the ID of a counter.
pub(super) fn guarded_label(text: &str) -> String {
    if is_dotted_number(text) { format!("'{text}") } else { guarded(text) }
}

/// Undoes [`guarded_label`], once [`unguarded`] has had its turn.
pub(super) fn unguarded_label(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| is_dotted_number(text) && !needs_guard(text)).unwrap_or(cell)
}

/// Undoes [`guarded`].
pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}

/// One line of CSV. One that holds a separator which a spreadsheet might guess at is quoted throughout.
pub(super) fn line(cells: &[String]) -> String {
    let has_separator = cells.iter().any(|cell| cell.contains([';', '\t']));
    let quoting = if has_separator { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
    let mut line = Vec::new();
    let written = WriterBuilder::new()
        .quote_style(quoting)
        .terminator(Terminator::CRLF)
        .from_writer(&mut line)
        .write_record(cells);
    written.expect("writing to memory cannot fail");
    String::from_utf8_lossy(&line).into_owned()
}
