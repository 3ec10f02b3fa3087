//! Around the games: the list, starting one, backups, settings and the curtain.

mod backup;
mod device;
mod history;
mod home;
mod import;
mod menu;
mod new_game;
mod settings;
mod threshold;

pub use backup::Backup;
pub use history::History;
pub use home::HomeScreen;
pub use import::Import;
pub use menu::Menu;
pub use new_game::NewGame;
pub use settings::Settings;
pub use threshold::{BrokenLink, Threshold};
