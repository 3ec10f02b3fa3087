//! Around the games: the list, starting one, backups, settings and the curtain.

mod backup;
mod history;
mod home;
mod menu;
mod new_game;
mod settings;
mod threshold;

pub use backup::{backup, download_csv, import};
pub use history::{history, history_lines};
pub use home::home;
pub use menu::menu;
pub use new_game::new_game;
pub use settings::settings;
pub use threshold::{broken_link, threshold};
