//! A file's bytes as text, in the encodings that editors and spreadsheets save. A library for this
//! would bring tables larger than the whole engine.

/// Windows-1252 differs from Latin-1 only in bytes 0x80 to 0x9F.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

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
        str::from_utf8(bytes).map_or_else(|_| bytes.iter().copied().map(windows_1252).collect(), str::to_owned)
    };
    text.trim_start_matches('\u{feff}').to_owned()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(byte: u8) -> char {
    byte.checked_sub(0x80).and_then(|offset| WINDOWS_1252.chars().nth(offset.into())).unwrap_or(byte.into())
}
