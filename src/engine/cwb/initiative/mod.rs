//! Initiative and the loose cannon (10.2).
//!
//! ```
//! use adjutant::engine::cwb::{Initiative, InitiativeResult};
//!
//! // Rating 2, under a commander with anti-initiative −1.
//! let initiative = Initiative::of("2".parse()?, &["-1".parse()?], &[]);
//! assert_eq!(initiative.needed, 11);
//! assert_eq!(initiative.chance(InitiativeResult::Success).of_36(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chart;
mod fold;
mod play;
mod venture;
mod words;

#[cfg(test)]
mod tests;

pub use chart::{INITIATIVE_NEEDED, Initiative, InitiativeResult};
pub use venture::{Aim, LooseCannon, Venture};
