//! One tap of the history, in words.

use super::{
    View,
    entry::{Event, Tap},
};
use crate::engine::{
    Side,
    cwb::{
        self, Past, Time,
        combat::{Call, Report},
    },
};
use std::borrow::Cow;

/// One tap in the history.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub(super) view: View<'a>,
    pub(super) tap: &'a Tap,
    pub(super) position: usize,
}

impl<'a> Line<'a> {
    /// The turn that it began or was made in, if the game has a clock.
    pub fn at(self) -> Option<Time> {
        self.events()
            .find_map(|event| if let Event::Cwb(event) = event { event.turn_begun() } else { None })
            .or(self.tap.at)
    }

    /// Whether it ended a turn or set the clock.
    pub fn begins_turn(self) -> bool {
        self.any_cwb(|event| event.turn_begun().is_some())
    }

    /// Whether it was the tap that took one side's phone from the opponent's turn to its own.
    pub fn ends_their_turn(self) -> bool {
        self.any_cwb(cwb::Event::ends_their_turn)
    }

    /// What was done, then each thing that followed from it.
    pub fn sentences(self) -> impl Iterator<Item = String> + 'a {
        let is_incidental = |event: &Event| matches!(event, Event::Cwb(event) if event.is_incidental());
        let all_incidental = self.events().all(is_incidental);
        let is_told =
            move |event: &Event| event.is_visible_to(self.view.side) && (all_incidental || !is_incidental(event));
        let told = self.tap.events.iter().enumerate().filter(move |(_, event)| is_told(event));
        told.filter_map(move |(place, event)| self.narrate(place, event))
    }

    /// Undone taps stay in the history, so that undo cannot hide a second try at a roll.
    pub fn is_undone(self) -> bool {
        self.view.game.log.standing.binary_search(&self.position).is_err()
    }

    pub fn is_out_of_sequence(self) -> bool {
        self.tap.out_of_sequence && self.tap.by == self.view.side
    }

    pub fn is_correction(self) -> bool {
        self.any_cwb(cwb::Event::is_correction)
    }

    /// Whether it belongs in the log of the HQ's moves and settling rolls.
    pub fn concerns_hq(self) -> bool {
        self.any_cwb(cwb::Event::concerns_hq)
    }

    /// Its place in the game's log. A later tap has a higher one.
    pub fn position(self) -> usize {
        self.position
    }

    /// The report of the fire, close combat or check that it was.
    pub fn report(self) -> Option<Cow<'a, Report>> {
        self.events().find_map(|event| if let Event::Cwb(event) = event { event.report(self.view.side) } else { None })
    }

    /// What its firer said, if it is a fire that another phone resolves.
    pub fn call(self) -> Option<Call> {
        self.events().find_map(|event| if let Event::Cwb(event) = event { event.call() } else { None })
    }

    /// The order that it sent, and whose it was.
    pub fn order_sent(self) -> Option<(Side, &'a cwb::Draft)> {
        self.events().find_map(|event| if let Event::Cwb(event) = event { event.order_sent() } else { None })
    }

    /// Whether it is one of the CWB rolls.
    pub fn is_roll(self) -> bool {
        self.any_cwb(cwb::Event::is_roll)
    }

    pub(super) fn narrate(self, place: usize, event: &Event) -> Option<String> {
        let (setup, earlier) = (self.view.setup(), self.events_before(place));
        Some(match event {
            Event::Cwb(event) => {
                let of_cwb = |event: &'a Event| if let Event::Cwb(event) = event { Some(event) } else { None };
                let past = Past {
                    events: Box::new(move || Box::new(self.events_before(place).filter_map(of_cwb))),
                    first_turn: setup.start,
                    first_schedule: (setup.first_player, setup.daylight),
                    is_undone: self.is_undone(),
                };
                self.view.cwb()?.narrate(event, self.view.desk(), past)
            }
            Event::Austerlitz(event) => {
                let earlier =
                    earlier.filter_map(|event| if let Event::Austerlitz(event) = event { Some(event) } else { None });
                self.view.battle()?.narrate(event, || setup.first_battle().rosters_after(earlier))
            }
            Event::OpponentHeard(his) => format!("Your opponent's file is taken in, as of {}", his.turn),
            Event::FightingShown(true) => "Fire and Losses are shown".to_owned(),
            Event::FightingShown(false) => "Only the order log is kept".to_owned(),
            Event::Renamed(name) => {
                let mut names =
                    earlier.filter_map(|event| if let Event::Renamed(name) = event { Some(name) } else { None });
                format!("Game renamed from {} to {name}", names.next().unwrap_or(&setup.name))
            }
        })
    }

    /// What stood before this tap's event at `place` and this side may see, latest first.
    fn events_before(self, place: usize) -> impl Iterator<Item = &'a Event> {
        let earlier_taps = self.view.game.log.before(self.position).flat_map(|tap| tap.events.iter().rev());
        self.tap.events[..place]
            .iter()
            .rev()
            .chain(earlier_taps)
            .filter(move |event| event.is_visible_to(self.view.side))
    }

    fn any_cwb(self, test: impl Fn(&cwb::Event) -> bool) -> bool {
        self.events().any(|event| matches!(event, Event::Cwb(event) if test(event)))
    }

    pub(super) fn events(self) -> impl Iterator<Item = &'a Event> {
        self.tap.events.iter().filter(move |event| event.is_visible_to(self.view.side))
    }
}
