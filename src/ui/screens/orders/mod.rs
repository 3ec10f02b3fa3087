//! Orders: the form, the ways of sending one, the log, and each order's story.

mod clauses;
mod fields;
mod log;
mod quotation;
mod record;
mod standing;
mod story;
mod ways;
mod write;

pub use log::OrderLog;
pub use record::RecordOrder;
pub use standing::StandingModifiers;
pub use story::OrderSheet;
pub use ways::CompareWays;
pub use write::WriteOrder;
