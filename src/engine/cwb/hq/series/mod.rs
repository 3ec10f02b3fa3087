//! Series rule 10.6: an HQ that moves only on orders, and a commander who may leave it.

mod play;
mod seat;
mod words;

#[cfg(test)]
mod tests;

pub use play::SeriesAct;
pub(super) use play::SeriesRule;
pub(crate) use seat::SeatChange;
pub use seat::{Issue, Seat};
