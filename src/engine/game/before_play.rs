//! A game as it stood before play began.

use super::{Entry, Game, Refusal, View, entry::Event};
use crate::engine::{
    Side,
    cwb::{self, victory::Briefing},
};

impl Game {
    /// The game up to `side`'s first order, roll, fight or loss, or else to the end of the first turn.
    /// On a shared phone the second player may set his side up after the first has played.
    pub(crate) fn before_play(&self, side: Side) -> Result<Self, Refusal> {
        let end = self.first_act(side).into_iter().chain(self.first_toll(side)).min().unwrap_or(self.entries().len());
        let entries = self.entries()[..end].iter().map(|entry| (Entry::to_record(entry), entry.clone()));
        Self::from_entries(self.id.clone(), self.setup.clone(), self.format(), entries).map_err(|(_, refusal)| refusal)
    }

    /// A box that is marked by hand is a starting loss, unless the sheets came ready from a scenario,
    /// or were there when the other side began to play.
    fn first_toll(&self, side: Side) -> Option<usize> {
        let any = |position: &usize, test: &dyn Fn(&cwb::Event) -> bool| {
            let mut events = self.log.tap(*position).into_iter().flat_map(|tap| &tap.events);
            events.any(|event| matches!(event, Event::Cwb(event) if test(event)))
        };
        let taps = || self.log.standing.iter().copied();
        let manned = taps().find(|position| any(position, &|event| event.adds_brigade_of(side)))?;
        let is_scenario = self.view(side).cwb().is_some_and(|cwb| *cwb.briefing() != Briefing::default());
        // A scenario sets a side up as that side, and then hands the phone on.
        let handovers =
            (manned..).zip(&self.entries()[manned..]).filter(|(_, entry)| matches!(entry, Entry::HeldBy(_)));
        let set_up =
            handovers.skip_while(|(_, entry)| **entry != Entry::HeldBy(side)).nth(1).map(|(position, _)| position);
        let begun = set_up.filter(|_| is_scenario).or(self.first_act(side.other()).filter(|act| *act > manned))?;
        taps().find(|position| *position > begun && any(position, &|event| event.is_toll_of(side)))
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
