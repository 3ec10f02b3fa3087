//! The fixed phrases that a report is recognised by.

use super::words::Words;
use crate::engine::input::digits;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    /// Followed by the game's number and the player's nation.
    Game,
    /// Followed by the battle's number.
    Title,
    /// A frame or the last page of a battle that has been fought.
    Result,
    OtherKindOfBattle,
    Map,
    Deployment,
    Points,
    /// Between a nation and the size of its fortress.
    Fortress,
    /// Between a commander and his ComC.
    Capability,
    Groups,
    Headings,
    PageBreak,
    /// Nothing of it is kept, but it ends the phrase before it.
    Other,
}

const PHRASES: &[(Mark, &[&str])] = &[
    (Mark::Game, &["AUSTERLITZ", "Game"]),
    (Mark::Title, &["Simulated", "battle", "No."]),
    (Mark::Result, &["Initial", "Deployment"]),
    (Mark::Result, &["Morale", "level"]),
    (Mark::Result, &["Winner", "of", "the", "battle"]),
    (Mark::OtherKindOfBattle, &["Mathematical", "battle"]),
    (Mark::Map, &["The", "Battle", "field"]),
    (Mark::Deployment, &["Deployment", "area"]),
    (Mark::Points, &["Strategic", "points"]),
    (Mark::Capability, &["Command", "Capability", "of"]),
    (Mark::Groups, &["Battalion", "Groups", "of"]),
    (Mark::Headings, &["Fe", "Type"]),
    (Mark::Other, &["Month"]),
    (Mark::Other, &["Opponents"]),
    (Mark::Other, &["Battlefield", "coordinates"]),
    (Mark::Other, &["Main", "terrain"]),
];
/// No name or list of the printout comes near it.
const LONGEST_PHRASE: usize = 40;

impl<'a> Words<'a> {
    pub(super) fn take_mark(&mut self) -> Option<Mark> {
        // Most of a report is figures.
        if !self.peek()?.text.starts_with(char::is_alphabetic) {
            return None;
        }
        let phrase = PHRASES.iter().find_map(|(mark, phrase)| self.take_phrase(phrase).map(|()| *mark));
        phrase.or_else(|| self.attempt(Self::page_break)).or_else(|| self.attempt(Self::fortress))
    }

    /// The words that follow on `line`, up to the next mark.
    pub(super) fn take_rest(&mut self, line: usize) -> Vec<&'a str> {
        let next = || {
            let is_at_mark = { *self }.take_mark().is_some();
            self.take_if(|word| word.line == line && !is_at_mark).map(|word| word.text)
        };
        std::iter::from_fn(next).take(LONGEST_PHRASE).collect()
    }

    /// `Page B 5`, `Page 4`, or the `Page 9---` of a PDF.
    fn page_break(&mut self) -> Option<Mark> {
        self.take_phrase(&["Page"])?;
        self.take_if(|word| word.text.len() == 1 && digits(word.text).is_none());
        digits(self.take()?.text.trim_end_matches('-')).map(|_| Mark::PageBreak)
    }

    /// The `has a` of `has a medium fortress`.
    fn fortress(&mut self) -> Option<Mark> {
        self.take_phrase(&["has", "a"])?;
        self.0.get(1)?.text.starts_with("fortress").then_some(Mark::Fortress)
    }
}
