//! Games that begin with their forces in place.

use super::{Action, Game, GameId, Refusal, Rules, Seating, Setup};
use crate::engine::{
    Dice, Side,
    austerlitz::{self, Printout},
};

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

    /// The battle of a printout, as `side` plays it. `actions` are [its own](Printout::actions).
    ///
    /// # Errors
    /// None for a printout that the engine has read.
    pub fn of_printout(
        id: GameId,
        printout: &Printout,
        side: Side,
        actions: Vec<austerlitz::Action>,
    ) -> Result<Self, Refusal> {
        let setup = Setup { name: printout.title.clone(), side, ..Setup::new(Rules::Austerlitz, Seating::OneSide) };
        Self::prepared(id, setup, &actions.into_iter().map(Action::from).collect::<Vec<_>>())
    }
}
