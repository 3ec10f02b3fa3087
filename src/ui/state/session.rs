//! The open game as its viewer has it, and a tap's way into it: decided, stored, and only then shown as done.

use super::{
    drafts::Drafts,
    games::Games,
    intent::{Intent, Then},
    queue::in_turn,
    scenarios::remember_rating,
};
use crate::{
    platform::{device, page},
    ui::{library::Unplayed, route::Screen},
};
use adjutant::engine::{
    Dice, Side,
    austerlitz::{self, ArmyAction, Battle},
    cwb::{self, Access},
    game::{Action, Game, GameId, Seating, View},
};
use leptos::prelude::*;

/// One side's seat at one game. It has no way to the other side's secrets.
///
/// Leptos may run a closure once more after what it shows has gone, so those that its readers take must never panic.
#[derive(Clone, Copy)]
pub struct Session {
    games: &'static Games,
    game: RwSignal<Game>,
    side: Side,
}

pub fn use_game() -> Session {
    expect_context()
}

impl Session {
    pub fn new(games: &'static Games, game: ArcRwSignal<Game>, side: Side) -> Self {
        Self { games, game: game.into(), side }
    }

    pub fn id(self) -> GameId {
        self.game.read_untracked().id().clone()
    }

    pub fn side(self) -> Side {
        self.side
    }

    pub fn view<T>(self, read: impl FnOnce(View) -> T) -> T {
        read(self.game.read().view(self.side))
    }

    /// For a screen of that half. One that serves any game asks its [view](Self::view).
    pub fn cwb<T>(self, read: impl FnOnce(cwb::View) -> T) -> T {
        self.view(|view| read(view.cwb().expect("a link leads to a CWB screen only in a game of those rules")))
    }

    /// As [`Self::cwb`].
    pub fn battle<T>(self, read: impl FnOnce(&Battle) -> T) -> T {
        self.view(|view| read(view.battle().expect("a link leads to a battle's screen only in a game that has one")))
    }

    /// The seat of `side`, if this player may act for it.
    pub fn as_side(self, side: Side) -> Option<Self> {
        untrack(|| self.view(|view| view.as_side(side).is_some())).then_some(Self { side, ..self })
    }

    pub fn has_cwb(self) -> bool {
        self.view(|view| view.setup().rules.has_cwb())
    }

    pub fn shows_fighting(self) -> bool {
        self.view(|view| view.shows_fighting())
    }

    pub fn has_battle(self) -> bool {
        self.view(|view| view.setup().rules.has_austerlitz())
    }

    pub fn is_seated(self, seating: Seating) -> bool {
        self.view(|view| view.setup().seating == seating)
    }

    pub fn draft_key(self, name: &str) -> String {
        Drafts::key(Some((&self.id(), self.side())), name)
    }

    /// The records of a one-side game that holds this side's play alone.
    pub fn own_side(self, new_id: GameId) -> Option<Vec<String>> {
        Some(self.game.read_untracked().one_side(self.side, new_id).ok()?.records())
    }

    pub fn play(self, intent: impl Into<Intent>) {
        self.games.play(self.id(), self.side, intent.into());
    }

    pub fn play_for(self, army: Side, action: ArmyAction) {
        self.play(austerlitz::Action::Army(army, action));
    }
}

impl Games {
    /// Lifts the curtain for `side`, or turns a solo game to that side.
    pub fn look_as(&'static self, side: Side) {
        let Some(id) = self.router.game_id() else { return };
        in_turn(async move {
            let seating = self.library.peek(&id, |game| (game.setup().has_curtain(), game.holder()));
            let Some((has_curtain, holder)) = seating else { return };
            if has_curtain && holder != side {
                if !self.perform(&id, side, &Action::TakePhone.into()).await {
                    return;
                }
                // The open sheet was the other player's.
                self.router.forget_concealed();
                self.router.go_instead(&self.router.href(Screen::Turn));
            } else if has_curtain {
                self.router.resume();
            }
            self.viewer.set(Some((id, side)));
            page::keep_focus();
        });
    }

