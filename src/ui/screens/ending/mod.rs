//! The victory sheet and the chronicle.

mod chronicle;
mod victory;

pub use chronicle::ChronicleSheet;
pub use victory::VictorySheet;
