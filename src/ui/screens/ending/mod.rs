//! The victory sheet and the chronicle.

mod chronicle;
mod conditions;
mod opponent;
mod victory;

pub use chronicle::ChronicleSheet;
pub use victory::VictorySheet;
