//! Games and taps on their way into storage. What storage will not take waits in the backlog.

use super::{Library, shelf::summarize};
use crate::platform::store::{Batch, Storage, StoreError, Summary};
use adjutant::engine::{
    Dice, Side,
    game::{Action, Game, GameId, Refusal},
};
use leptos::{prelude::*, reactive::graph::Source};

/// Enough for an abort, the discovery that it was stored after all, and the rest of the batch.
const TRIES: usize = 4;

#[derive(Debug, PartialEq, Eq)]
pub enum Unplayed {
    Refused(Refusal),
    /// Another tab has played on, and this one has caught up.
    Overtaken,
    /// The game is deleted, or not in memory.
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    New,
    /// Under a new id, since another game has its own.
    Beside,
    AlreadyHere,
    /// It is in memory, and waits for storage.
    NotStored,
}

impl<S: Storage> Library<S> {
    /// Decides an action, stores it, and only then makes it part of the game. If storage refuses it
    /// or keeps silent, play goes on from the backlog.
    pub async fn play(&self, id: &GameId, side: Side, action: &Action, dice: &mut Dice) -> Result<(), Unplayed> {
        let decide = |game: &Game| {
            let proposal = game.propose(side, action, dice)?;
            let batch = Batch {
                summary: summarize(game, Some(&proposal), self.stamp(id)),
                first: game.record_count(),
                records: vec![proposal.record().to_owned()],
                raised_head: game.raised_head(),
            };
            Ok((proposal, batch))
        };
        let decided = (!self.shelf.read_untracked().is_deleted(id)).then(|| self.peek(id, decide)).flatten();
        let (proposal, batch) = decided.ok_or(Unplayed::Closed)?.map_err(Unplayed::Refused)?;
        if self.write(batch).await == Err(StoreError::Stale) {
            _ = self.reload(id).await;
            return Err(Unplayed::Overtaken);
        }
        let held = self.held(id).ok_or(Unplayed::Closed)?;
        let committed = held.write().commit(proposal);
        // Leptos keeps the subscriptions of screens that have gone, which would slow every later tap.
        // The readers that are left have just been woken, and subscribe again when they run, which is later.
        held.clear_subscribers();
        committed.map_err(Unplayed::Refused)
    }

    /// Keeps a new game, and holds it in memory. Tells whether it is stored.
    pub async fn keep(&self, game: Game) -> bool {
        let written = self.write(self.whole(&game)).await;
        self.hold(game);
        written.is_ok()
    }

    /// Keeps a game of a backup, unless it is here already, unchanged.
    pub async fn import(&self, mut game: Game, spare_id: GameId) -> Added {
        let is_taken = self.shelf.read_untracked().get(game.id()).is_some();
        if is_taken {
            if let Some(twin) = self.find_twin(&game).await {
                self.set_deleted(&twin, false).await;
                return Added::AlreadyHere;
            }
            game = game.with_id(spare_id);
        }
        match (self.write(self.whole(&game)).await, is_taken) {
            (Ok(()), false) => Added::New,
            (Ok(()), true) => Added::Beside,
            (Err(_), _) => Added::NotStored,
        }
    }

    /// Moves a game to the deleted games, or back.
    pub async fn set_deleted(&self, id: &GameId, deleted: bool) {
        let summary = self.shelf.read_untracked().get(id).filter(|summary| summary.deleted != deleted).cloned();
        if let Some(summary) = summary {
            _ = self
                .write(Batch {
                    summary: Summary { deleted, ..summary },
                    first: 0,
                    records: Vec::new(),
                    raised_head: None,
                })
                .await;
        }
    }

    /// Deletes a game for good. That needs no room, and makes some.
    pub async fn purge(&self, id: &GameId) -> Result<(), StoreError> {
        let was_never_stored = self.backlog_of(id).is_some_and(|batch| batch.whole_game().is_some());
        self.storage.purge(id).await.or_else(|error| if was_never_stored { Ok(()) } else { Err(error) })?;
        self.set_backlog(id, None);
        self.loaded.write().retain(|(held, _)| held != id);
        self.shelf.write().remove(id);
        Ok(())
    }

    /// Offers storage the backlog. A game that another tab has played differently meanwhile is kept
    /// twice, this tab's under an id from `new_id`. Tells whether that happened.
    pub async fn flush(&self, new_id: impl Fn() -> GameId) -> bool {
        if std::mem::replace(&mut *self.is_flushing.write_value(), true) {
            return false;
        }
        let (mut has_forked, mut refused) = (false, Vec::new());
        loop {
            let next = self.backlog.read_value().iter().find(|batch| !refused.contains(batch.id())).cloned();
            let Some(batch) = next else { break };
            let written = match self.save(&batch).await {
                Ok(()) => {
                    self.strike_off(&batch);
                    continue;
                }
                Err(StoreError::Stale) => self.fork(batch.id(), new_id()).await.inspect(|()| has_forked = true),
                // The game itself is gone, so its last taps are of no use.
                Err(StoreError::Erased) => {
                    self.set_backlog(batch.id(), None);
                    continue;
                }
                Err(error) => Err(error),
            };
            if let Err(error) = written {
                self.set_trouble(Some(error));
                refused.push(batch.summary.id);
            }
        }
        if refused.is_empty() {
            self.refresh_shelf().await;
        }
        self.is_flushing.set_value(false);
        has_forked
    }

