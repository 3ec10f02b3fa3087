//! The screens. They hold no rule and no arithmetic of the game: they show a side's view, and turn
//! taps into actions.

mod app;
mod form;
mod library;
mod route;
mod router;
mod screens;
mod shell;
mod view;
mod widgets;

use crate::platform::page;

pub fn start() {
    _ = any_spawner::Executor::init_wasm_bindgen();
    app::watch_for_crashes();
    app::start();
    if app::navigation::game_id().is_some() {
        // So that storage is asked for the game first, and reads it while the page is drawn.
        page::before_next_paint(mount);
    } else {
        mount();
    }
}

fn mount() {
    leptos::mount::mount_to_renderer(&page::take_root(), shell::shell).forget();
}
