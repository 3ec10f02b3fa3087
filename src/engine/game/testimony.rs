//! With a phone each: what the opponent's file tells of his side. It is kept in the game that it
//! belongs to, and so in that game's backup.

use super::{Game, Refusal, View, chronicle::ToldTurn};
use crate::engine::{
    Name,
    cwb::{Time, sheets::Count, victory::StakeId},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Testimony {
    /// What he calls the game.
    #[serde(rename = "name")]
    pub name: Name,
    /// The turn that his game ended in.
    #[serde(rename = "turn")]
    pub turn: Time,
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
    /// If either game is not over, or that one is of another scenario, or is not his side alone.
    pub fn hear(self, opponent: &Game, taken: u64) -> Result<Testimony, Refusal> {
        let (own, other) = (self.cwb().ok_or(Refusal::OtherRules)?, self.side.other());
        if !own.is_over() {
            return Err(Refusal::NotOver);
        }
        let his = opponent.view(other);
        let is_his_alone = opponent.setup.seats(other) && !opponent.setup.seats(self.side);
        let half = his.cwb().filter(|_| is_his_alone).ok_or(Refusal::LacksSide(other))?;
        if half.briefing() != own.briefing() {
            return Err(Refusal::OtherScenario(his.name().clone()));
        }
        if !half.is_over() {
            return Err(Refusal::OpponentPlaysOn);
        }
        let (name, turns) = (his.name().clone(), his.told_turns()?);
        Ok(Testimony { name, turn: half.now(), taken, figures: half.own_figures(), turns })
    }
}
