//! What the player has typed and chosen, exactly as he gave it. It outlasts the page.

use crate::platform::{params::Params, prefs};
use adjutant::engine::{Keyword, Side, game::GameId};
use leptos::prelude::*;
use std::{collections::BTreeSet, fmt::Display};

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

    /// One of a family of drafts that has one for each addressee.
    pub fn member_key(family: &str, addressee: impl Display) -> String {
        format!("{family}-{addressee}")
    }

    /// Those who have a draft in `family`.
    pub fn members(self, family: &str) -> BTreeSet<String> {
        self.changed.track();
        let start = Self::member_key(family, "");
        let begun = prefs::keys(&start).into_iter().filter(|key| !prefs::get(key).is_empty());
        begun.filter_map(|key| Some(key.strip_prefix(&start)?.to_owned())).collect()
    }

    /// Save format 2 kept one draft for all, with its addressee under `key`.
    pub fn hand_to_addressee(self, family: &str, key: &str) {
        let values = Params::decode(&prefs::get(family));
        if let Some(addressee) = values.get(key).filter(|_| values.keys().count() > 1) {
            prefs::set(&Self::member_key(family, addressee), &values.clone().without(key).encode());
            prefs::set(family, &Params::default().with(key, addressee).encode());
        }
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
