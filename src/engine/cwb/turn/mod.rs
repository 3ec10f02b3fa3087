//! The clock and the sequence of a player turn (4.0, 8.1), and the player's right to break it.
//!
//! ```
//! use adjutant::engine::cwb::{Daylight, Time};
//!
//! // Day turns are half an hour, and night turns an hour.
//! let dusk: Time = "19:30".parse()?;
//! assert_eq!(Daylight::default().after(dusk, 2).to_string(), "21:00");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod fold;
mod missed;
mod next_step;
mod owed;
mod phase;
mod play;
mod words;

#[cfg(test)]
mod tests;

pub use clock::{Day, Daylight, Every, Step, Time, TimeOfDay};
pub use next_step::NextStep;
pub use owed::Owed;
pub use phase::Phase;
