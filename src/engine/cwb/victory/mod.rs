//! What a scenario says of its end, and the victory points as they stand.
//!
//! ```
//! use adjutant::engine::scenarios::{Players, Scenario};
//! use adjutant::engine::{Side, game::Seating};
//!
//! let scenario = Scenario::read(include_bytes!("../../../../scenarios/gaines-mill-6-1.json"))?;
//! let game = scenario.start("example".parse()?, &Players::new(Seating::Solo, Side::A)).expect("it is built in");
//!
//! let (score, briefing) = (game.view(Side::A).score(), scenario.briefing());
//! assert_eq!(score.lead(), Some(0));
//! assert!(score.level(&briefing).is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod briefing;
mod comparison;
mod counting;
mod play;
mod score;
mod verdict;

#[cfg(test)]
mod tests;

pub use briefing::{Briefing, Measure, Stake, StakeId};
pub use comparison::{BadComparison, Comparison};
pub use score::{Claim, Gap, Score};
pub use verdict::{Conditions, Finding};
pub(crate) use {
    counting::Fallen,
    score::{Entered, Opponent},
    verdict::LEAD,
};
