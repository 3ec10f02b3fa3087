//! Defensive orders, an option: the bonus of a command with no order, its two turns under attack, and
//! defence failure. That is checked as [stoppage](super::stoppage) is.
//!
//! ```
//! use adjutant::engine::cwb::Initiative;
//!
//! // A leader of rating 3, whose command has no order and is out of combat.
//! assert_eq!(Initiative::of("3".parse()?, &[], &[]).for_idle(true).needed, 9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contact;
mod play;
mod words;

#[cfg(test)]
mod tests;

pub use contact::{Contact, ContactMade};

/// On the acceptance value of an order to a command that has none and is out of combat.
pub(super) const IDLE_ACCEPTANCE: i32 = 2;
/// On its leaders' initiative dice.
pub(super) const IDLE_INITIATIVE: i32 = 1;
/// On the dice of a check for defence failure.
pub(super) const ON_THE_CHECK: i32 = 1;
/// Artillery fire from so many hexes or more is no combat.
const FAR_SHELLING: i32 = 4;
