//! The two halves of a game, joined, as the fold of its taps.

use super::{
    Refusal, Setup, Testimony,
    entry::{Event, Tap},
};
use crate::engine::{
    Name, Side,
    austerlitz::{Battle, Federation},
    cwb::{self, Command, Time},
    play::Fold,
};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub name: Name,
    pub shows_fighting: bool,
    pub testimony: Option<Arc<Testimony>>,
    pub cwb: Option<cwb::State>,
    pub battle: Option<Battle>,
}

/// What a list of games may say of one. None of it is secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Headline<'a> {
    pub name: &'a Name,
    /// `None` in a game with no clock.
    pub turn: Option<Time>,
    pub is_over: bool,
}

impl State {
    pub fn new(setup: &Setup) -> Result<Self, Refusal> {
        let cwb = setup.rules.has_cwb().then(|| {
            cwb::State::new(setup.start, setup.first_to_act(), setup.first_player, setup.daylight, setup.company())
        });
        let battle = setup.rules.has_austerlitz().then(|| setup.first_battle());
        Ok(Self { name: setup.name.clone(), shows_fighting: true, testimony: None, cwb: cwb.transpose()?, battle })
    }

    pub fn apply(&mut self, tap: &Tap) -> Result<(), Refusal> {
        for event in &tap.events {
            match event {
                Event::Cwb(event) => self.cwb.as_mut().ok_or(Refusal::OtherRules)?.apply(event)?,
                Event::Austerlitz(event) => self.battle.as_mut().ok_or(Refusal::OtherRules)?.apply(event)?,
                Event::Renamed(name) => self.name = name.clone(),
                Event::OpponentHeard(testimony) => self.testimony = Some(Arc::new(Testimony::clone(testimony))),
                Event::FightingShown(is_shown) => self.shows_fighting = *is_shown,
            }
        }
        // After every such tap, since Undo can make any of them the last.
        let moves_orders = tap.events.iter().any(|event| matches!(event, Event::Cwb(event) if event.moves_an_order()));
        Ok(self.cwb.as_ref().filter(|_| moves_orders).map_or(Ok(()), cwb::State::check)?)
    }

    /// The one link between the systems: `side`'s first army, whose HQ is drawn with the living
    /// commander's federation.
    pub fn hq_on_field(&self, side: Side) -> Option<(&Command, &Federation)> {
        let army = self.cwb.as_ref()?.view(side).hq_on_map()?;
        let (_, federation) = self.battle.as_ref()?.army(side).in_the_field().ok()?;
        federation.cell.map(|_| (army, federation))
    }

    pub fn headline(&self) -> Headline<'_> {
        let table = self.cwb.as_ref().map(|cwb| cwb.view(Side::A));
        Headline { name: &self.name, turn: table.map(cwb::View::now), is_over: table.is_some_and(cwb::View::is_over) }
    }
}
