//! Moving between screens.

use super::{app, apply_settings, library};
use crate::{
    platform::{location, page, params::Params, prefs},
    ui::route::{Place, Screen},
};
use adjutant::engine::game::GameId;
use leptos::prelude::*;
use std::fmt::Display;

pub const HOME: &str = "#/";
/// The id of each screen's heading, which takes the focus when the screen opens.
pub const HEADING: &str = "heading";
const LAST_PLACE: &str = "place";

pub fn start() {
    if location::hash().is_empty() {
        let last = prefs::get(LAST_PLACE);
        location::replace(if last.is_empty() { HOME } else { &last });
    }
    location::remember_origin("");
    location::on_change(|| {
        location::remember_origin(&current_link());
        arrive(&location::hash());
    });
    arrive(&location::hash());
    // Arriving in a game has done both already.
    if game_id().is_none() {
        apply_settings();
        library::catch_up();
    }
}

pub fn game_id() -> Option<GameId> {
    app().place.read_untracked().game.clone()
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
    Place { game: Some(id.clone()), ..Place::default() }.link(&Params::default())
}

pub fn go(link: &str) {
    location::push(link);
}

/// Goes to `link` in place of this screen, so that the back button does not return here.
pub fn go_instead(link: &str) {
    location::replace(link);
    arrive(link);
}

/// Closes a sheet, just as the back button would.
pub fn close() {
    match location::origin() {
        Some(origin) => {
            // The browser steps back a moment later; the sheet must not take a second tap meanwhile.
            arrive(&origin);
            location::back();
        }
        None => go_instead(&link(parent())),
    }
}

pub fn set_inputs(inputs: Params) {
    app().link_inputs.set(inputs);
    location::replace(&current_link());
    prefs::set(LAST_PLACE, &current_link());
}

/// Where a sheet closes to if it was opened by a link from outside.
fn parent() -> Screen {
    match app().place.read_untracked().screen {
        Screen::Calculator | Screen::Charts | Screen::Rules | Screen::Rulings | Screen::Rule => Screen::Reference,
        Screen::Ways => Screen::Write,
        _ => Screen::Home,
    }
}

fn current_link() -> String {
    app().place.read_untracked().link(&app().link_inputs.read_untracked())
}

fn arrive(hash: &str) {
    let (place, inputs) = Place::parse(hash);
    if !matches!(place.screen, Screen::Unknown | Screen::Sample) {
        prefs::set(LAST_PLACE, hash);
    }
    app().link_inputs.set(inputs);
    let left = app().place.get_untracked();
    if left == place {
        return;
    }
    app().place.set(place.clone());
    app().surroundings.update(|around| (around.notice, around.file, around.announcement) = Default::default());
    page::keep_focus(HEADING);
    if left.game != place.game {
        apply_settings();
        library::enter(place.game);
    }
    if place.screen == Screen::Sample {
        library::start_sample();
    }
}
