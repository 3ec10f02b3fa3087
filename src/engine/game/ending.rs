//! The last turn and the victory sheet, which depend on who uses the phone.

use super::View;
use crate::engine::cwb::{
    Access,
    victory::{Opponent, Score},
};

impl View<'_> {
    /// Whether ending the player turn under way would pass the scenario's last turn.
    pub fn is_last_player_turn(self) -> bool {
        self.cwb().is_some_and(|cwb| cwb.is_ended_by(cwb.following_turn().0))
    }

    /// The victory sheet. Behind a curtain, the other side's figures are secret until the game is over.
    pub fn score(self) -> Score {
        let other = self.side.other();
        let opponent = match (self.access(other), self.game.view(other).cwb()) {
            (Access::Open, Some(half)) => Opponent::Here(half),
            (Access::Absent, _) => Opponent::Away(self.testimony().map_or(&[], |his| &his.figures)),
            _ => Opponent::Secret,
        };
        self.cwb().map(|own| Score::of(own, opponent)).unwrap_or_default()
    }
}
