//! The last turn and the victory sheet, which depend on who uses the phone.

use super::View;
use crate::engine::cwb::{self, victory::Score};

impl<'a> View<'a> {
    /// Whether ending the player turn under way would pass the scenario's last turn.
    pub fn is_last_player_turn(self) -> bool {
        self.cwb().is_some_and(|cwb| cwb.is_ended_by(cwb.following_turn(self.setup().company()).0))
    }

    /// The victory sheet. Behind a curtain, the other side's figures are secret until the game is over.
    pub fn score(self) -> Score {
        self.cwb().map(|own| Score::of(own, self.opponent(), self.setup().has_curtain())).unwrap_or_default()
    }

    /// The other side's half, if this phone holds it and the player may see it.
    pub(super) fn opponent(self) -> Option<cwb::View<'a>> {
        let other = self.game.view(self.side.other());
        let is_open = !self.setup().has_curtain() || self.cwb()?.is_over();
        other.cwb().filter(|_| is_open && self.setup().seats(other.side))
    }
}
