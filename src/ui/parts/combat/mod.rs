//! A fire, a close combat or a check: its fields, its dice and its report. The Fire tab and the
//! calculators share them.

mod fight_dice;
mod checks;
mod close;
mod conditions;
mod fire;
mod lists;
mod report;
mod stack;
mod units;
mod volley;

pub use fight_dice::{FightDice, DiceDock, DiceSoFar, Venue};
pub use checks::{CheckFields, CheckInputs, CheckOdds};
pub use close::{CloseFields, CloseInputs, CloseOdds};
pub use fire::{FireFields, FireInputs, FireOdds};
pub use report::{FateCard, RollLines};
