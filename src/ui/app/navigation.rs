//! Moving between screens.

use super::{app, apply_settings, library};
use crate::{
    platform::{page, params::Params},
    ui::route::{Place, Screen},
};
use adjutant::engine::game::GameId;
use leptos::prelude::*;
use std::fmt::Display;

pub use crate::ui::router::HOME;
/// The id of each screen's heading, which takes the focus when the screen opens.
pub const HEADING: &str = "heading";

pub fn start() {
    let router = app().router;
    router.start();
    arrive(&router.place().get_untracked(), None);
    Effect::watch(move || router.place().get(), |place, left, _| arrive(place, left), false);
}

pub fn game_id() -> Option<GameId> {
    app().router.game_id()
}

/// The link to a screen, within the game that is open.
pub fn link(screen: Screen) -> String {
    link_to(screen, "")
}

pub fn link_to(screen: Screen, item: impl Display) -> String {
    link_with(screen, item, &Params::default())
}

pub fn link_with(screen: Screen, item: impl Display, inputs: &Params) -> String {
    Place { game: game_id(), screen, item: item.to_string() }.link(inputs)
}

/// The link to a game's first screen.
pub fn game_link(id: &GameId) -> String {
    Place::of_game(id).link(&Params::default())
}

pub fn go(link: &str) {
    app().router.go(link);
}

pub fn go_instead(link: &str) {
    app().router.go_instead(link);
}

pub fn close() {
    app().router.close();
}

fn arrive(place: &Place, left: Option<&Place>) {
    app().surroundings.update(|around| {
        around.file = None;
        around.notice.take_if(|notice| notice.place != *place);
    });
    page::keep_focus(HEADING);
    if left.is_none_or(|left| left.game != place.game) {
        apply_settings();
        library::enter();
    }
    if place.screen == Screen::Sample {
        library::start_sample();
    }
}
