//! The browser app. Imports run one way: `ui`, then `platform`, then the engine.

mod platform;
mod ui;

fn main() {
    ui::start();
}
