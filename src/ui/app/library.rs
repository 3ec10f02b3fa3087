//! The player's games: opening, keeping, deleting and backing them up.

use super::{Games, Loaded, app, ask_for_persistence, navigation, notice, queue::in_turn};
use crate::platform::{
    device, prefs,
    store::{self, Log, StoreError, Summary},
    tabs,
};
use adjutant::engine::{
    Keyword, Side, counted,
    game::{Game, GameId, Proposal, Rules, Seating},
    save,
};
use leptos::prelude::*;
use std::cmp::Reverse;

pub fn new_id() -> GameId {
    (device::random_bits() >> 16).into()
}

/// Called when the link comes to name another game, or none.
pub fn enter(id: Option<GameId>) {
    app().games.update(|games| {
        games.failure = None;
        games.viewer = id.as_ref().and_then(|id| first_viewer(&games.get(id)?.game));
    });
    catch_up();
}

/// Reads what storage holds now: the game of the link, and the list of games.
pub fn catch_up() {
    in_turn(async {
        if let Some(id) = navigation::game_id() {
            refresh(&id).await;
        }
        refresh_shelf().await;
    });
}

/// Loads a game, unless the copy in memory is up to date or holds taps that storage does not.
pub async fn refresh(id: &GameId) {
    let in_memory = app().games.read_untracked().get(id).map(|loaded| (loaded.stored, loaded.is_saved()));
    match in_memory {
        Some((_, false)) => return,
        Some((stored, true)) => match store::records(id, stored - 1).await.map(|tail| tail.len()) {
            // The next tap stores it whole again.
            Ok(0) => {
                return app().games.update(|games| {
                    games.get_mut(id).into_iter().for_each(|loaded| loaded.stored = 0);
                    games.trouble = Some(StoreError::Erased);
                });
            }
            Ok(1) | Err(_) => return,
            Ok(_) => {}
        },
        None => {}
    }
    let opened = open(id).await;
    if navigation::game_id().as_ref() != Some(id) {
        return;
    }
    let mut games = app().games.write();
    games.unload(Loaded::is_saved);
    match opened {
        Ok(game) => {
            let still_holds = games.viewer.filter(|viewer| *viewer == game.holder() || !game.setup().has_curtain());
            if still_holds.is_none() {
                notice::forget_all();
            }
            (games.viewer, games.failure) = (still_holds.or(first_viewer(&game)), None);
            games.loaded.push(Loaded { stored: game.record_count(), game });
        }
        Err(reason) => games.failure = Some(reason),
    }
}

/// A game, or why it does not open. Nothing is written either way.
pub async fn open(id: &GameId) -> Result<Game, String> {
    if let Some(unsaved) = app().games.read_untracked().get(id).filter(|loaded| !loaded.is_saved()) {
        return Ok(unsaved.game.clone());
    }
    let unavailable = |_| "The browser's storage does not answer. Reload to try again.".to_owned();
    let log = Log::read(id).await.map_err(unavailable)?;
    if log.is_empty() {
        return Err(
            "This device has no such game. A game lives only where it was made: to bring one here, import its backup."
                .to_owned(),
        );
    }
    let records = log.records().ok_or("One of its records is missing.")?;
    let game = Game::from_records(&records).map_err(|error| error.to_string())?;
    Ok(game.with_id(id.clone()))
}

/// Keeps the game that `making` gives, and opens it in place of this screen.
pub fn start(making: impl Future<Output = Option<Game>> + 'static) {
    let tapped_on = app().place.get_untracked();
    in_turn(async move {
        // The second half of a double tap finds its screen gone.
        if *app().place.read_untracked() != tapped_on {
            return;
        }
        if let Some(game) = making.await {
            let link = navigation::game_link(game.id());
            keep(game).await;
            navigation::go_instead(&link);
        }
    });
}

pub fn start_sample() {
    start(async { Game::sample(new_id()).inspect_err(|refusal| notice::refuse(refusal, None)).ok() });
}

/// Adds every game of a backup that opens, and tells whether all did. One whose id is taken is kept
/// beside the other.
pub async fn import(file: &[u8]) -> bool {
    let games = match save::read_backup(file) {
        Ok(games) => games,
        Err(error) => {
            notice::warn(&error.to_string());
            return false;
        }
    };
    refresh_shelf().await;
    let (mut kept, mut copies, mut faults) = (0, 0, String::new());
    for (number, game) in (1..).zip(games) {
        match game {
            Ok(game) => {
                let is_taken = app().games.read_untracked().summary(game.id()).is_some();
                keep(if is_taken { game.with_id(new_id()) } else { game }).await;
                (kept, copies) = (kept + 1, copies + usize::from(is_taken));
            }
            Err(error) if faults.len() < 1000 => {
                faults += &format!(" Game {number} of the backup does not open. {error}")
            }
            Err(_) => {}
        }
    }
    let copies = if copies > 0 { " Where a game was here already, both are kept." } else { "" };
    let report = format!("Imported {}.{copies}{faults}", counted(kept, "game"));
    if faults.is_empty() {
        navigation::go_instead(navigation::HOME);
        notice::tell(&report);
    } else {
        notice::warn(&report);
    }
    faults.is_empty()
}

