//! What the player has typed and chosen, exactly as he gave it. It outlasts the page.

use crate::platform::{params::Params, prefs};
use adjutant::engine::{Keyword, Side, game::GameId};
use leptos::prelude::*;

pub const SETTINGS: &str = "settings";

#[derive(Clone, Copy, Default)]
pub struct Drafts {
    changed: Trigger,
}

impl Drafts {
    /// Each game and each side has its own drafts.
    pub fn key(owner: Option<(&GameId, Side)>, name: &str) -> String {
        let (game, side) = owner.map_or(("", ""), |(game, side)| (game.as_str(), side.key()));
        format!("draft/{game}/{side}/{name}")
    }

    pub fn get(self, key: &str) -> Params {
        self.changed.track();
        Params::decode(&prefs::get(key))
    }

    pub fn set(self, key: &str, values: &Params) {
        let text = values.encode();
        if text != prefs::get(key) {
            prefs::set(key, &text);
            self.changed.notify();
        }
    }

    pub fn clear(self, key: &str) {
        self.set(key, &Params::default());
    }

    /// Storage has refused some, so they will not outlast the page.
    pub fn are_unkept(self) -> bool {
        self.changed.track();
        prefs::has_refused("draft/")
    }

    pub(super) fn forget(self, game: &GameId) {
        prefs::forget(&format!("draft/{game}/"));
    }

    pub(super) fn try_again(self) {
        prefs::try_again();
        self.changed.notify();
    }
}
