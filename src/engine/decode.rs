//! A file's bytes as text, in the encodings that editors and spreadsheets save.

use yore::code_pages::CP1252;

/// UTF-8, UTF-16 of either byte order, or else Windows-1252; without any byte-order mark.
pub(crate) fn text(bytes: &[u8]) -> String {
    let zeros_from = |first: usize| bytes.iter().take(200).skip(first).step_by(2).filter(|byte| **byte == 0).count();
    let is_mostly = |zeros: usize| zeros * 4 > bytes.len().min(200);
    let text = if bytes.starts_with(&[0xFF, 0xFE]) || is_mostly(zeros_from(1)) {
        utf16(bytes, u16::from_le_bytes)
    } else if bytes.starts_with(&[0xFE, 0xFF]) || is_mostly(zeros_from(0)) {
        utf16(bytes, u16::from_be_bytes)
    } else {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        str::from_utf8(bytes).map_or_else(|_| CP1252.decode(bytes).into_owned(), str::to_owned)
    };
    text.trim_start_matches('\u{feff}').to_owned()
}

fn utf16(bytes: &[u8], unit: impl Fn([u8; 2]) -> u16) -> String {
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}
