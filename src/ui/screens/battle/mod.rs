//! The sheets of an Austerlitz battle: federations, the commander, checks and the battle's end.

mod army_morale;
mod checklist;
mod commander;
mod edit_commander;
mod ending;
mod federation;
mod federations;
mod groups;
mod missing_ef;
mod morale;
mod percentile;
mod settings;

pub use checklist::{Checklist, ShotAt};
pub use commander::CommanderSheet;
pub use edit_commander::{EditCommander, has_commander};
pub use ending::BattleEnd;
pub use federation::FederationSheet;
pub use federations::{AddFederations, Federations};
pub use groups::Groups;
pub use morale::MoraleCheck;
pub use settings::FieldSettings;
