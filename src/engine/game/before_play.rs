//! A game as it stood before play began.

use super::{Entry, Game, Refusal, View, entry::Event};
use crate::engine::Side;

impl Game {
    /// The game up to `side`'s first order, roll or fight, or else to the end of the first turn. On a
    /// shared phone the second player may set his side up after the first has played.
    pub(crate) fn before_play(&self, side: Side) -> Result<Self, Refusal> {
        let end = self.first_act(side).unwrap_or(self.entries().len());
        let entries = self.entries()[..end].iter().map(|entry| (Entry::to_record(entry), entry.clone()));
        Self::from_entries(self.id.clone(), self.setup.clone(), self.format(), entries).map_err(|(_, refusal)| refusal)
    }

    fn first_act(&self, side: Side) -> Option<usize> {
        self.log.standing.iter().copied().find(|position| {
            self.log.tap(*position).is_some_and(|tap| {
                tap.events.iter().any(|event| matches!(event, Event::Cwb(event) if event.is_play_of(side, tap.at)))
            })
        })
    }
}

impl View<'_> {
    /// Whether this side has yet to write an order, roll, move or end a turn.
    pub fn is_before_play(self) -> bool {
        self.game.first_act(self.side).is_none()
    }
}
