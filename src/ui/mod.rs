//! The screens. They hold no rule and no arithmetic of the game: they show a side's view, and turn
//! taps into actions.

mod app;
mod form;
mod route;
mod screens;
mod shell;
mod view;
mod widgets;

use crate::platform::page;

pub fn start() {
    app::watch_for_crashes();
    leptos::mount::mount_to_renderer(&page::take_root(), || {
        app::start();
        shell::shell()
    })
    .forget();
}
