//! What one game adds to the series: its own charts and options, modifiers, and reminders.
//!
//! ```
//! use adjutant::engine::cwb::{Charts, Setting};
//!
//! let mut charts = Charts::default();
//! charts.set(Setting::MovingHq, -3)?;
//! assert_eq!(charts.get(Setting::MovingHq).to_string(), "−3*");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod charts;
mod modifier;
mod options;
mod reminder;
mod rerating;
mod setting;
mod standing;

#[cfg(test)]
mod tests;

pub use charts::Charts;
pub use modifier::{Amount, Modifier, Target};
pub use options::Options;
pub use reminder::{Cue, Reminder, ReminderId};
pub use rerating::Rerating;
pub use setting::Setting;
pub use standing::Standing;
pub(super) use {modifier::add_modifiers, reminder::MAX_REMINDERS};
