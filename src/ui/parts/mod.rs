//! Pieces that know the game, and that more than one folder of screens uses.

pub mod battle;
pub mod boxes;
pub mod clock;
pub mod combat;
pub mod commands;
pub mod comparison;
pub mod contact;
pub mod drawing;
pub mod export;
pub mod goals;
pub mod history;
pub mod host;
pub mod hq;
pub mod leader;
pub mod leader_hit;
pub mod modifiers;
pub mod options;
pub mod orders;
pub mod page;
pub mod phase;
pub mod piece;
pub mod printout;
pub mod rating;
pub mod reminders;
pub mod stoppage;
pub mod with_commands;
