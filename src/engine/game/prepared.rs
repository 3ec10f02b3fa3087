//! Games that begin with their forces in place.

use super::{Action, Game, GameId, Refusal, Rules, Seating, Setup};
use crate::engine::{
    Dice, Keyword, Side,
    austerlitz::{self, ArmyAction, Facing, Printout, Replay},
};
use std::sync::Arc;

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

    /// A game for a result whose printout the player does not have.
    ///
    /// # Errors
    /// None for a result that the engine has read.
    pub fn of_result(id: GameId, replay: Arc<Replay>, side: Side) -> Result<Self, Refusal> {
        let setup = Setup { name: replay.title.clone(), side, ..Setup::new(Rules::Austerlitz, Seating::OneSide) };
        let named = [(Side::A, Facing::South), (Side::B, Facing::North)].map(|(side, facing)| {
            Action::for_army(side, ArmyAction::Describe { name: replay.armies[side.index()].nation.clone(), facing })
        });
        Self::prepared(id, setup, &[&named[..], &[austerlitz::Action::KeepResult(replay).into()]].concat())
    }
}
