//! The Turn screen: where each formation stands, what is due, and what can be done.

mod army;
mod arrivals;
mod clock;
mod due;
mod hq;
mod initiative;
mod later_rolls;
mod losses;
mod news;
mod orders;
mod rally;
mod reminders;
mod report;
mod retry;
mod roll_dock;
mod roll_working;
mod scenario;
mod screen;
mod series;
mod steps;

pub use clock::Clock;
pub use hq::HqSheet;
pub use initiative::InitiativeSheet;
pub use reminders::{Reminders, WhereWeStopped};
pub use screen::TurnScreen;
pub use series::{Conference, MoveOrder};
