//! Orders: the form, the ways of sending one, the log, and each order's story.

mod clauses;
mod log;
mod record;
mod story;
mod ways;
mod write;

pub use clauses::clause_questions;
pub use log::log;
pub use record::record;
pub use story::{distorted, order_entry, story};
pub use ways::{comparison, ways};
pub use write::write;
