//! One folder for each group of screens. No folder uses another: what two share is in `parts`.

pub mod army;
pub mod battle;
pub mod ending;
pub mod field;
pub mod fighting;
pub mod games;
pub mod losses;
pub mod orders;
pub mod reference;
pub mod turn;
