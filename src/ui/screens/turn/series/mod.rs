//! The army HQ under series rule 10.6.

mod card;
mod conference;
mod move_order;
mod sheet;

pub use card::{SeatButtons, SeatCard};
pub use conference::Conference;
pub use move_order::MoveOrder;
pub use sheet::SeatSheet;
