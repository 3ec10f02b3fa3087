//! A tap's way into the game: decided, stored, and only then shown as done.

use super::{
    app,
    inputs::Inputs,
    library,
    navigation::{self, HEADING},
    notice,
    queue::in_turn,
};
use crate::{
    platform::{
        device, page,
        store::{self, StoreError},
    },
    ui::route::Screen,
};
use adjutant::engine::{
    Dice, Side,
    game::{Action, Game, GameId, Seating, View},
};
use leptos::prelude::*;

/// An action, and what the app does once it is part of the game.
#[derive(Clone)]
pub struct Intent {
    action: Action,
    /// The draft that it uses up.
    draft: Option<Inputs>,
    then: Then,
    /// Its result is shown as a notice, since the screen that follows does not show it.
    shows_result: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Then {
    Stay,
    CloseSheet,
    /// In place of this screen.
    Open(Screen),
}

impl Intent {
    pub fn new(action: impl Into<Action>) -> Self {
        Self { action: action.into(), draft: None, then: Then::Stay, shows_result: false }
    }

    #[must_use]
    pub fn using(mut self, draft: &Inputs) -> Self {
        self.draft = Some(draft.clone());
        self
    }

    #[must_use]
    pub fn then(mut self, then: Then) -> Self {
        self.then = then;
        self
    }

    #[must_use]
    pub fn with_result(mut self) -> Self {
        self.shows_result = true;
        self
    }

    #[must_use]
    pub fn anyway(mut self) -> Self {
        self.action = self.action.anyway();
        self
    }

    pub fn play(self) {
        let (Some(id), Some(side)) = (navigation::game_id(), app().games.read_untracked().viewer) else { return };
        let tapped_on = app().place.get_untracked();
        in_turn(async move {
            // The second half of a double tap finds its sheet closed.
            let is_left = || *app().place.read_untracked() != tapped_on;
            if (self.then != Then::Stay && is_left()) || !perform(&id, side, &self).await {
                return;
            }
            self.draft.iter().for_each(Inputs::clear);
            match self.then {
                _ if is_left() => {}
                Then::Stay => page::keep_focus(HEADING),
                Then::CloseSheet => navigation::close(),
                Then::Open(screen) => navigation::go_instead(&navigation::link(screen)),
            }
            let news = latest_news(&id, side);
            if self.shows_result { notice::tell(&news) } else { notice::announce(news) }
        });
    }
}

/// Lifts the curtain for `side`, or turns a solo game to that side.
pub fn look_as(side: Side) {
    let Some(id) = navigation::game_id() else { return };
    in_turn(async move {
        let changes_hands = with_game(&id, |game| game.setup().has_curtain() && game.holder() != side);
        if changes_hands == Some(true) {
            perform(&id, side, &Intent::new(Action::TakePhone)).await;
            // The open sheet was the other player's.
            navigation::go_instead(&navigation::link(Screen::Turn));
        }
        app().games.write().viewer = Some(side);
        page::keep_focus(HEADING);
    });
}

pub fn draw_curtain() {
    app().games.write().viewer = None;
    notice::forget_all();
    page::keep_focus(HEADING);
}

/// Reads the open game as its viewer sees it, for an event handler.
pub fn with_view<T>(read: impl FnOnce(View) -> Option<T>) -> Option<T> {
    let games = app().games.read_untracked();
    read(games.get(&navigation::game_id()?)?.game.view(games.viewer?))
}

fn with_game<T>(id: &GameId, read: impl Fn(&Game) -> T) -> Option<T> {
    app().games.read_untracked().get(id).map(|loaded| read(&loaded.game))
}

/// Tells whether the tap became part of the game. If storage refuses it, play goes on in memory,
/// and the next tap tries to store all that is missing.
async fn perform(id: &GameId, side: Side, tap: &Intent) -> bool {
    let decided = app().games.read_untracked().get(id).map(|loaded| {
        let proposal = loaded.game.propose(side, &tap.action, &mut Dice::seeded(device::random_bits()))?;
        let mut records = if loaded.is_saved() { Vec::new() } else { loaded.game.records().split_off(loaded.stored) };
        records.push(proposal.record().to_owned());
        Ok((library::summarize(&loaded.game, Some(&proposal)), loaded.stored, records, proposal))
    });
    let (summary, stored, records, proposal) = match decided {
        Some(Ok(decided)) => decided,
        Some(Err(refusal)) => {
            notice::refuse(&refusal, Some(tap.clone()));
            return false;
        }
        None => return false,
    };

    let mut written = store::append(&summary, stored, &records).await;
    if written == Err(StoreError::Erased) {
        let earlier = with_game(id, Game::records).unwrap_or_default();
        written = store::append(&summary, 0, earlier.get(..stored).unwrap_or_default()).await;
    }
    if written == Err(StoreError::Stale) && records.len() == 1 {
        library::refresh(id).await;
        notice::warn(
            "This game went on in another tab. This one has caught up: look again, then repeat your tap if you still want it.",
        );
        return false;
    }

    notice::dismiss();
    let mut games = app().games.write();
    let Some(loaded) = games.get_mut(id) else { return false };
    let active = |game: &Game| game.view(side).cwb().map(|cwb| cwb.active_side());
    let was_active = active(&loaded.game);
    if let Err(refusal) = loaded.game.commit(proposal) {
        notice::refuse(&refusal, None);
        return false;
    }
    loaded.stored += if written.is_ok() { records.len() } else { 0 };
    match (active(&loaded.game).filter(|now| Some(*now) != was_active), loaded.game.setup().seating) {
        (Some(next), Seating::Solo) => games.viewer = Some(next),
        (Some(next), Seating::Shared) if next != side => games.viewer = None,
        _ => {}
    }
    games.note_write(summary, written);
    true
}

/// What the last tap did, in words; nothing once the curtain has fallen.
fn latest_news(id: &GameId, side: Side) -> String {
    let news = with_game(id, |game| match (game.view(side).redo(), game.view(side).undo()) {
        (Some(undone), _) => undone.sentences().next().map(|what| format!("Undone: {what}")),
        (None, done) => done?.sentences().next(),
    });
    news.flatten().filter(|_| app().games.read_untracked().viewer.is_some()).unwrap_or_default()
}
