//! A game as one side may see it.

use super::{
    Game, Seating, Setup,
    entry::{Event, Tap},
};
use crate::engine::{
    Name, Side,
    austerlitz::{Battle, Federation, FederationNumber},
    cwb::{self, Command, Step, Time},
};

/// All that a screen may show to one side. Nothing here gives away the other side's secret play.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) game: &'a Game,
    pub(super) side: Side,
}

impl<'a> View<'a> {
    pub fn side(self) -> Side {
        self.side
    }

    pub fn name(self) -> &'a Name {
        &self.game.state.name
    }

    pub fn setup(self) -> &'a Setup {
        &self.game.setup
    }

    pub fn cwb(self) -> Option<cwb::View<'a>> {
        Some(self.game.state.cwb.as_ref()?.view(self.side))
    }

    pub fn battle(self) -> Option<&'a Battle> {
        self.game.state.battle.as_ref()
    }

    /// In a game of both systems, this side's army HQ and the federation that it is drawn with.
    pub fn hq_on_field(self) -> Option<(&'a Command, &'a Federation)> {
        self.game.state.hq_on_field(self.side)
    }

    /// Whether moving this federation may be the HQ's move, so that the player must be asked.
    pub fn carries_hq(self, side: Side, number: FederationNumber) -> bool {
        let is_tracked = self.cwb().is_some_and(|cwb| cwb.options().hq_rule.tracks_hq());
        is_tracked && side == self.side && self.hq_on_field().is_some_and(|(_, with)| with.number == number)
    }

    /// The armies whose HQ may have settled, unseen, in the turns that the clock has just jumped over.
    pub fn missed_settling(self) -> Vec<&'a Command> {
        let latest = self.history().find(|line| !line.is_undone() && (line.begins_turn() || line.concerns_hq()));
        let has_jumped = latest.is_some_and(|line| line.begins_turn() && line.is_correction());
        let Some(cwb) = self.cwb().filter(|cwb| has_jumped && cwb.step() < Some(Step::Movement)) else {
            return Vec::new();
        };
        cwb.armies().filter(|army| cwb.may_settle(army).is_ok()).collect()
    }

    /// The taps that this side knows of, latest first, undone ones included.
    pub fn history(self) -> impl Iterator<Item = Line<'a>> {
        (0..self.game.log.entries.len()).rev().filter_map(move |position| self.line(position))
    }

    /// What Undo would take back.
    pub fn undo(self) -> Option<Line<'a>> {
        self.within_reach(self.game.log.next_undo()?)
    }

    /// What Redo would restore.
    pub fn redo(self) -> Option<Line<'a>> {
        self.within_reach(self.game.log.next_redo()?)
    }

    fn within_reach(self, position: usize) -> Option<Line<'a>> {
        self.game.require_holder(self.side).ok()?;
        // A solo player may take back what he did for the other side.
        let side = if self.setup().seating == Seating::Solo { self.game.log.tap(position)?.by } else { self.side };
        Self { side, ..self }.line(position).or(self.line(position))
    }

    fn line(self, position: usize) -> Option<Line<'a>> {
        let line = Line { view: self, tap: self.game.log.tap(position)?, position };
        line.events().next().map(|_| line)
    }
}

/// One tap in the history.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    view: View<'a>,
    tap: &'a Tap,
    position: usize,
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

    /// What was done, then each thing that followed from it.
    pub fn sentences(self) -> impl Iterator<Item = String> + 'a {
        let is_incidental = |event: &Event| matches!(event, Event::Cwb(event) if event.is_incidental());
        let all_incidental = self.events().all(is_incidental);
        let told = self.events().filter(move |event| all_incidental || !is_incidental(event));
        told.filter_map(move |event| match event {
            Event::Cwb(event) => Some(self.view.cwb()?.narrate(event, self.before_undone())),
            Event::Austerlitz(event) => Some(self.view.battle()?.narrate(event)),
            Event::Renamed(name) => Some(format!("Game named {name}")),
        })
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

    /// Whether it is one of the CWB rolls.
    pub fn is_roll(self) -> bool {
        self.any_cwb(cwb::Event::is_roll)
    }

    /// For an undone tap, this side's CWB events before it, latest first.
    fn before_undone(self) -> impl Iterator<Item = &'a cwb::Event> {
        let earlier = (0..if self.is_undone() { self.position } else { 0 })
            .rev()
            .filter_map(move |position| self.view.line(position));
        earlier
            .flat_map(Self::events)
            .filter_map(|event| if let Event::Cwb(event) = event { Some(event) } else { None })
    }

    fn any_cwb(self, test: impl Fn(&cwb::Event) -> bool) -> bool {
        self.events().any(|event| matches!(event, Event::Cwb(event) if test(event)))
    }

    fn events(self) -> impl Iterator<Item = &'a Event> {
        self.tap.events.iter().filter(move |event| event.is_visible_to(self.view.side))
    }
}
