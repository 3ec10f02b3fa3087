//! The player's games, in memory and in storage. It knows no screen and no browser, so it is tested natively.

mod reading;
mod shelf;
#[cfg(test)]
mod tests;
mod writing;

pub use reading::OpenError;
pub use shelf::Shelf;
pub use writing::{Added, Unplayed};

use crate::platform::store::{Batch, Storage, StoreError};
use adjutant::engine::game::{Game, GameId};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Library<S> {
    storage: S,
    /// The game last opened, and any that storage does not hold whole.
    loaded: RwSignal<Vec<(GameId, ArcRwSignal<Game>)>>,
    pub shelf: RwSignal<Shelf>,
    /// Why storage last refused, until it has taken all that it missed.
    pub trouble: RwSignal<Option<StoreError>>,
    /// What storage has not taken: at most one batch for each game.
    backlog: StoredValue<Vec<Batch>>,
    is_flushing: StoredValue<bool>,
}

impl<S: Storage> Library<S> {
    pub fn new(storage: S) -> Self {
        Self {
            storage,
            loaded: RwSignal::default(),
            shelf: RwSignal::default(),
            trouble: RwSignal::default(),
            backlog: StoredValue::new(storage.spares()),
            is_flushing: StoredValue::default(),
        }
    }

    /// A game that is in memory. Its signal stays readable after the library has let it go.
    pub fn follow(&self, id: &GameId) -> Option<ArcRwSignal<Game>> {
        self.loaded.track();
        self.held(id)
    }

    pub fn peek<T>(&self, id: &GameId, read: impl FnOnce(&Game) -> T) -> Option<T> {
        Some(self.held(id)?.with_untracked(read))
    }

    fn held(&self, id: &GameId) -> Option<ArcRwSignal<Game>> {
        self.loaded.read_untracked().iter().find(|(held, _)| held == id).map(|(_, game)| game.clone())
    }

    /// Whether storage has something to catch up on.
    pub fn is_behind(&self) -> bool {
        self.trouble.get_untracked().is_some() || !self.backlog.read_value().is_empty()
    }

    /// For the crash screen: the id and records of each game that storage does not hold whole.
    pub fn unsaved(&self) -> Vec<(String, Vec<String>)> {
        let (Some(backlog), Some(loaded)) = (self.backlog.try_read_value(), self.loaded.try_read_untracked()) else {
            return Vec::new();
        };
        let records = |batch: &Batch| match loaded.iter().find(|(id, _)| id == batch.id()) {
            Some((_, game)) => Some(game.try_read_untracked()?.records()),
            None => batch.whole_game(),
        };
        backlog.iter().filter_map(|batch| Some((batch.id().to_string(), records(batch)?))).collect()
    }

    fn backlog_of(&self, id: &GameId) -> Option<Batch> {
        self.backlog.read_value().iter().find(|batch| batch.id() == id).cloned()
    }

    fn set_backlog(&self, id: &GameId, batch: Option<Batch>) {
        self.storage.set_spare(id, batch.as_ref());
        let mut backlog = self.backlog.write_value();
        backlog.retain(|other| other.id() != id);
        backlog.extend(batch);
    }

    fn hold(&self, game: Game) {
        if let Some(held) = self.held(game.id()) {
            return held.set(game);
        }
        let backlog = self.backlog.read_value();
        self.loaded.update(|loaded| {
            loaded.retain(|(other, _)| backlog.iter().any(|batch| batch.id() == other));
            loaded.push((game.id().clone(), ArcRwSignal::new(game)));
        });
    }

    fn set_trouble(&self, trouble: Option<StoreError>) {
        if self.trouble.get_untracked() != trouble {
            self.trouble.set(trouble);
        }
    }
}
