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
    platform::{device, page},
    ui::{library::Unplayed, route::Screen},
};
use adjutant::engine::{
    Dice, Rule, Side,
    game::{Action, Game, GameId, Question, Seating, View},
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
    /// The player has answered whatever the engine would ask about it.
    is_answered: bool,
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
        Self { action: action.into(), draft: None, then: Then::Stay, shows_result: false, is_answered: false }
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

    #[must_use]
    pub fn answered(self) -> Self {
        Self { is_answered: true, ..self }
    }

    fn ask(self, question: Question) {
        let tap = self.answered();
        match question {
            Question::MovesHq(hq_move) => {
                let text =
                    format!("The HQ goes with the commander. Is going to {} its move, or a correction?", hq_move.to());
                let as_move = Self { action: Action::MoveHqBy(hq_move), ..tap.clone() };
                notice::ask(text, Rule::BothSystems, vec![("Correction", tap), ("Move HQ", as_move)]);
            }
            Question::ChecksOwed(owed) => notice::ask(
                format!("Checks for the commander's death are still owed: {owed}."),
                Rule::Death,
                vec![("Do it anyway", tap)],
            ),
            _ => notice::ask(
                "This battle has no winner, so no commander gains.".to_owned(),
                Rule::Victory,
                vec![("Do it anyway", tap)],
            ),
        }
    }

    pub fn play(self) {
        let (Some(id), Some(side)) = (navigation::game_id(), app().side()) else { return };
        let tapped_on = app().router.place().get_untracked();
        in_turn(async move {
            // The second half of a double tap finds its sheet closed.
            let is_left = || app().router.place().get_untracked() != tapped_on;
            if (self.then != Then::Stay && is_left()) || app().side().is_none() {
                return;
            }
            let question = app().library.peek(&id, |game| game.view(side).question(&self.action)).flatten();
            if let Some(question) = question.filter(|_| !self.is_answered) {
                return self.ask(question);
            }
            if !perform(&id, side, &self).await {
                return;
            }
            self.draft.iter().for_each(Inputs::clear);
            match self.then {
                _ if is_left() || app().side().is_none() => {}
                Then::Stay => page::keep_focus(HEADING),
                Then::CloseSheet => navigation::close(),
                Then::Open(screen) => navigation::go_instead(&navigation::link(screen)),
            }
            let news = latest_news(&id, side, &self.action);
            if self.shows_result && !news.is_empty() { notice::tell(&news) } else { notice::announce(news) }
        });
    }
}

/// Lifts the curtain for `side`, or turns a solo game to that side.
pub fn look_as(side: Side) {
    let Some(id) = navigation::game_id() else { return };
    in_turn(async move {
        let Some((has_curtain, holder)) = app().library.peek(&id, |game| (game.setup().has_curtain(), game.holder()))
        else {
            return;
        };
        if has_curtain && holder != side {
            if !perform(&id, side, &Intent::new(Action::TakePhone)).await {
                return;
            }
            // The open sheet was the other player's.
            app().router.forget_concealed();
            navigation::go_instead(&navigation::link(Screen::Turn));
        } else if has_curtain {
            app().router.resume();
        }
        app().viewer.set(Some((id, side)));
        page::keep_focus(HEADING);
    });
}

pub fn draw_curtain() {
    app().viewer.set(None);
    app().router.forget_concealed();
    notice::forget_all();
    page::keep_focus(HEADING);
}

/// Reads the open game as its viewer sees it, for an event handler.
pub fn with_view<T>(read: impl FnOnce(View) -> Option<T>) -> Option<T> {
    let side = app().side()?;
    app().library.peek(&navigation::game_id()?, |game| read(game.view(side)))?
}

/// Tells whether the tap became part of the game.
async fn perform(id: &GameId, side: Side, tap: &Intent) -> bool {
    let library = app().library;
    let turn = |game: &Game| (game.view(side).cwb().map(|cwb| cwb.active_side()), game.setup().seating);
    let before = library.peek(id, turn);
    let played = library.play(id, side, &tap.action, &mut Dice::seeded(device::random_bits())).await;
    match &played {
        Ok(()) => notice::dismiss(),
        Err(Unplayed::Refused(refusal)) => notice::refuse(refusal, Some(tap.clone())),
        Err(Unplayed::Overtaken) => {
            library::seat_viewer();
            notice::warn(
                "This game went on in another tab. This one has caught up: look again, then repeat your tap if you still want it.",
            );
        }
        Err(Unplayed::Closed) => {}
    }
    match library.peek(id, turn).filter(|after| played.is_ok() && Some(*after) != before) {
        Some((Some(next), Seating::Solo)) => app().viewer.set(Some((id.clone(), next))),
        Some((Some(next), Seating::Shared)) if next != side => draw_curtain(),
        _ => {}
    }
    library::keep_trying();
    played.is_ok()
}

/// What the last tap did, in words; nothing once the curtain has fallen.
fn latest_news(id: &GameId, side: Side, action: &Action) -> String {
    let news = app().library.peek(id, |game| match action {
        Action::Undo => Some(format!("Undone: {}", game.view(side).redo()?.sentences().next()?)),
        Action::Redo => Some(format!("Redone: {}", game.view(side).undo()?.sentences().next()?)),
        _ => game.view(side).undo()?.sentences().next(),
    });
    news.flatten().filter(|_| app().side().is_some()).unwrap_or_default()
}
