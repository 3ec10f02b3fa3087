//! With a phone each: what the opponent's file tells of his side. It is kept in the game that it
//! belongs to, and so in that game's backup.

use super::{Game, Refusal, View, chronicle::ToldTurn};
use crate::engine::{
    Name,
    cwb::{Access, Time, sheets::Count, victory::StakeId},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Testimony {
    /// What he calls the game.
    #[serde(rename = "name")]
    pub name: Name,
    /// The turn that his game had come to.
    #[serde(rename = "turn")]
    pub turn: Time,
    #[serde(rename = "over")]
    pub is_over: bool,
    /// When it was taken in, in milliseconds since 1970.
    #[serde(rename = "taken")]
    pub taken: u64,
    /// His own losses, and the ground as he has it.
    #[serde(rename = "figures")]
    pub(super) figures: Vec<(StakeId, Count)>,
    #[serde(rename = "turns")]
    pub(super) turns: Vec<ToldTurn>,
}

impl<'a> View<'a> {
    pub fn testimony(self) -> Option<&'a Testimony> {
        self.game.state.testimony.as_deref()
    }

    /// Reads the game that the opponent has exported, for [`Action::HearOpponent`](super::Action::HearOpponent).
    ///
    /// # Errors
    /// If this game is not over, or that one is of another scenario, lacks his side, or still keeps it secret.
    pub fn hear(self, opponent: &Game, taken: u64) -> Result<Testimony, Refusal> {
        let (own, other) = (self.cwb().ok_or(Refusal::OtherRules)?, self.side.other());
        if !own.is_over() {
            return Err(Refusal::NotOver);
        }
        let his = opponent.view(other);
        let half = his.cwb().filter(|_| opponent.setup.seats(other)).ok_or(Refusal::LacksSide(other))?;
        if opponent.view(self.side).access(other) != Access::Open && opponent.setup.seats(self.side) {
            return Err(Refusal::NotOver);
        }
        if half.briefing() != own.briefing() {
            return Err(Refusal::OtherScenario(his.name().clone()));
        }
        let (name, turns) = (his.name().clone(), his.told_turns()?);
        Ok(Testimony { name, turn: half.now(), is_over: half.is_over(), taken, figures: half.own_figures(), turns })
    }
}
