//! What a scenario says of its end, and the victory points as they stand.
//!
//! ```
//! use adjutant::engine::scenarios::{Players, Scenario};
//! use adjutant::engine::{Side, game::Seating};
//!
//! let scenario = Scenario::read(include_bytes!("../../../../scenarios/gaines-mill-6-1.json"))?;
//! let game = scenario.start("example".parse()?, &Players::new(Seating::Solo, Side::A)).expect("it is built in");
//!
//! let lead = game.view(Side::A).score().lead().ok_or("a solo player knows every figure")?;
//! assert!(scenario.briefing().level(lead).is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod briefing;
mod counting;
mod play;
mod score;

#[cfg(test)]
mod tests;

pub use briefing::{Briefing, Measure, Stake, StakeId};
pub use score::{Claim, Gap, Score};
pub(crate) use {
    counting::Fallen,
    score::{Entered, Opponent},
};
