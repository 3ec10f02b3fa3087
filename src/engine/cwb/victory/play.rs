//! The victory sheet, and the end of the game.

use super::{Briefing, StakeId};
use crate::engine::{
    Bounded,
    cwb::{
        Access, Play, Refusal, Time,
        event::{StaffEvent, TableEvent},
        play::Played,
        sheets::Count,
    },
};

impl Play<'_> {
    pub(crate) fn brief(&mut self, briefing: &Briefing) -> Played {
        if self.view().briefing() == briefing {
            return Ok(());
        }
        self.announce(TableEvent::Briefed(Box::new(briefing.clone())))
    }

    pub(crate) fn set_figure(&mut self, id: &StakeId, figure: Count) -> Played {
        let view = self.view();
        let most = view.briefing().stake(id).ok_or(Refusal::NoSuchStake)?.most();
        let StakeId(scorer, measure, name) = id;
        let held_by_enemy = match id.owner() {
            Some(_) => 0,
            None => view.entered(&StakeId(scorer.other(), *measure, name.clone())).get(),
        };
        if figure.get() + held_by_enemy > most.get() && figure > view.entered(id) {
            return Err(Refusal::FigureTooHigh { name: name.clone(), most });
        }
        let (actor, owner) = (self.actor.side, id.owner().unwrap_or(self.actor.side));
        let (keeper, known) = match self.state().access(actor, owner) {
            Access::Absent => (actor, view.given(id)),
            Access::Secret | Access::Sheets => return Err(Refusal::OpponentsFigure),
            Access::Open => (owner, Some(self.state().view(owner).entered(id))),
        };
        match id.owner() {
            _ if known == Some(figure) => Ok(()),
            Some(_) => self.note_for(keeper, StaffEvent::FigureSet(id.clone(), figure)),
            None => self.announce(TableEvent::GroundHeld(id.clone(), figure)),
        }
    }

    pub(crate) fn end_game(&mut self) -> Played {
        if self.view().is_over() { Ok(()) } else { self.announce(TableEvent::GameEnded) }
    }

    /// The players may agree to play on.
    pub(crate) fn require_game_to_last(&mut self, until: Time) -> Played {
        match self.view() {
            view if view.is_over() => self.object(Refusal::GameOver),
            view if view.is_ended_by(until) => self.object(Refusal::LastTurn),
            _ => Ok(()),
        }
    }
}
