//! The keypad of a fire, a close combat or a check. The game's screens and the calculators share it.

mod board;
mod checks;
mod close;
mod dice;
mod fire;
mod firers;
mod hex;
mod inputs;
mod markers;
mod pads;
mod particulars;
mod report;
mod targets;

pub use board::{Board, Keypad};
pub use checks::{CheckFields, CheckKeys, CheckOdds};
pub use close::{CloseFields, CloseKeys, CloseOdds};
pub use dice::FightDice;
pub use fire::{FireFields, FireOdds, TargetKeys};
pub use firers::{ColumnKeys, FirerKeys};
pub use hex::Seen;
pub use inputs::{Firers, Hex};
pub use markers::sign_of;
pub use pads::{DiceDock, DiceSoFar};
pub use report::{FateCard, RollLines};
