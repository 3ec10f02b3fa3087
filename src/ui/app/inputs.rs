//! Where a screen keeps what the player has typed and chosen, exactly as he gave it.

use super::{app, apply_settings, navigation, notice};
use crate::platform::{params::Params, prefs};
use adjutant::engine::Keyword;
use leptos::prelude::*;
use std::sync::Arc;

const SETTINGS: &str = "settings";

#[derive(Clone, PartialEq, Eq)]
pub enum Inputs {
    /// In the address, so that a reload, a bookmark and a link to a friend all work.
    Link,
    /// On the device, so that they outlast the page.
    Remembered(Arc<str>),
}

impl Inputs {
    /// A form's draft. Each game and each side has its own.
    pub fn draft(name: &str) -> Self {
        let game = navigation::game_id().map(|id| id.to_string()).unwrap_or_default();
        let side = app().side().map_or("", Keyword::key);
        Self::Remembered(format!("draft/{game}/{side}/{name}").into())
    }

    pub fn settings() -> Self {
        Self::Remembered(SETTINGS.into())
    }

    /// The values, for a view that must follow them.
    pub fn read(&self) -> Params {
        app().router.inputs().track();
        app().remembered.track();
        self.peek()
    }

    /// The values, for an event handler.
    pub fn peek(&self) -> Params {
        match self {
            Self::Link => app().router.inputs().get_untracked(),
            Self::Remembered(key) => Params::decode(&prefs::get(key)),
        }
    }

    /// The player has changed something, so the last notice is out of date.
    pub fn set(&self, key: &str, value: &str) {
        notice::dismiss();
        self.replace(self.peek().with(key, value));
    }

    pub fn clear(&self) {
        self.replace(Params::default());
    }

    pub fn replace(&self, values: Params) {
        match self {
            Self::Link => app().router.set_inputs(&values),
            Self::Remembered(key) => {
                prefs::set(key, &values.encode());
                app().remembered.notify();
                if &**key == SETTINGS {
                    apply_settings();
                }
            }
        }
    }
}
