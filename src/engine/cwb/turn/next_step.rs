//! How a side's turn goes on.

use crate::engine::{
    Side,
    cwb::{Command, Step, Time, View},
};

/// What comes once the rolls that are [owed](View::owed) have been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep<'a> {
    /// It is the opponent's turn.
    Wait,
    /// The Movement Phase holds a settling roll, so it cannot be passed over.
    StartMovement,
    /// This army's HQ may roll to settle, or ride on.
    Settle(&'a Command),
    EndTurn,
}

impl<'a> View<'a> {
    pub fn next_step(self) -> NextStep<'a> {
        match (self.step(), self.armies().find(|army| self.may_settle(army).is_ok())) {
            (None, _) => NextStep::Wait,
            (Some(_), None) => NextStep::EndTurn,
            (Some(Step::Movement), Some(army)) => NextStep::Settle(army),
            (Some(_), Some(_)) => NextStep::StartMovement,
        }
    }

    /// The time of this side's next Command Phase.
    pub fn next_own_turn(self) -> Time {
        let is_yet_to_play = self.step().is_none() && self.table.opener != self.side;
        self.daylight().after(self.now(), i32::from(!is_yet_to_play))
    }

    /// The player turn that ending this one begins on this phone.
    pub(crate) fn following_turn(self) -> (Time, Side) {
        let active = self.active_side();
        let (next, same_game_turn) = match active == self.table.opener {
            has_opened if !self.table.company.seats_both() => (self.side, has_opened && active != self.side),
            true => (active.other(), true),
            false => (self.first_player(), false),
        };
        (self.daylight().after(self.now(), i32::from(!same_game_turn)), next)
    }

    /// Whether going on to `turn` passes the scenario's last.
    pub(crate) fn is_ended_by(self, turn: Time) -> bool {
        self.briefing().last_turn.is_some_and(|last| self.now() <= last && last < turn)
    }
}
