//! The army HQ: its counter, and the [`HqRule`] that a game plays it by.
//!
//! ```
//! use adjutant::engine::cwb::{Action, HqState};
//! use adjutant::engine::{Bounded, Dice, Die, Roll, Side, game::Game};
//!
//! let (mut game, mut dice) = (Game::sample("example".parse()?)?, Dice::seeded(1));
//! let army = Bounded::new(0)?;
//! let hq = |game: &Game| Some(game.view(Side::A).cwb()?.command(army)?.hq.state);
//!
//! game.play(Side::A, &Action::MoveHq { army, hex: None }.into(), &mut dice)?;
//! assert_eq!(hq(&game), Some(HqState::Moving));
//!
//! for action in [Action::EndTurn, Action::RollToSettle { army, roll: Roll::Entered(Die::new(4)?) }] {
//!     game.play(Side::A, &action.into(), &mut dice)?;
//! }
//! assert_eq!(hq(&game), Some(HqState::Stationary));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fold;
mod hex;
pub(super) mod moving;
mod play;
mod refusal;
mod rule;
mod series;
mod view;
mod words;

#[cfg(test)]
mod tests;

pub use hex::Hex;
pub use refusal::HqRefusal;
pub use rule::HqRule;
pub(super) use rule::RuleStates;
pub(super) use series::SeatChange;
pub use series::{Issue, Seat, SeriesAct};

use crate::engine::input::keywords;

keywords! {
    /// V2: the HQ counter is face up or inverted.
    #[derive(Default)]
    HqState, "The HQ" {
        #[default]
        Stationary = "stationary" "Stationary",
        Moving = "moving" "Moving",
    }
}

impl HqState {
    #[must_use]
    pub fn flipped(self) -> Self {
        if self == Self::Moving { Self::Stationary } else { Self::Moving }
    }
}

keywords! {
    /// Why an HQ's state or hex changed, other than by a settling roll.
    HqChange, "The change" {
        Moved = "moved" "moved",
Ordered = "ordered" "sets out",
        Displaced = "displaced" "displaced",
        Entered = "entered" "entered the map",
        NewCommander = "new-commander" "went to its new commander",
        Rested = "rested" "has stood a whole turn",
        Corrected = "corrected" "corrected",
    }
}

/// An army's HQ, and with it the army commander (V1).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hq {
    pub state: HqState,
    pub hex: Option<Hex>,
}
