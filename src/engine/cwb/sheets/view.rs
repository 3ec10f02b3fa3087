//! What a side's loss sheets call for in the rest of its game.

use super::{BrigadeId, Sheets};
use crate::engine::cwb::{Command, Refusal, View};

impl<'a> View<'a> {
    pub fn sheets(self) -> &'a Sheets {
        &self.staff.sheets
    }

    /// Whether the players have agreed to see each other's loss sheets.
    pub fn are_sheets_open(self) -> bool {
        self.table.are_sheets_open
    }

    /// Whether a fire has hit one of its leaders, and the player has yet to say which.
    pub fn owes_successor(self) -> bool {
        self.sheets().leaders_hit() > 0 && self.staff.serving().any(|command| !command.is_army())
    }

    /// Until then, any rating may be a fallen leader's.
    pub(crate) fn require_successors(self) -> Result<(), Refusal> {
        if self.owes_successor() { Err(Refusal::SuccessorOwed) } else { Ok(()) }
    }

    /// The command that a brigade stands under.
    pub fn command_over(self, brigade: BrigadeId) -> Option<&'a Command> {
        self.named(&self.sheets().brigade(brigade)?.division)
    }
}
