//! What a scenario says of its end, and the victory points as they stand.

mod briefing;
mod score;

pub use briefing::{Briefing, Measure, Stake, StakeId};
pub use score::{Claim, Score};
pub(crate) use score::{Entered, Fallen};
