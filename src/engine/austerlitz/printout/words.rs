//! A report as a run of words. Copying from a PDF indents, joins and breaks lines, but keeps the words in order.

use crate::engine::input::digits;

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// From 1.
    pub line: usize,
}

/// Brackets and colons only separate. The arrows round a row of the map are words of their own.
pub(super) fn split(report: &str) -> Vec<Word<'_>> {
    let is_gap = |letter: char| letter.is_whitespace() || "():\u{200b}\u{feff}".contains(letter);
    let mut words = Vec::new();
    for (line, text) in (1..).zip(report.lines()) {
        for piece in text.split(is_gap).flat_map(|word| word.split_inclusive(['<', '>'])) {
            let (word, arrow) = piece.split_at(piece.trim_end_matches(['<', '>']).len());
            words.extend([word, arrow].into_iter().filter(|text| !text.is_empty()).map(|text| Word { text, line }));
        }
    }
    words
}

/// The words that are still to be read. A copy looks ahead.
#[derive(Clone, Copy)]
pub(super) struct Words<'a>(pub &'a [Word<'a>]);

impl<'a> Words<'a> {
    pub fn peek(self) -> Option<Word<'a>> {
        self.0.first().copied()
    }

    pub fn take(&mut self) -> Option<Word<'a>> {
        self.0.split_off_first().copied()
    }

    /// Moves on only if `read` finds what it looks for.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    pub fn take_if(&mut self, fits: impl FnOnce(Word) -> bool) -> Option<Word<'a>> {
        self.attempt(|words| words.take().filter(|word| fits(*word)))
    }

    /// Takes the words of `phrase`, in any case, if they come next.
    pub fn take_phrase(&mut self, phrase: &[&str]) -> Option<()> {
        let matches = |words: &mut Self, wanted: &str| words.take()?.text.eq_ignore_ascii_case(wanted).then_some(());
        self.attempt(|words| phrase.iter().try_for_each(|wanted| matches(words, wanted)))
    }

    pub fn take_number(&mut self) -> Option<i32> {
        self.attempt(|words| digits(words.take()?.text))
    }
}
