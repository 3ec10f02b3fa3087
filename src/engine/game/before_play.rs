//! A game as it stood before play began.

use super::{Entry, Game, Refusal, entry::Event};
use crate::engine::Side;

impl Game {
    /// The game up to `side`'s first order, roll or fight, or else to the end of the first turn. On a
    /// shared phone the second player may set his side up after the first has played.
    pub(crate) fn before_play(&self, side: Side) -> Result<Self, Refusal> {
        let begins_play = |position: &&usize| {
            self.log.tap(**position).is_some_and(|tap| {
                tap.events.iter().any(|event| matches!(event, Event::Cwb(event) if event.is_play_of(side, tap.at)))
            })
        };
        let end = self.log.standing.iter().find(begins_play).map_or(self.entries().len(), |position| *position);
        let entries = self.entries()[..end].iter().map(|entry| (Entry::to_record(entry), entry.clone()));
        Self::from_entries(self.id.clone(), self.setup.clone(), self.format(), entries).map_err(|(_, refusal)| refusal)
    }
}
