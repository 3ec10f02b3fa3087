//! The way in for a backup or a scenario.

use super::{
    games::{Games, new_id},
    queue::in_turn,
};
use crate::{
    platform::page,
    ui::{library::Added, router::HOME},
};
use adjutant::engine::{
    counted,
    game::Game,
    save::{self, SaveError},
    scenarios::Scenario,
};
use leptos::prelude::*;

impl Games {
    /// Adds a scenario, or every game of a backup that opens. Once all are stored, `draft` is used up.
    pub fn import(&'static self, file: Vec<u8>, draft: Option<String>) {
        in_turn(async move {
            self.progress.set(Some("Reading the file…".to_owned()));
            page::painted().await;
            let is_whole = self.store(&file).await;
            self.progress.set(None);
            if let Some(draft) = draft.filter(|_| is_whole) {
                self.drafts.clear(&draft);
            }
        });
    }

    /// Keeps a game without opening it.
    pub fn keep_aside(&'static self, game: Game) {
        in_turn(async move {
            self.library.import(game, new_id()).await;
            self.keep_trying();
        });
    }

    async fn store(&'static self, file: &[u8]) -> bool {
        let games = match save::read_backup(file) {
            Ok(games) => games,
            Err(SaveError::NotABackup) if Scenario::is_claimed_by(file) => {
                return self.keep_scenario(Scenario::read(file));
            }
            Err(error) => {
                self.notices.warn(&error.to_string());
                return false;
            }
        };
        self.library.refresh_shelf().await;
        let (count, mut added, mut faults) = (games.len(), Vec::new(), String::new());
        for (number, game) in (1..).zip(games) {
            self.progress.set(Some(format!("Storing game {number} of {count}…")));
            match game {
                Ok(game) => added.push(self.library.import(game, new_id()).await),
                Err(error) if faults.len() < 1000 => {
                    faults += &format!(" Game {number} of the backup does not open. {error}");
                }
                Err(_) => {}
            }
        }
        self.keep_trying();
        self.surroundings.ask_for_persistence();
        let is_whole = faults.is_empty() && !added.contains(&Added::NotStored);
        if faults.is_empty() {
            self.router.go_instead(HOME);
        }
        let report = report(&added) + &faults;
        if is_whole {
            self.notices.tell(&report);
        } else {
            self.notices.warn(report.trim());
        }
        is_whole
    }
}

fn report(added: &[Added]) -> String {
    let count = |outcome| added.iter().filter(|added| **added == outcome).count();
    let (beside, here, waiting) = (count(Added::Beside), count(Added::AlreadyHere), count(Added::NotStored));
    let stored = count(Added::New) + beside;
    let sentences = [
        (stored, format!("Imported {}.", counted(stored, "game"))),
        (beside, "Where a game was here already and differs, both are kept.".to_owned()),
        (here, format!("Already here, unchanged: {}.", counted(here, "game"))),
        (
            waiting,
            format!("Not stored: {}. Keep the backup until the warning above has gone.", counted(waiting, "game")),
        ),
    ];
    sentences.into_iter().filter(|(count, _)| *count > 0).map(|(_, sentence)| sentence).collect::<Vec<_>>().join(" ")
}
