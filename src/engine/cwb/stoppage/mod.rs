//! Attack stoppage and emergency retreat (10.3, 10.4).
//!
//! ```
//! use adjutant::engine::cwb::{Attacker, Stoppage};
//!
//! let corps = Attacker {
//!     divisions: "3".parse()?,
//!     wrecked: "1".parse()?,
//!     leader_lost: false,
//!     rating: "2".parse()?,
//!     night: false,
//!     is_defending: false,
//!     modifiers: vec![],
//! };
//! assert_eq!(Stoppage::of(&corps).needed, 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attack;
mod chart;
mod facts;
mod fold;
mod play;
mod words;

#[cfg(test)]
mod tests;

pub use attack::Vanguard;
pub use chart::{Attacker, NIGHT_STOPPAGE, STOPPAGE_NEEDED, STOPPAGE_VALUES, Stoppage};
pub use facts::{Divisions, FireTaken, StoppageFacts};
