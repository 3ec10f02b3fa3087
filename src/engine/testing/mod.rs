//! What the tests of every subject share.

pub mod fighting;
pub mod made_up;
pub mod made_up_result;
pub mod random_fighter;
pub mod random_general;
mod random_marshal;
pub mod random_player;
pub mod scenario_support;
pub mod support;
