//! Games on their way out of storage. Nothing here writes.

use super::{Library, Shelf};
use crate::platform::store::{Batch, Storage, StoreError};
use adjutant::engine::{
    game::{Game, GameId},
    save::SaveError,
};
use leptos::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    #[error("The browser's storage does not answer. The app will try again.")]
    Storage(StoreError),
    #[error("This device has no such game. A game lives only where it was made: to bring one here, import its backup.")]
    Unknown,
    #[error("One of its records is missing.")]
    Gap,
    #[error(transparent)]
    Save(#[from] SaveError),
}

impl<S: Storage> Library<S> {
    /// Brings a game into memory, unless the copy there is up to date or holds taps that storage does not.
    pub async fn load(&self, id: &GameId) -> Result<(), OpenError> {
        if let Some(count) = self.peek(id, Game::record_count) {
            if self.backlog_of(id).is_some() || self.trouble.get_untracked() == Some(StoreError::Silent) {
                return Ok(());
            }
            // With none, the game has been erased, and the next tap stores it whole again.
            if !self.storage.records(id, count - 1).await.is_ok_and(|tail| tail.len() > 1) {
                return Ok(());
            }
        }
        self.reload(id).await
    }

    /// A copy of a game.
    pub async fn open(&self, id: &GameId) -> Result<Game, OpenError> {
        match self.peek(id, Game::clone) {
            Some(game) => Ok(game),
            None => self.read(id).await,
        }
    }

    /// A game's records as they are, whether or not it opens. One in memory needs no answer from storage.
    pub async fn records(&self, id: &GameId) -> Option<Vec<String>> {
        let backlog = self.backlog_of(id);
        if let Some(records) = self.peek(id, Game::records).or_else(|| backlog.as_ref()?.whole_game()) {
            return Some(records);
        }
        let stored = self.storage.records(id, 0).await.ok()?;
        Some(
            with_backlog(stored.iter().map(String::as_str).collect(), backlog.as_ref())
                .into_iter()
                .map(str::to_owned)
                .collect(),
        )
    }

    pub async fn refresh_shelf(&self) {
        let mut shelf = match self.storage.summaries().await {
            Ok(stored) => {
                if self.backlog.read_value().is_empty() {
                    self.set_trouble(None);
                }
                Shelf::of(stored)
            }
            Err(error) => {
                self.set_trouble(self.trouble.get_untracked().or(Some(error)));
                self.shelf.get_untracked()
            }
        };
        shelf.is_known = true;
        self.backlog.read_value().iter().for_each(|batch| shelf.put(batch.summary.clone()));
        if *self.shelf.read_untracked() != shelf {
            self.shelf.set(shelf);
        }
    }

    pub(super) async fn reload(&self, id: &GameId) -> Result<(), OpenError> {
        let game = self.read(id).await?;
        self.hold(game);
        Ok(())
    }

    /// The stored game, with the records of its backlog in their places.
    async fn read(&self, id: &GameId) -> Result<Game, OpenError> {
        let backlog = self.backlog_of(id);
        if let Some(records) = backlog.as_ref().and_then(Batch::whole_game) {
            return Ok(Game::from_records(&records.iter().map(String::as_str).collect::<Vec<_>>())?);
        }
        let log = match self.storage.log(id).await {
            Err(StoreError::Unavailable) => self.storage.log(id).await,
            answer => answer,
        };
        let log = log.map_err(OpenError::Storage)?;
        let stored = log.records().ok_or(OpenError::Gap)?;
        if stored.is_empty() {
            return Err(OpenError::Unknown);
        }
        Ok(Game::from_records(&with_backlog(stored, backlog.as_ref()))?.with_id(id.clone()))
    }
}

fn with_backlog<'a>(mut records: Vec<&'a str>, backlog: Option<&'a Batch>) -> Vec<&'a str> {
    if let Some(batch) = backlog.filter(|batch| !batch.records.is_empty() && batch.first <= records.len()) {
        records.truncate(batch.first);
        records.extend(batch.records.iter().map(String::as_str));
        if let Some(head) = &batch.raised_head {
            records[0] = head;
        }
    }
    records
}
