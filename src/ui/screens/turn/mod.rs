//! The Turn screen: what can be done and what is due, in the rules' order.

mod army;
mod clock;
mod due;
mod hq;
mod initiative;
mod news;
mod orders;
mod screen;

pub use clock::Clock;
pub use hq::HqSheet;
pub use initiative::InitiativeSheet;
pub use screen::TurnScreen;
