//! The loss sheets, their rows, and the tally.

mod brigade;
mod division;
mod row;
mod sheet;
mod tally;

pub use brigade::{AddBrigade, CorrectBrigade};
pub use division::DivisionSheet;
pub use sheet::LossesScreen;
pub use tally::TallySheet;
