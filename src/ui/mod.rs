//! The screens. They hold no rule and no arithmetic of the game: they show a side's view, and turn
//! taps into actions. Each group of modules uses only itself and the groups above it.

// Where the player is, and what he has.
mod library;
mod route;
mod router;
mod state;
// What screens are made of.
mod form;
mod parts;
mod widgets;
// The screens, and the frame that picks one.
mod screens;
mod shell;

use crate::platform::page;
use leptos::prelude::*;
use shell::App;
use state::State;

pub fn start() {
    _ = any_spawner::Executor::init_wasm_bindgen();
    let state = State::start();
    let mount = move || mount_to(page::take_root(), move || view! { <App state /> }).forget();
    if state.router.game_id().is_some() {
        // So that storage is asked for the game first, and reads it while the page is drawn.
        page::before_next_paint(mount);
    } else {
        mount();
    }
}
