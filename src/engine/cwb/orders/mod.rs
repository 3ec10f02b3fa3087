//! Orders (10.1): their cost and delivery, acceptance and delay, and the log that holds them.
//!
//! ```
//! use adjutant::engine::cwb::{Acceptance, Charts, Delivered, HqState, Kind, Method, Outcome};
//!
//! let order = Delivered {
//!     sender: "0".parse()?,
//!     receiver: "4".parse()?,
//!     method: Method::Written,
//!     kind: Kind::Simple,
//!     hq: HqState::Moving,
//!     busy: false,
//!     is_idle: false,
//!     modifiers: vec![],
//! };
//! let acceptance = Acceptance::of(&Charts::default(), &order);
//! assert_eq!(acceptance.value.total(), 2);
//! assert_eq!(acceptance.chance(Outcome::Accepted).percent(), 14);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod acceptance;
mod consequences;
mod corrections;
mod delivery;
mod fold;
mod forecast;
mod lock;
mod log;
mod order;
mod play;
mod precedence;
mod preview;
pub(super) mod printed;
mod table;
mod words;

#[cfg(test)]
mod tests;

pub use acceptance::{Acceptance, Delivered};
pub use delivery::{Distance, cost};
pub use forecast::{Forecast, Probability, Way};
pub use lock::Lock;
pub use log::Points;
pub use order::{Clause, Dispatch, Draft, Kind, Method, Order, OrderNumber, Origin, Progress, Status};
pub use preview::Quote;
pub use table::{Column, Outcome};
pub(super) use {log::Payment, order::Reading, precedence::Precedence, table::printed_cell};
