//! The player's games: opening, starting, importing and deleting them.

use super::{app, ask_for_persistence, navigation, notice, play, queue::in_turn};
use crate::{
    platform::{device, page, prefs, store::StoreError},
    ui::library::{Added, OpenError},
};
use adjutant::engine::{
    Side, counted,
    game::{Game, GameId, Seating},
    save,
};
use leptos::prelude::*;
use std::{cell::Cell, time::Duration};
use wasm_bindgen_futures::spawn_local;

const BETWEEN_TRIES: Duration = Duration::from_secs(2);

thread_local! {
    static IS_TRYING: Cell<bool> = const { Cell::new(false) };
}

pub fn new_id() -> GameId {
    (device::random_bits() >> 16).into()
}

/// Called when the link comes to name another game, or none.
pub fn enter() {
    app().failure.set(None);
    app().viewer.set(None);
    seat_viewer();
    catch_up();
}

/// Reads what storage holds now: the game of the link, and the list of games.
pub fn catch_up() {
    in_turn(async {
        let library = app().library;
        if let Some(id) = navigation::game_id() {
            let loaded = library.load(&id).await;
            if navigation::game_id() == Some(id) {
                app().failure.set(loaded.err());
                seat_viewer();
            }
        }
        if library.trouble.get_untracked() != Some(StoreError::Silent) {
            library.refresh_shelf().await;
        }
        keep_trying();
    });
}

/// Offers storage what it has missed, now and every so often until it has it all.
pub fn keep_trying() {
    let is_unread = || matches!(app().failure.get_untracked(), Some(OpenError::Storage(_)));
    if !app().library.is_behind() && !is_unread() {
        return;
    }
    spawn_local(async move {
        if app().library.flush(new_id).await {
            seat_viewer();
            notice::warn(
                "This game went on in another tab while this one could not save. The taps made here are kept as a second game, on Home.",
            );
        }
        if !IS_TRYING.replace(true) {
            device::sleep(BETWEEN_TRIES).await;
            IS_TRYING.set(false);
            if is_unread() { catch_up() } else { keep_trying() }
        }
    });
}

/// Decides who looks at the game of the link, unless someone does who still may.
pub fn seat_viewer() {
    let Some(id) = navigation::game_id() else { return };
    let seat = |game: &Game| (game.setup().has_curtain(), game.holder(), first_viewer(game));
    let Some((has_curtain, holder, first)) = app().library.peek(&id, seat) else { return };
    match app().side() {
        Some(side) if has_curtain && side != holder => play::draw_curtain(),
        Some(_) => {}
        None if has_curtain => app().router.conceal(&id),
        None => app().viewer.set(Some((id, first))),
    }
}

/// Keeps the game that `making` gives, and opens it in place of this screen.
pub fn start(making: impl Future<Output = Option<Game>> + 'static) {
    let tapped_on = app().router.place().get_untracked();
    in_turn(async move {
        // The second half of a double tap finds its screen gone.
        if app().router.place().get_untracked() != tapped_on {
            return;
        }
        if let Some(game) = making.await {
            let link = navigation::game_link(game.id());
            if !game.setup().illustrative {
                ask_for_persistence();
            }
            app().library.keep(game).await;
            navigation::go_instead(&link);
        }
    });
}

pub fn start_sample() {
    start(async { Game::sample(new_id()).inspect_err(|refusal| notice::refuse(refusal, None)).ok() });
}

/// Adds every game of a backup that opens, and tells whether all are stored.
pub async fn import(file: &[u8]) -> bool {
    let show = |progress: Option<String>| app().surroundings.write().progress = progress;
    show(Some("Reading the backup…".to_owned()));
    page::painted().await;
    let games = save::read_backup(file).inspect_err(|error| notice::warn(&error.to_string()));
    let Ok(games) = games else {
        show(None);
        return false;
    };
    app().library.refresh_shelf().await;
    let (count, mut added, mut faults) = (games.len(), Vec::new(), String::new());
    for (number, game) in (1..).zip(games) {
        show(Some(format!("Storing game {number} of {count}…")));
        match game {
            Ok(game) => added.push(app().library.import(game, new_id()).await),
            Err(error) if faults.len() < 1000 => {
                faults += &format!(" Game {number} of the backup does not open. {error}")
            }
            Err(_) => {}
        }
    }
    show(None);
    keep_trying();
    ask_for_persistence();
    let is_whole = faults.is_empty() && !added.contains(&Added::NotStored);
    if faults.is_empty() {
        navigation::go_instead(navigation::HOME);
    }
    let report = import_report(&added) + &faults;
    if is_whole {
        notice::tell(&report)
    } else {
        notice::warn(report.trim())
    }
    is_whole
}

fn import_report(added: &[Added]) -> String {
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

/// Moves a game to the deleted games, or back.
pub fn set_deleted(id: GameId, deleted: bool) {
    in_turn(async move {
        app().library.set_deleted(&id, deleted).await;
        keep_trying();
    });
}

pub fn purge(id: GameId) {
    in_turn(async move {
        match app().library.purge(&id).await {
            Ok(()) => prefs::forget(&format!("draft/{id}/")),
            Err(_) => notice::warn("The browser's storage does not answer, so the game is not erased."),
        }
        prefs::try_again();
        app().remembered.notify();
        keep_trying();
    });
}

/// Who looks at a game with no curtain that has just been opened.
fn first_viewer(game: &Game) -> Side {
    let active = game.view(game.holder()).cwb().map(|cwb| cwb.active_side());
    active.filter(|_| game.setup().seating == Seating::Solo).unwrap_or(game.setup().side)
}
