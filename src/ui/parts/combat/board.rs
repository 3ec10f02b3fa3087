//! Where a fight is described: its form, the game that it is in, and the panel that lies over its keys.

use super::{dice::FightDice, pads::Handful};
use crate::ui::{
    form::{Flag, Form, Toggle},
    state::Session,
    widgets::{Button, Words},
};
use adjutant::engine::cwb::combat::Desk;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Venue {
    Game(Session),
    /// It has no sheets and no clock, and so asks whether it is night.
    Calculator(Flag),
}

#[derive(Clone, Copy)]
pub struct Board {
    pub form: Form,
    pub venue: Venue,
    panel: RwSignal<Option<(&'static str, ViewFn)>>,
}

impl Board {
    pub fn in_game(form: Form, game: Session) -> Self {
        Self { form, venue: Venue::Game(game), panel: RwSignal::new(None) }
    }

    pub fn calculator(form: Form) -> Self {
        Self { form, venue: Venue::Calculator(form.flag("night", false)), panel: RwSignal::new(None) }
    }

    pub fn game(self) -> Option<Session> {
        if let Venue::Game(game) = self.venue { Some(game) } else { None }
    }

    pub fn desk<T>(self, read: impl FnOnce(Desk) -> T) -> T {
        match self.venue {
            Venue::Game(game) => game.view(|view| read(view.desk())),
            Venue::Calculator(night) => read(Desk::default().at_night(night.is_on())),
        }
    }

    pub fn open(self, title: &'static str, panel: impl Into<ViewFn>) {
        self.panel.set(Some((title, panel.into())));
        crate::platform::page::keep_focus();
    }

    pub fn close(self) {
        self.panel.set(None);
        crate::platform::page::keep_focus();
    }

    pub fn has_panel(self) -> bool {
        self.panel.read().is_some()
    }
}

/// Rows of keys. A panel, or the dice that are thrown together, take their place for a moment.
#[component]
pub fn Keypad(dice: FightDice, children: Children) -> impl IntoView {
    let board = dice.board;
    let panel = move |(title, content): (&'static str, ViewFn)| {
        view! {
            <div role="group" class="key-panel" aria-label=title>
                <div class="spread">
                    <h2>
                        <Words text=title />
                    </h2>
                    <Button class="accent" label="Done" on_press=move || board.close() />
                </div>
                {content.run()}
            </div>
        }
    };
    view! {
        <div class="keypad" hidden=move || dice.is_covered()>
            {children()}
        </div>
        <For each=move || board.panel.get() key=|(title, _)| *title children=panel />
        <Show when=move || dice.is_covered() && !board.has_panel()>
            <Handful dice />
        </Show>
    }
}

/// A game takes night from its clock.
#[component]
pub fn Night(board: Board) -> impl IntoView {
    if let Venue::Calculator(flag) = board.venue { Some(view! { <Toggle flag label="Night" /> }) } else { None }
}
