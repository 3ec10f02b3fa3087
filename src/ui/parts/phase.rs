//! The step of the turn that the player is looking at. It is no part of the game, and bars nothing.

use crate::ui::{
    form::{Codec, Form, Inputs, Typed, spelled},
    route::Screen,
    router::{Router, use_router},
    state::{Intent, Session, Then, use_game},
};
use adjutant::engine::{
    Keyword,
    cwb::{Action, Phase, Step},
};
use leptos::prelude::*;

spelled!(Keyword::key => Phase);

impl Inputs for Phase {
    fn inputs(&mut self, codec: &mut Codec) {
        codec.input("phase", self);
    }
}

/// Names the player turn that is being played on the map.
pub fn player_turn(game: Session) -> String {
    game.cwb(|view| format!("{} {}", view.turn_on_table(), view.phasing_side()))
}

/// A draft that ends with that turn.
pub fn turn_draft(name: &str) -> Form {
    let game = use_game();
    let turn = Memo::new(move |_| player_turn(game));
    Form::draft(name).about(move || turn.get())
}

#[derive(Clone, Copy)]
pub struct ShownPhase {
    game: Session,
    router: Router,
    chosen: Typed<Phase>,
}

impl ShownPhase {
    pub fn new() -> Self {
        let game = use_game();
        let reached =
            Memo::new(
                move |_| {
                    if game.cwb(|view| view.step() == Some(Step::Movement)) { Phase::Move } else { Phase::Command }
                },
            );
        Self { game, router: use_router(), chosen: turn_draft("phase").keeping("", reached) }
    }

    /// Only a game with loss sheets has all five.
    pub fn has_steps(self) -> bool {
        self.game.view(|view| view.desk().has_brigades(view.side()) || view.desk().has_brigades(view.side().other()))
    }

    pub fn get(self) -> Phase {
        if self.has_steps() { self.chosen() } else { Phase::Command }
    }

    /// The fire step that is shown, or the nearest.
    pub fn of_fire(self) -> Phase {
        self.chosen().clamp(Phase::DefensiveFire, Phase::OffensiveFire)
    }

    pub fn show(self, phase: Phase) {
        self.chosen.update(|chosen| *chosen = phase);
    }

    /// Shows it on its own tab. The Command Phase ends the opponent's turn.
    pub fn go_to(self, phase: Phase) {
        if phase == Phase::Command && self.game.cwb(|view| view.is_their_turn()) {
            return self.game.play(Intent::new(Action::BeginTurn).then(Then::Open(Screen::Turn)));
        }
        self.show(phase);
        let is_fire = matches!(phase, Phase::DefensiveFire | Phase::OffensiveFire);
        self.router.go(&self.router.href(if is_fire { Screen::Fire } else { Screen::Turn }));
    }

    fn chosen(self) -> Phase {
        self.chosen.with(|phase| *phase)
    }
}
