//! Around the games: the list, starting one, scenarios, backups, settings and the curtain.

mod backup;
mod device;
mod doors;
mod history;
mod home;
mod import;
mod menu;
mod new_game;
mod order_log;
mod outlet;
mod printout;
mod result;
mod save_scenario;
mod scenario;
mod scenario_list;
mod settings;
mod threshold;

pub use backup::Backup;
pub use doors::Samples;
pub use history::History;
pub use home::HomeScreen;
pub use import::Import;
pub use menu::Menu;
pub use new_game::NewGame;
pub use order_log::KeepOrderLog;
pub use save_scenario::SaveScenario;
pub use scenario::{ScenarioNotes, ScenarioSheet};
pub use settings::Settings;
pub use threshold::{BrokenLink, Threshold};
