//! Games that begin with their forces in place.

use super::{Action, Game, GameId, Refusal, Setup};
use crate::engine::Dice;

impl Game {
    /// A game whose first `actions` are out of undo's reach.
    ///
    /// # Errors
    /// The first refusal of the set-up or of an action.
    pub fn prepared(id: GameId, setup: Setup, actions: &[Action]) -> Result<Self, Refusal> {
        let side = setup.side;
        let mut game = Self::new(id, setup)?;
        // Nothing in a set-up is rolled for.
        let mut dice = Dice::seeded(0);
        for action in actions.iter().chain([&Action::TakePhone]) {
            match game.play(side, action, &mut dice) {
                Ok(()) | Err(Refusal::NoChange) => {}
                Err(refusal) => return Err(refusal),
            }
        }
        Ok(game)
    }
}
