//! The player's games: opening, starting and deleting them, and who looks at the open one.

use super::{drafts::Drafts, import::Parcel, notices::Notices, queue::in_turn, surroundings::Surroundings};
use crate::{
    platform::{browser_storage::Browser, device, page, params::Params, store::StoreError},
    ui::{
        library::{Library, OpenError},
        route::{Place, Screen},
        router::{HOME, Router},
    },
};
use adjutant::engine::{
    Side,
    austerlitz::Replay,
    game::{Game, GameId, Rules, Sample, Seating, Setup},
};
use futures::future::OptionFuture;
use leptos::prelude::*;
use std::{sync::Arc, time::Duration};
use wasm_bindgen_futures::spawn_local;

const BETWEEN_TRIES: Duration = Duration::from_secs(2);

pub struct Games {
    pub library: Library<Browser>,
    /// Why the game of the link does not open.
    pub failure: RwSignal<Option<OpenError>>,
    /// What a long import has come to.
    pub progress: RwSignal<Option<String>>,
    /// What Import has read, until the player has said what to make of it. It is never stored.
    pub inbox: RwSignal<Option<Parcel>>,
    /// A roster or a plan on its way from Import to its game's preview.
    pub(super) handed: StoredValue<Option<(GameId, String)>>,
    /// Likewise a result, on its way to its game's replay.
    pub(super) result: StoredValue<Option<(GameId, Arc<Replay>)>>,
    /// Who is looking at which game; `None` behind the curtain.
    pub(super) viewer: RwSignal<Option<(GameId, Side)>>,
    is_trying: StoredValue<bool>,
    pub(super) router: Router,
    pub(super) drafts: Drafts,
    pub(super) notices: &'static Notices,
    pub(super) surroundings: Surroundings,
}

pub fn use_games() -> &'static Games {
    expect_context()
}

pub fn new_id() -> GameId {
    (device::random_bits() >> 16).into()
}

impl Games {
    pub(super) fn new(router: Router, drafts: Drafts, notices: &'static Notices, surroundings: Surroundings) -> Self {
        let (failure, progress, inbox, handed, result, viewer, is_trying) = Default::default();
        Self {
            library: Library::new(Browser),
            failure,
            progress,
            inbox,
            handed,
            result,
            viewer,
            is_trying,
            router,
            drafts,
            notices,
            surroundings,
        }
    }

    /// The side that looks at game `id`.
    pub fn viewer_of(&self, id: &GameId) -> Option<Side> {
        self.viewer.get().filter(|(open, _)| open == id).map(|(_, side)| side)
    }

    pub fn draw_curtain(&self) {
        self.viewer.set(None);
        self.router.forget_concealed();
        self.notices.forget_all();
        page::keep_focus();
    }

    /// Keeps the game that `making` gives, and opens it in place of this screen.
    pub fn start(&'static self, making: impl Future<Output = Option<Game>> + 'static) {
        self.start_at(Screen::Home, making);
    }

    pub(super) fn start_at(&'static self, screen: Screen, making: impl Future<Output = Option<Game>> + 'static) {
        let tapped_on = self.router.place().get_untracked();
        in_turn(async move {
            // The second half of a double tap finds its screen gone.
            if self.router.place().get_untracked() != tapped_on {
                return;
            }
            if let Some(game) = making.await {
                let link = Place { screen, ..Place::of_game(game.id()) }.link(&Params::default());
                if !game.setup().illustrative {
                    self.surroundings.ask_for_persistence();
                }
                self.library.keep(game).await;
                self.router.go_instead(&link);
            }
        });
    }

    pub fn delete(&'static self, id: GameId) {
        self.set_deleted(id, true);
        self.router.go_instead(HOME);
    }

    pub fn restore(&'static self, id: GameId) {
        self.set_deleted(id, false);
    }

