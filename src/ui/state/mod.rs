//! What outlives a screen. Components find each part in the context.

pub mod order_drafts;
pub mod rule_text;
pub mod scenarios;

mod drafts;
mod games;
mod import;
mod intent;
mod notices;
mod questions;
mod queue;
mod session;
mod surroundings;

pub use drafts::{Drafts, SETTINGS};
pub use games::{Games, new_id, use_games};
pub use import::Parcel;
pub use intent::{Intent, Then};
pub use notices::{Notice, Notices, field_id, use_notices};
pub use session::{Session, use_game};
pub use surroundings::Surroundings;

use crate::{
    platform::{crash, device, double_tap, page, tabs},
    ui::{
        route::{Place, Screen},
        router::Router,
    },
};
use adjutant::engine::game::Sample;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

#[derive(Clone, Copy)]
pub struct State {
    pub router: Router,
    drafts: Drafts,
    notices: &'static Notices,
    surroundings: Surroundings,
    games: &'static Games,
}

impl State {
    /// Reads the link and asks storage for its game. Nothing is drawn yet.
    pub fn start() -> Self {
        let (router, drafts, surroundings) = Default::default();
        // These last as long as the page, and most closures and tasks hold one.
        let notices = &*Box::leak(Box::new(Notices::new(router)));
        let games = &*Box::leak(Box::new(Games::new(router, drafts, notices, surroundings)));
        let state = Self { router, drafts, notices, surroundings, games };

        crash::watch(move || games.library.unsaved());
        surroundings.follow_layout();
        double_tap::guard();
        router.start();
        state.arrive(&router.place().get_untracked(), None);
        Effect::watch(move || router.place().get(), move |place, left, _| state.arrive(place, left), false);
        queue::in_turn(async move { page::after_next_paint(move || state.finish_starting()) });
        state
    }

    pub fn provide(self) {
        provide_context(self.router);
        provide_context(self.drafts);
        provide_context(self.notices);
        provide_context(self.surroundings);
        provide_context(self.games);
    }

    fn arrive(self, place: &Place, left: Option<&Place>) {
        self.notices.keep_those_for(place);
        page::keep_focus();
        if left.is_none_or(|left| left.game != place.game) {
            self.notices.announce(String::new());
            self.games.enter();
        }
        match place.screen {
            Screen::Sample(sample) => self.games.start_sample(sample.unwrap_or(Sample::Orders)),
            Screen::PlaceCommander => self.games.start_field(),
            _ => {}
        }
    }

    /// All that the first screen can do without.
    fn finish_starting(self) {
        let Self { router, drafts, surroundings, games, .. } = self;
        let settings = Memo::new(move |_| drafts.get(SETTINGS));
        let stays_awake =
            Memo::new(move |_| settings.read().get("awake") == Some("1") && router.place().read().game.is_some());
        let stay_awake = move || spawn_local(device::stay_awake(stays_awake.get()));
        Effect::new(stay_awake);
        Effect::new(move || page::set_theme(settings.read().get("theme").unwrap_or("system")));

        page::follow_keyboard();
        page::on_return(move || {
            games.catch_up();
            games.keep_trying();
            drafts.try_again();
            stay_awake();
            spawn_local(surroundings.look_for_updates());
        });
        page::on_tap(move || {
            if stays_awake.get() && !device::is_kept_awake() {
                stay_awake();
            }
        });
        tabs::on_change(move || games.catch_up());
        // For what another tab has stored before this one listened.
        games.catch_up();
        surroundings.follow_browser();
        spawn_local(rule_text::load());
    }
}