    fn stamp(&self, id: &GameId) -> (u64, u64) {
        (self.storage.now(), self.shelf.read_untracked().top_rank(id))
    }

    fn whole(&self, game: &Game) -> Batch {
        Batch {
            summary: summarize(game, None, self.stamp(game.id())),
            first: 0,
            records: game.records(),
            raised_head: None,
        }
    }

    /// Stores `batch`, or else adds it to the backlog. Only a stale one is dropped.
    async fn write(&self, batch: Batch) -> Result<(), StoreError> {
        let (waiting, trouble) = (self.backlog_of(batch.id()), self.trouble.get_untracked());
        let written = match (&waiting, trouble) {
            (None, None | Some(StoreError::Full | StoreError::Unavailable)) => self.save(&batch).await,
            // Nobody is kept waiting a second time.
            _ => Err(trouble.unwrap_or(StoreError::Silent)),
        };
        if written != Err(StoreError::Stale) {
            self.shelf.write().put(batch.summary.clone());
        }
        match (written, waiting) {
            (Ok(()) | Err(StoreError::Stale), _) => {}
            (_, Some(waiting)) => self.set_backlog(&batch.summary.id.clone(), Some(joined(waiting, batch))),
            (Err(error), None) => {
                self.set_trouble(Some(error));
                self.set_backlog(&batch.summary.id.clone(), Some(batch));
            }
        }
        written
    }

    /// Makes sure that storage holds `batch`, whatever became of earlier tries.
    async fn save(&self, batch: &Batch) -> Result<(), StoreError> {
        let mut rest = batch.clone();
        for _ in 0..TRIES {
            match self.storage.append(&rest).await {
                Err(StoreError::Unavailable) => {}
                Err(StoreError::Stale) => {
                    let stored = self.storage.records(rest.id(), rest.first).await?;
                    // A game's heads differ only in their version.
                    let mut pairs = stored.iter().zip(&rest.records).skip(usize::from(rest.first == 0));
                    if !pairs.all(|(theirs, ours)| theirs == ours) {
                        return Err(StoreError::Stale);
                    }
                    rest.advance(stored.len().min(rest.records.len()));
                }
                Err(StoreError::Erased) => {
                    let mut earlier = self.peek(rest.id(), Game::records).ok_or(StoreError::Erased)?;
                    earlier.truncate(rest.first);
                    rest = Batch { first: 0, records: [earlier, rest.records].concat(), ..rest };
                }
                answer => return answer,
            }
        }
        Err(StoreError::Unavailable)
    }

    /// Takes what has been stored out of the backlog, which may have grown meanwhile.
    fn strike_off(&self, stored: &Batch) {
        let rest = self.backlog_of(stored.id()).filter(|waiting| waiting != stored).map(|mut waiting| {
            waiting.advance(stored.records.len().min(waiting.records.len()));
            waiting
        });
        self.set_backlog(stored.id(), rest);
    }

    async fn fork(&self, id: &GameId, new_id: GameId) -> Result<(), StoreError> {
        let ours = self.open(id).await.map_err(|_| StoreError::Stale)?.with_id(new_id);
        self.set_backlog(ours.id(), Some(self.whole(&ours)));
        self.set_backlog(id, None);
        if self.peek(id, |_| ()).is_some() {
            _ = self.reload(id).await;
        }
        Ok(())
    }

    async fn find_twin(&self, game: &Game) -> Option<GameId> {
        let shelf = self.shelf.get_untracked();
        let mut namesakes: Vec<_> =
            shelf.kept().chain(shelf.deleted()).filter(|it| it.name == **game.headline().name).collect();
        namesakes.sort_by_key(|other| other.id != *game.id());
        for alike in namesakes {
            if self.open(&alike.id).await.is_ok_and(|other| other.with_id(game.id().clone()) == *game) {
                return Some(alike.id.clone());
            }
        }
        None
    }
}

fn joined(mut earlier: Batch, later: Batch) -> Batch {
    if earlier.records.is_empty() {
        earlier.first = later.first;
    }
    earlier.records.extend(later.records);
    Batch { summary: later.summary, raised_head: later.raised_head.or(earlier.raised_head), ..earlier }
}
