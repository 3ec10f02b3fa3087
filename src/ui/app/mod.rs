//! The app's state, and all that changes it. Screens read the signals and call these modules.

pub mod inputs;
pub mod library;
pub mod navigation;
pub mod notice;
pub mod play;
pub mod queue;

use crate::{
    platform::{
        crash, device, page,
        params::Params,
        store::{StoreError, Summary},
        tabs,
        updates::{self, Offline},
    },
    ui::route::Place,
};
use adjutant::engine::{
    Side,
    game::{Game, GameId},
};
use inputs::Inputs;
use leptos::prelude::*;
use std::sync::LazyLock;
use wasm_bindgen_futures::spawn_local;

/// A page has one app, for as long as it lives.
static APP: LazyLock<App> = LazyLock::new(App::default);

pub fn app() -> &'static App {
    &APP
}

#[derive(Default)]
pub struct App {
    pub place: ArcRwSignal<Place>,
    pub link_inputs: ArcRwSignal<Params>,
    /// Fires when a draft or a setting changes.
    pub remembered: ArcTrigger,
    pub games: ArcRwSignal<Games>,
    pub surroundings: ArcRwSignal<Surroundings>,
}

#[derive(Default)]
pub struct Games {
    /// Every game, latest first; `None` until storage has answered.
    pub shelf: Option<Vec<Summary>>,
    /// The game last opened, and any that storage does not hold whole.
    pub loaded: Vec<Loaded>,
    /// Who is looking; `None` behind the curtain.
    pub viewer: Option<Side>,
    /// Why the game of the link does not open.
    pub failure: Option<String>,
    /// Why storage last refused.
    pub trouble: Option<StoreError>,
}

pub struct Loaded {
    pub game: Game,
    /// How many of its records storage holds.
    pub stored: usize,
}

impl Loaded {
    pub fn is_saved(&self) -> bool {
        self.stored == self.game.record_count()
    }
}

impl Games {
    pub fn get(&self, id: &GameId) -> Option<&Loaded> {
        self.loaded.iter().find(|loaded| loaded.game.id() == id)
    }

    fn get_mut(&mut self, id: &GameId) -> Option<&mut Loaded> {
        self.loaded.iter_mut().find(|loaded| loaded.game.id() == id)
    }

    pub fn summaries(&self) -> impl Iterator<Item = &Summary> {
        self.shelf.as_deref().unwrap_or_default().iter()
    }

    /// Those that are not among the deleted games.
    pub fn kept(&self) -> impl Iterator<Item = &Summary> {
        self.summaries().filter(|summary| !summary.deleted)
    }

    pub fn summary(&self, id: &GameId) -> Option<&Summary> {
        self.summaries().find(|summary| summary.id == *id)
    }
}

/// All that is neither a game nor an input.
#[derive(Default)]
pub struct Surroundings {
    pub notice: Option<notice::Notice>,
    /// The latest result, for screen readers.
    pub announcement: String,
    /// A file picked on this screen.
    pub file: Option<Vec<u8>>,
    /// There is room for two panes.
    pub wide: bool,
    /// Wider than an upright phone.
    pub broad: bool,
    pub printing: bool,
    pub persistent: bool,
    pub offline: Offline,
}

pub fn watch_for_crashes() {
    crash::watch(|| {
        let Some(games) = app().games.try_read_untracked() else { return Vec::new() };
        let unsaved = games.loaded.iter().filter(|loaded| !loaded.is_saved());
        unsaved.map(|loaded| (loaded.game.id().to_string(), loaded.game.records())).collect()
    });
}

pub fn start() {
    page::watch_media("(min-width: 56em) and (min-height: 32em), (min-width: 46em) and (min-height: 46em)", |wide| {
        app().surroundings.write().wide = wide
    });
    page::watch_media("(min-width: 34em)", |broad| app().surroundings.write().broad = broad);
    navigation::start();
    queue::in_turn(async { page::after_next_paint(finish_starting) });
}

/// All that the first screen can do without.
fn finish_starting() {
    page::watch_printing(|printing| app().surroundings.write().printing = printing);
    page::follow_keyboard();
    page::on_return(|| {
        library::catch_up();
        apply_settings();
        spawn_local(updates::check());
    });
    tabs::on_change(library::catch_up);
    // For what another tab has stored before this one listened.
    library::catch_up();
    spawn_local(async {
        let persistent = device::storage_is_persistent(false).await;
        app().surroundings.write().persistent |= persistent;
        updates::start(|offline| app().surroundings.write().offline = offline).await;
    });
}

pub fn ask_for_persistence() {
    spawn_local(async {
        let persistent = device::storage_is_persistent(true).await;
        app().surroundings.write().persistent = persistent;
    });
}

/// Puts the theme into effect, and keeps the screen awake in a game if the player wants that.
pub fn apply_settings() {
    let settings = Inputs::settings().peek();
    page::set_theme(settings.get("theme").unwrap_or("system"));
    spawn_local(device::stay_awake(settings.get("awake") == Some("1") && navigation::game_id().is_some()));
}
