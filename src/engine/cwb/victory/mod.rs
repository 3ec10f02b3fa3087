//! What a scenario says of its end, and the victory points as they stand.

mod briefing;
mod counting;
mod score;

pub use briefing::{Briefing, Measure, Stake, StakeId};
pub use score::{Claim, Gap, Score};
pub(crate) use {
    counting::Fallen,
    score::{Entered, Opponent},
};
