//! The app's state, and all that changes it. Screens read the signals and call these modules.

pub mod inputs;
pub mod library;
pub mod navigation;
pub mod notice;
pub mod play;
pub mod queue;

use crate::{
    platform::{
        browser_storage::Browser,
        crash, device, double_tap, page, prefs, tabs,
        updates::{self, Offline},
    },
    ui::{
        library::{Library, OpenError},
        router::Router,
    },
};
use adjutant::engine::{Side, game::GameId};
use inputs::Inputs;
use leptos::prelude::*;
use std::sync::{Arc, LazyLock};
use wasm_bindgen_futures::spawn_local;

/// A page has one app, for as long as it lives.
static APP: LazyLock<App> = LazyLock::new(App::default);

pub fn app() -> &'static App {
    &APP
}

pub struct App {
    pub router: Router,
    pub library: Library<Browser>,
    /// Fires when a draft or a setting changes.
    pub remembered: ArcTrigger,
    /// Who is looking at which game; `None` behind the curtain.
    pub viewer: ArcRwSignal<Option<(GameId, Side)>>,
    /// Why the game of the link does not open.
    pub failure: ArcRwSignal<Option<OpenError>>,
    pub surroundings: ArcRwSignal<Surroundings>,
}

impl Default for App {
    fn default() -> Self {
        let (router, remembered, viewer, failure, surroundings) = Default::default();
        Self { router, library: Library::new(Browser), remembered, viewer, failure, surroundings }
    }
}

impl App {
    pub fn side(&self) -> Option<Side> {
        self.viewer.get_untracked().filter(|(id, _)| Some(id) == self.router.game_id().as_ref()).map(|(_, side)| side)
    }
}

/// All that is neither a game nor an input.
#[derive(Default)]
pub struct Surroundings {
    pub notice: Option<notice::Notice>,
    /// The latest result, for screen readers.
    pub announcement: String,
    /// A file picked on this screen.
    pub file: Option<Arc<[u8]>>,
    /// What a long task has come to.
    pub progress: Option<String>,
    /// There is room for two panes.
    pub wide: bool,
    /// Wider than an upright phone.
    pub broad: bool,
    pub printing: bool,
    pub persistent: bool,
    pub offline: Offline,
}

pub fn watch_for_crashes() {
    let library = app().library;
    crash::watch(move || library.unsaved());
}

pub fn start() {
    page::watch_media("(min-width: 56em) and (min-height: 32em), (min-width: 46em) and (min-height: 46em)", |wide| {
        app().surroundings.write().wide = wide
    });
    page::watch_media("(min-width: 34em)", |broad| app().surroundings.write().broad = broad);
    double_tap::guard();
    navigation::start();
    queue::in_turn(async { page::after_next_paint(finish_starting) });
}

/// All that the first screen can do without.
fn finish_starting() {
    page::watch_printing(|printing| app().surroundings.write().printing = printing);
    page::follow_keyboard();
    page::on_return(|| {
        library::catch_up();
        library::keep_trying();
        prefs::try_again();
        apply_settings();
        spawn_local(updates::check());
    });
    page::on_tap(|| {
        if wants_to_stay_awake() && !device::is_kept_awake() {
            apply_settings();
        }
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
    spawn_local(device::stay_awake(wants_to_stay_awake()));
}

fn wants_to_stay_awake() -> bool {
    Inputs::settings().peek().get("awake") == Some("1") && navigation::game_id().is_some()
}