    /// A backup holds what is behind a curtain, so the game's history tells both players of it.
    pub async fn note_backup(&'static self, id: &GameId) {
        let Ok(game) = self.library.open(id).await else { return };
        let is_curtained = matches!(game.held().access(game.holder().other()), Access::Secret | Access::Sheets);
        if is_curtained && self.library.load(id).await.is_ok() {
            _ = self.library.play(id, game.holder(), &cwb::Action::NoteBackup.into(), &mut Dice::seeded(0)).await;
            self.keep_trying();
        }
    }

    fn play(&'static self, id: GameId, side: Side, tap: Intent) {
        let tapped_on = self.router.place().get_untracked();
        in_turn(async move {
            // The second half of a double tap finds its sheet closed.
            let is_left = || self.router.place().get_untracked() != tapped_on;
            let is_hidden = || self.viewer_of(&id).is_none();
            if (tap.then != Then::Stay && is_left()) || is_hidden() {
                return;
            }
            let asked = |game: &Game| (!tap.is_answered).then(|| game.view(side).question(&tap.action))?;
            if let Some(question) = self.library.peek(&id, asked).flatten() {
                return self.notices.ask(question, tap);
            }
            if !self.perform(&id, side, &tap).await {
                return;
            }
            if let Some(draft) = &tap.draft {
                self.drafts.clear(draft);
            }
            self.library.peek(&id, |game| self.drafts.follow_undo(&id, game.view(side), &tap.action));
            if is_hidden() {
                return;
            }
            match tap.then.clone() {
                _ if is_left() => {}
                Then::Stay => page::keep_focus(),
                Then::CloseSheet => self.router.close(),
                Then::Open(screen) => self.router.go_instead(&self.router.href(screen)),
            }
            match self.library.peek(&id, |game| news(game.view(side), &tap)).flatten() {
                Some(news) if tap.shows_result => self.notices.tell(&news),
                news => self.notices.announce(news.unwrap_or_default()),
            }
        });
    }

    /// Tells whether the tap became part of the game.
    async fn perform(&'static self, id: &GameId, side: Side, tap: &Intent) -> bool {
        let turn = |game: &Game| (game.view(side).cwb().map(|cwb| cwb.active_side()), game.setup().seating);
        let before = self.library.peek(id, turn);
        let played = self.library.play(id, side, &tap.action, &mut Dice::seeded(device::random_bits())).await;
        match &played {
            Ok(()) => {
                self.notices.dismiss();
                if let Action::Cwb(cwb::Action::CorrectCommand { profile, .. }) = &tap.action {
                    self.library.peek(id, |game| game.view(side).cwb().map(|view| remember_rating(view, profile)));
                }
            }
            Err(Unplayed::Refused(refusal)) => self.notices.refuse(refusal, Some(tap.clone())),
            Err(Unplayed::Overtaken) => {
                self.seat_viewer();
                self.notices.warn(
                    "This game went on in another tab. This one has caught up: look again, then repeat your tap if you still want it.",
                );
            }
            Err(Unplayed::Closed) => {}
        }
        match self.library.peek(id, turn).filter(|after| played.is_ok() && Some(*after) != before) {
            Some((Some(next), Seating::Solo)) => self.viewer.set(Some((id.clone(), next))),
            Some((Some(next), Seating::Shared)) if next != side => self.draw_curtain(),
            _ => {}
        }
        self.keep_trying();
        played.is_ok()
    }
}

/// What `tap` has just done, in words. A result that is shown names every consequence.
fn news(view: View, tap: &Intent) -> Option<String> {
    match tap.action {
        Action::Undo => Some(format!("Undone: {}", view.redo()?.sentences().next()?)),
        Action::Redo => Some(format!("Redone: {}", view.undo()?.sentences().next()?)),
        _ if tap.shows_result => Some(view.undo()?.sentences().collect::<Vec<_>>().join(". ")),
        _ => view.undo()?.sentences().next(),
    }
}
