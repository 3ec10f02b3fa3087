//! Fire, close combat and the lesser checks, in a game.

mod check;
mod close_combat;
mod fire;
mod latest;
mod memory;
mod result;

pub use check::CheckSheet;
pub use close_combat::CloseCombatSheet;
pub use fire::FireScreen;
