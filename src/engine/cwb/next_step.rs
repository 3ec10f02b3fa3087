//! How a side's turn goes on.

use super::{Command, Step, View};

/// What comes once the rolls that are [owed](View::owed) have been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
}
