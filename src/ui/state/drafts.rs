//! What the player has typed and chosen, exactly as he gave it. It outlasts the page.

use crate::platform::{params::Params, prefs};
use adjutant::engine::{Keyword, Side, game::GameId};
use leptos::prelude::*;
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
};

pub const SETTINGS: &str = "settings";

#[derive(Clone, Copy, Default)]
pub struct Drafts {
    /// For each draft that has been read since it last changed, so that a tap wakes only its own form.
    readers: StoredValue<BTreeMap<String, ArcTrigger>>,
    begun_or_ended: Trigger,
    written: Trigger,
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
        self.begun_or_ended.track();
        let start = Self::member_key(family, "");
        let begun = prefs::keys(&start).into_iter().filter(|key| !prefs::get(key).is_empty());
        begun.filter_map(|key| Some(key.strip_prefix(&start)?.to_owned())).collect()
    }

    /// Save format 2 kept one draft for all, with its addressee under `key`.
    pub fn hand_to_addressee(self, family: &str, key: &str) {
        let values = Params::decode(&prefs::get(family));
        if let Some(addressee) = values.get(key).filter(|_| values.keys().count() > 1) {
            self.set(&Self::member_key(family, addressee), &values.clone().without(key));
            self.set(family, &Params::default().with(key, addressee));
        }
    }

    pub fn get(self, key: &str) -> Params {
        self.readers.write_value().entry(key.to_owned()).or_default().track();
        Params::decode(&prefs::get(key))
    }

    pub fn set(self, key: &str, values: &Params) {
        let (was, text) = (prefs::get(key), values.encode());
        if text == was {
            return;
        }
        prefs::set(key, &text);
        if let Some(readers) = self.readers.write_value().remove(key) {
            readers.notify();
        }
        if was.is_empty() || text.is_empty() {
            self.begun_or_ended.notify();
        }
        self.written.notify();
    }

    pub fn clear(self, key: &str) {
        self.set(key, &Params::default());
    }

    /// Storage has refused some, so they will not outlast the page.
    pub fn are_unkept(self) -> bool {
        self.written.track();
        prefs::has_refused("draft/")
    }

    pub(super) fn forget(self, game: &GameId) {
        prefs::forget(&format!("draft/{game}/"));
    }

    /// Also has every draft read again, since another tab may have written it.
    pub(super) fn try_again(self) {
        prefs::try_again();
        std::mem::take(&mut *self.readers.write_value()).values().for_each(ArcTrigger::notify);
        self.begun_or_ended.notify();
        self.written.notify();
    }
}
