//! Checked values. Whatever a player types, a link holds or a file claims becomes one of these
//! types first, so the rules never meet a rating of 9.

mod bounded;
mod keyword;
mod text;

#[cfg(test)]
mod tests;

pub(crate) use bounded::bounded;
pub use bounded::{Bounded, Bounds};
pub(crate) use keyword::keywords;
pub use keyword::{Keyword, Vocabulary, Word};
pub use text::{Name, Note, OrderText};

use dec_from_char::DecimalExtended;
use std::borrow::Cow;

/// Why a value was not taken. The message says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadInput {
    #[error("{} must be a whole number from {} to {}.", .0.what, .0.min, .0.max)]
    OutOfBounds(Bounds),
    #[error("{} must be one of: {}.", .0.what, .0.keys())]
    Unknown(&'static Vocabulary),
    #[error("{what} can have at most {limit} characters; this has {length}.")]
    TooLong { what: &'static str, limit: usize, length: usize },
    #[error("Write a time as 9:00 or 16:30, on the hour or the half hour.")]
    NotATime,
    #[error("The last day turn must be later than the first.")]
    DuskBeforeDawn,
    #[error("The distance must be from 0 to 999 MP, in whole or half points, such as 20 or 20.5.")]
    NotADistance,
    #[error("Write a hex as A29.17 or 29.17: map letter, row, then the hex in the row.")]
    NotAHex,
    #[error("EF must be from 1 to 20, with at most one decimal, such as 6.7 or 6,7.")]
    NotAnEf,
    #[error("Write a cell as x/y, such as 19/33.")]
    NotACell,
    #[error("Write a number from 1 to 999, or a rising range such as 1-20.")]
    NotARange,
    #[error("A game's id has 1 to 40 letters, digits or hyphens.")]
    NotAnId,
    #[error("Write fire points as 6, 0.5 or 2.25: up to 999, with only halves, quarters, eighths or sixteenths.")]
    NotFirePoints,
    #[error("Write each fire level once, with its boxes, such as A3 B5 C10. A row has 1 to 99 boxes.")]
    NotALadder,
}

/// A number, cell or time as another script's keyboard types it, in ASCII digits and marks.
pub(crate) fn in_ascii(text: &str) -> Cow<'_, str> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let plain = |letter: char| match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - FULL_WIDTH_OFFSET),
        '٫' | '。' => Some('.'),
        _ => char::from_digit(letter.to_decimal_utf8()?.into(), 10),
    };
    if text.is_ascii() { text.into() } else { text.chars().map(|letter| plain(letter).unwrap_or(letter)).collect() }
}

/// Reads unsigned digits, and nothing else, as a number.
pub(crate) fn digits(text: &str) -> Option<i32> {
    let text = text.trim();
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}
