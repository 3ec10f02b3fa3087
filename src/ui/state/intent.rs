use crate::ui::route::Screen;
use adjutant::engine::{austerlitz, cwb, game::Action};

/// An action, and what the app does once it is part of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Intent {
    pub(super) action: Action,
    /// The key of the draft that it uses up.
    pub(super) draft: Option<String>,
    pub(super) then: Then,
    /// Its result is shown as a notice, since the screen that follows does not show it.
    pub(super) shows_result: bool,
    /// The player has answered whatever the engine would ask about it.
    pub(super) is_answered: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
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

    /// For a sheet's main button.
    pub fn closing(action: impl Into<Action>) -> Self {
        Self::new(action).then(Then::CloseSheet)
    }

    #[must_use]
    pub fn using(self, draft: Option<String>) -> Self {
        Self { draft, ..self }
    }

    #[must_use]
    pub fn then(self, then: Then) -> Self {
        Self { then, ..self }
    }

    #[must_use]
    pub fn with_result(self) -> Self {
        Self { shows_result: true, ..self }
    }
}

impl From<Action> for Intent {
    fn from(action: Action) -> Self {
        Self::new(action)
    }
}

impl From<cwb::Action> for Intent {
    fn from(action: cwb::Action) -> Self {
        Self::new(action)
    }
}

impl From<austerlitz::Action> for Intent {
    fn from(action: austerlitz::Action) -> Self {
        Self::new(action)
    }
}
