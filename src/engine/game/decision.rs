//! Hands an action to the half of the game that it belongs to, and gathers the events as one tap.

use super::{
    Action, HqMove, Refusal, Setup, Testimony,
    entry::{Event, Tap},
    state::State,
};
use crate::engine::{Dice, Side, austerlitz, cwb};
use std::sync::Arc;

pub(super) struct Decision<'a> {
    pub state: &'a mut State,
    pub setup: &'a Setup,
    dice: &'a mut Dice,
    events: Vec<Event>,
    out_of_sequence: bool,
}

impl<'a> Decision<'a> {
    /// A refusal may leave part of the action applied, so `state` must be a copy.
    pub fn new(state: &'a mut State, setup: &'a Setup, dice: &'a mut Dice) -> Self {
        Self { state, setup, dice, events: Vec::new(), out_of_sequence: false }
    }

    pub fn into_tap(mut self, side: Side, action: &Action) -> Result<Tap, Refusal> {
        let at = self.state.headline().turn;
        match action {
            Action::Cwb(action) => self.cwb(side, false, |play| play.run(action))?,
            Action::OutOfSequence(action) => self.cwb(side, true, |play| play.run(action))?,
            Action::Austerlitz(action) => self.austerlitz(action)?,
            Action::MoveHqBy(hq_move) => self.move_hq_by(side, hq_move)?,
            Action::ImportLeaders(roster) => self.import_leaders(side, roster)?,
            Action::ImportBrigades(roster) => self.import_brigades(side, roster)?,
            Action::Rename(name) if !name.is_empty() && *name != self.state.name => {
                self.state.name = name.clone();
                self.events.push(Event::Renamed(name.clone()));
            }
            Action::ShowFighting(is_shown) if *is_shown != self.state.shows_fighting => {
                self.state.shows_fighting = *is_shown;
                self.events.push(Event::FightingShown(*is_shown));
            }
            Action::HearOpponent(testimony) if !self.setup.seats(side.other()) => {
                self.state.testimony = Some(Arc::new(Testimony::clone(testimony)));
                self.events.push(Event::OpponentHeard(testimony.clone()));
            }
            Action::HearOpponent(_)
            | Action::Rename(_)
            | Action::ShowFighting(_)
            | Action::Undo
            | Action::Redo
            | Action::TakePhone => {}
        }
        if self.events.is_empty() {
            return Err(Refusal::NoChange);
        }
        Ok(Tap { by: side, at, out_of_sequence: self.out_of_sequence, events: self.events })
    }

    pub fn cwb(
        &mut self,
        side: Side,
        anyway: bool,
        act: impl FnOnce(&mut cwb::Play) -> Result<(), cwb::Refusal>,
    ) -> Result<(), Refusal> {
        let actor = cwb::Actor { side, anyway, out_of_sequence: false };
        let mut play = cwb::Play::new(self.state.cwb.as_mut().ok_or(Refusal::OtherRules)?, actor, self.dice);
        act(&mut play)?;
        self.out_of_sequence |= play.actor.out_of_sequence;
        self.events.extend(play.into_events().into_iter().map(Event::Cwb));
        Ok(())
    }

    fn austerlitz(&mut self, action: &austerlitz::Action) -> Result<(), Refusal> {
        let mut play = austerlitz::Play::new(self.state.battle.as_mut().ok_or(Refusal::OtherRules)?, (), self.dice);
        play.run(action)?;
        self.events.extend(play.into_events().into_iter().map(Event::Austerlitz));
        Ok(())
    }

    fn move_hq_by(
        &mut self,
        actor: Side,
        HqMove { side, action, out_of_sequence, .. }: &HqMove,
    ) -> Result<(), Refusal> {
        self.austerlitz(&austerlitz::Action::Army(*side, action.clone()))?;
        let cwb = self.state.cwb.as_ref().ok_or(Refusal::OtherRules)?.view(*side);
        let Some(army) = cwb.hq_on_map().map(|army| army.id) else { return Ok(()) };
        // The other side's turn sequence is secret, and a refusal would tell of it.
        let is_own_move = cwb.step().is_some() && (actor == *side || !self.setup.has_curtain());
        let action = if is_own_move {
            cwb::Action::MoveHq { army, hex: None }
        } else {
            cwb::Action::DisplaceHq { army, hex: None }
        };
        self.cwb(*side, *out_of_sequence, |play| play.run(&action))
    }
}
