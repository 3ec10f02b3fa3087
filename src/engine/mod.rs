//! The rules, with no browser, clock or I/O.
//!
//! [`cwb`] and [`austerlitz`] do not know each other; [`game`] joins them. [`rosters`], [`save`]
//! and [`scenarios`] bring games in and out, and [`game`] knows none of them. [`imports`] tells
//! one kind of file from another.

pub mod austerlitz;
pub mod cwb;
pub mod game;
pub mod imports;
pub mod rosters;
pub mod save;
pub mod scenarios;

mod changes;
mod decode;
mod dice;
mod input;
mod limits;
mod play;
mod rule;
mod side;
mod working;

#[cfg(test)]
mod testing;

pub use decode::NotText;
pub use dice::{Chance, Dice, Die, Percentile, Roll, TwoDice};
pub use input::{BadInput, Bounded, Bounds, Keyword, Name, Note, OrderText, Vocabulary, Word};
pub use rule::Rule;
pub use side::Side;
pub use working::{Figure, Source, Sum, Term};

/// `1 cell`, `3 cells`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// With a capital.
pub fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `federations 57–64, 66 and 75`, of rising numbers.
pub fn numbered(noun: &str, numbers: impl IntoIterator<Item = i32>) -> String {
    let numbers: Vec<_> = numbers.into_iter().collect();
    let in_words = |run: &[i32]| match run {
        [first, _, .., last] => vec![format!("{first}–{last}")],
        few => few.iter().map(i32::to_string).collect(),
    };
    let mut runs: Vec<_> = numbers.chunk_by(|one, next| one + 1 == *next).flat_map(in_words).collect();
    let last = runs.pop().unwrap_or_default();
    let before = if runs.is_empty() { String::new() } else { runs.join(", ") + " and " };
    format!("{noun}{} {before}{last}", if numbers.len() == 1 { "" } else { "s" })
}