/// A game's records as they are, whether or not it opens: from storage, unless memory has more.
pub async fn records(id: &GameId) -> Option<Vec<String>> {
    let stored = store::records(id, 0).await.ok();
    let has_more =
        |loaded: &&Loaded| !loaded.is_saved() || stored.as_ref().is_none_or(|stored| stored.len() < loaded.stored);
    let in_memory = app().games.read_untracked().get(id).filter(has_more).map(|loaded| loaded.game.records());
    in_memory.or(stored)
}

/// Moves a game to the deleted games, or back.
pub fn set_deleted(id: GameId, deleted: bool) {
    in_turn(async move {
        let Some(summary) = app().games.read_untracked().summary(&id).cloned() else { return };
        let summary = Summary { deleted, ..summary };
        let written = store::append(&summary, 0, &[]).await;
        app().games.write().note_write(summary, written);
    });
}

pub fn purge(id: GameId) {
    in_turn(async move {
        let purged = store::purge(&id).await;
        prefs::forget(&format!("draft/{id}/"));
        let mut games = app().games.write();
        games.trouble = purged.err().or(games.trouble);
        games.unload(|loaded| *loaded.game.id() == id);
        games.unshelve(&id);
        tabs::announce_change();
    });
}

/// The game's line in the list of games, as it will be once `next` is committed.
pub fn summarize(game: &Game, next: Option<&Proposal>) -> Summary {
    let (name, time) = next.map_or_else(|| game.headline(), Proposal::headline);
    let rules = match game.setup().rules {
        Rules::Both => "CWB and Austerlitz",
        one => one.label(),
    };
    let caption = time.map_or(rules.to_owned(), |time| format!("{rules} · {time}"));
    Summary { id: game.id().clone(), name: name.to_string(), caption, played: device::now(), deleted: false }
}

async fn keep(game: Game) {
    let (summary, records) = (summarize(&game, None), game.records());
    let written = store::append(&summary, 0, &records).await;
    if !game.setup().illustrative {
        ask_for_persistence();
    }
    let mut games = app().games.write();
    games.unload(Loaded::is_saved);
    games.loaded.push(Loaded { game, stored: if written.is_ok() { records.len() } else { 0 } });
    games.note_write(summary, written);
}

async fn refresh_shelf() {
    let stored = store::summaries().await;
    let mut games = app().games.write();
    let old = games.shelf.replace(Vec::new()).unwrap_or_default();
    let is_stored = stored.is_ok();
    match stored {
        Ok(stored) => stored.into_iter().for_each(|summary| games.shelve(summary)),
        Err(error) => games.trouble = Some(error),
    }
    for summary in old {
        if !is_stored || games.get(&summary.id).is_some_and(|loaded| !loaded.is_saved()) {
            games.shelve(summary);
        }
    }
}

/// Who looks at a game that has just been opened.
fn first_viewer(game: &Game) -> Option<Side> {
    let view = game.view(game.holder());
    match view.cwb() {
        _ if view.setup().has_curtain() => None,
        Some(cwb) if view.setup().seating == Seating::Solo => Some(cwb.active_side()),
        _ => Some(view.setup().side),
    }
}

impl Games {
    /// Takes note of how storage answered a write.
    pub(super) fn note_write(&mut self, summary: Summary, written: Result<(), StoreError>) {
        self.shelve(summary);
        match written {
            Ok(()) => {
                self.trouble.take_if(|_| self.loaded.iter().all(Loaded::is_saved));
                tabs::announce_change();
            }
            Err(error) => self.trouble = Some(error),
        }
    }

    fn unload(&mut self, test: impl Fn(&Loaded) -> bool) {
        self.loaded.retain(|loaded| !test(loaded));
    }

    fn unshelve(&mut self, id: &GameId) {
        if let Some(shelf) = &mut self.shelf {
            shelf.retain(|summary| summary.id != *id);
        }
    }

    fn shelve(&mut self, summary: Summary) {
        self.unshelve(&summary.id);
        let shelf = self.shelf.get_or_insert_default();
        shelf.insert(0, summary);
        shelf.sort_by_key(|summary| Reverse(summary.played));
    }
}
