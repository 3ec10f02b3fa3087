//! What the commander's rules are waiting for.

use super::{Battle, Refusal};
use crate::engine::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// Some of the [checklist](Battle::checklist) is still owed.
    DeathChecks,
    RollGain,
    AddFederations,
    BreakTie,
    /// The army needs a commander, a post for him, or the word that he is absent.
    PostCommander,
}

impl Battle {
    pub fn next_step(&self, side: Side) -> Option<NextStep> {
        let army = self.army(side);
        match army.leader() {
            _ if self.checks_owed(side) > 0 => Some(NextStep::DeathChecks),
            _ if self.gain_is_owed(side) => Some(NextStep::RollGain),
            _ if army.federations.is_empty() => Some(NextStep::AddFederations),
            Err(Refusal::Tie) => Some(NextStep::BreakTie),
            Err(Refusal::NoCommander) | Ok(_) if army.post.is_none() => Some(NextStep::PostCommander),
            _ => None,
        }
    }
}