    /// Deletes a game for good.
    pub fn erase(&'static self, id: GameId) {
        in_turn(async move {
            match self.library.purge(&id).await {
                Ok(()) => self.drafts.forget(&id),
                Err(_) => self.notices.warn("The browser's storage does not answer, so the game is not erased."),
            }
            self.drafts.try_again();
            self.keep_trying();
        });
    }

    pub(super) fn start_sample(&'static self, sample: Sample) {
        self.start(
            async move { sample.start(new_id()).inspect_err(|refusal| self.notices.refuse(refusal, None)).ok() },
        );
    }

    /// Opens an empty field. One that was opened so before, and never touched, serves again.
    pub(super) fn start_field(&'static self) {
        let setup = Setup::new(Rules::Austerlitz, Seating::OneSide);
        in_turn(async move {
            self.library.refresh_shelf().await;
            let namesake = self.library.shelf.read_untracked().kept().find(|game| *setup.name == game.name).cloned();
            let earlier = OptionFuture::from(namesake.as_ref().map(|game| self.library.open(&game.id))).await;
            if self.router.place().read_untracked().screen != Screen::PlaceCommander {
                return;
            }
            match earlier.and_then(Result::ok).filter(|game| game.record_count() == 1 && *game.setup() == setup) {
                Some(untouched) => self.router.go_instead(&Place::of_game(untouched.id()).link(&Params::default())),
                None => self.start(async move { Game::new(new_id(), setup).ok() }),
            }
        });
    }

    /// Called when the link comes to name another game, or none.
    pub(super) fn enter(&'static self) {
        self.failure.set(None);
        self.viewer.set(None);
        self.seat_viewer();
        self.catch_up();
    }

    /// Reads what storage holds now: the game of the link, and the list of games.
    pub(super) fn catch_up(&'static self) {
        in_turn(async move {
            if let Some(id) = self.router.game_id() {
                let loaded = self.library.load(&id).await;
                if self.router.game_id() == Some(id) {
                    self.failure.set(loaded.err());
                    self.seat_viewer();
                }
            }
            if self.library.trouble.get_untracked() != Some(StoreError::Silent) {
                self.library.refresh_shelf().await;
            }
            self.keep_trying();
        });
    }

    /// Offers storage what it has missed, now and every so often until it has it all.
    pub(super) fn keep_trying(&'static self) {
        let is_unread = move || matches!(self.failure.get_untracked(), Some(OpenError::Storage(_)));
        if !self.library.is_behind() && !is_unread() {
            return;
        }
        spawn_local(async move {
            if self.library.flush(new_id).await {
                self.seat_viewer();
                self.notices.warn(
                    "This game went on in another tab while this one could not save. The taps made here are kept as a second game, on Home.",
                );
            }
            if !self.is_trying.get_value() {
                self.is_trying.set_value(true);
                device::sleep(BETWEEN_TRIES).await;
                self.is_trying.set_value(false);
                if is_unread() { self.catch_up() } else { self.keep_trying() }
            }
        });
    }

    /// Decides who looks at the game of the link, unless someone does who still may.
    pub(super) fn seat_viewer(&self) {
        let Some(id) = self.router.game_id() else { return };
        let seat = |game: &Game| (game.setup().has_curtain(), game.holder(), first_viewer(game));
        let Some((has_curtain, holder, first)) = self.library.peek(&id, seat) else { return };
        match self.viewer_of(&id) {
            Some(side) if has_curtain && side != holder => self.draw_curtain(),
            Some(_) => {}
            None if has_curtain => self.router.conceal(&id),
            None => self.viewer.set(Some((id, first))),
        }
    }

    fn set_deleted(&'static self, id: GameId, deleted: bool) {
        in_turn(async move {
            self.library.set_deleted(&id, deleted).await;
            self.keep_trying();
        });
    }
}

/// Who looks at a game with no curtain that has just been opened.
fn first_viewer(game: &Game) -> Side {
    let active = game.view(game.holder()).cwb().map(|cwb| cwb.active_side());
    active.filter(|_| game.setup().seating == Seating::Solo).unwrap_or(game.setup().side)
}
