//! Initiative in the game's words.

use crate::engine::{
    Keyword,
    cwb::{CommandId, InitiativeResult, LooseCannon, event::TargetRoll, history::Teller},
};
use std::fmt;

impl fmt::Display for LooseCannon {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let held = if self.held_order { "an" } else { "no" };
        write!(
            out,
            "{} is a loose cannon, and held {held} accepted order. The {} player directs his move this turn",
            self.leader,
            self.side.other()
        )
    }
}

impl Teller<'_, '_> {
    pub fn initiative_roll(&self, check: &TargetRoll, result: InitiativeResult) -> String {
        self.target_roll("initiative", check, result.label(), "points")
    }

    pub fn try_kept(&self, id: CommandId) -> String {
        format!("{}: try for initiative kept", self.called(id))
    }

    pub fn try_dropped(&self, id: CommandId) -> String {
        format!("{}: try for initiative given up", self.called(id))
    }
}
