//! The Army screen, and the sheets of a CWB command.

mod acting;
mod arrival;
mod command;
mod edit;
mod leader_loss;
mod overview;
mod roster;
mod stoppage;

pub use arrival::ArrivalSheet;
pub use command::CommandSheet;
pub use edit::{AddCommand, CorrectCommand};
pub use leader_loss::LeaderLoss;
pub use overview::ArmyScreen;
pub use roster::Rosters;
