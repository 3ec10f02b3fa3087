//! The way in for every kind of file and text.

use super::{
    games::{Games, new_id},
    queue::in_turn,
    scenarios,
};
use crate::{
    platform::{bundle, page, params::Params},
    ui::{
        library::Added,
        route::{Place, Screen},
        router::HOME,
    },
};
use adjutant::engine::{
    austerlitz::{ArmyTables, Outcome, Printout, Replay, Report, ReportFault},
    counted,
    game::{Game, GameId, Rules},
    imports::FileKind,
    save::{self, SaveError},
    scenarios::Scenario,
};
use leptos::prelude::*;
use std::sync::Arc;

/// A file that needs a choice of the player's.
#[derive(Clone)]
pub enum Parcel {
    Report {
        printouts: Vec<Printout>,
        results: Vec<Outcome>,
        faults: Vec<ReportFault>,
        tables: ArmyTables,
    },
    /// A roster or a plan.
    ForAGame {
        noun: &'static str,
        rules: Rules,
        text: String,
    },
}

impl Games {
    /// Finds out the kind of `file`, and takes it in. Calls `on_used` once its text is needed no more.
    pub fn import(&'static self, file: Vec<u8>, on_used: Callback<()>) {
        in_turn(async move {
            self.progress.set(Some("Reading the file…".to_owned()));
            page::painted().await;
            match FileKind::of(&file) {
                Ok((kind, text)) => self.take(kind, text, move || _ = on_used.try_run(())).await,
                Err(cause) => self.notices.warn(&cause.to_string()),
            }
            self.progress.set(None);
        });
    }

    /// Opens the preview of a roster or a plan in game `id`.
    pub fn hand_to(&self, id: &GameId, text: String) {
        self.handed.set_value(Some((id.clone(), text)));
        self.router.go_instead(&Place { screen: Screen::Roster(None), ..Place::of_game(id) }.link(&Params::default()));
    }

    /// As [`Self::hand_to`], for a game that is new.
    pub fn start_with(&'static self, game: Option<Game>, text: String) {
        self.start_at(Screen::Roster(None), async move {
            game.inspect(|game| self.handed.set_value(Some((game.id().clone(), text))))
        });
    }

    /// Opens the replay of game `id`, which then takes `replay`.
    pub fn hand_result_to(&self, id: &GameId, replay: Arc<Replay>) {
        self.result.set_value(Some((id.clone(), replay)));
        self.router.go_instead(&Place { screen: Screen::Replay, ..Place::of_game(id) }.link(&Params::default()));
    }

    pub fn start_replay(&'static self, game: Option<Game>) {
        self.start_at(Screen::Replay, async move { game });
    }

    pub fn take_result(&self, id: &GameId) -> Option<Arc<Replay>> {
        self.result.write_value().take_if(|(game, _)| game == id).map(|(_, replay)| replay)
    }

    pub fn take_handed(&self, id: &GameId) -> Option<String> {
        self.handed.write_value().take_if(|(game, _)| game == id).map(|(_, text)| text)
    }

    async fn take(&'static self, kind: FileKind, text: String, used: impl Fn()) {
        match kind {
            FileKind::Backup => self.store(&text, used).await,
            FileKind::Scenario => {
                if self.keep_scenario(Scenario::read(text.as_bytes())) {
                    used();
                }
            }
            FileKind::Report => {
                // Read or not, its text is to stay nowhere.
                used();
                self.read_report(&text).await;
            }
            FileKind::Roster(rules) => self.ask_which_game("roster", rules, text, used).await,
            FileKind::Plan => self.ask_which_game("plan", Rules::Austerlitz, text, used).await,
        }
    }

    async fn ask_which_game(&self, noun: &'static str, rules: Rules, text: String, used: impl Fn()) {
        self.library.refresh_shelf().await;
        used();
        self.show(Parcel::ForAGame { noun, rules, text });
    }

    async fn read_report(&self, text: &str) {
        let Some(tables) = bundle::army_tables().await.as_deref().and_then(ArmyTables::read) else {
            return self
                .notices
                .warn("The army tables could not be loaded. Connect once, and import the report again.");
        };
        let (mut printouts, mut results, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        for result in Outcome::read_all(text, &tables) {
            result.map_or_else(|fault| faults.push(fault), |result| results.push(result));
        }
        match Report::read(text) {
            Ok(report) => report
                .0
                .into_iter()
                .for_each(|printout| printout.map_or_else(|fault| faults.push(fault), |it| printouts.push(it))),
            Err(fault) if results.is_empty() && faults.is_empty() => faults.push(fault),
            Err(_) => {}
        }
        if printouts.is_empty() && results.is_empty() {
            let told: Vec<_> = faults.iter().map(ReportFault::to_string).collect();
            return self.notices.warn(&format!("No battle is made of this report.\n{}", told.join("\n")));
        }
        self.library.refresh_shelf().await;
        self.show(Parcel::Report { printouts, results, faults, tables });
    }

    /// Unless the player has left meanwhile.
    fn show(&self, parcel: Parcel) {
        if self.router.place().read_untracked().screen == Screen::Import {
            self.notices.dismiss();
            self.router.set_inputs(&Params::default());
            self.inbox.set(Some(parcel));
        }
    }

    /// Adds every game of a backup that opens.
    async fn store(&'static self, text: &str, used: impl Fn()) {
        let kept = save::read_keepsakes(text);
        let games = match save::read_backup(text.as_bytes()) {
            Ok(games) => games,
            Err(SaveError::Empty) if kept.as_ref().is_some_and(|kept| !kept.is_empty()) => Vec::new(),
            Err(error) => return self.notices.warn(&error.to_string()),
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
        let scenarios = kept.and_then(scenarios::restore);
        if scenarios.is_none() {
            faults += " Its scenarios and ratings could not all be read or stored.";
        }
        self.keep_trying();
        self.surroundings.ask_for_persistence();
        let is_whole = faults.is_empty() && !added.contains(&Added::NotStored);
        if is_whole {
            used();
        }
        if faults.is_empty() {
            self.router.go_instead(HOME);
        }
        let report = report(&added, scenarios.unwrap_or(0)) + &faults;
        if is_whole {
            self.notices.tell(&report);
        } else {
            self.notices.warn(report.trim());
        }
    }
}

fn report(added: &[Added], scenarios: usize) -> String {
    let count = |outcome| added.iter().filter(|added| **added == outcome).count();
    let (beside, here, waiting) = (count(Added::Beside), count(Added::AlreadyHere), count(Added::NotStored));
    let stored = count(Added::New) + beside;
    let sentences = [
        (stored, format!("Imported {}.", counted(stored, "game"))),
        (scenarios, format!("{} under New game.", counted(scenarios, "scenario"))),
        (beside, "Where a game was here already and differs, both are kept.".to_owned()),
        (here, format!("Already here, unchanged: {}.", counted(here, "game"))),
        (
            waiting,
            format!("Not stored: {}. Keep the backup until the warning above has gone.", counted(waiting, "game")),
        ),
    ];
    sentences.into_iter().filter(|(count, _)| *count > 0).map(|(_, sentence)| sentence).collect::<Vec<_>>().join(" ")
}
