//! Backups going out and coming in.

use super::settings::persistence;
use crate::{
    platform::{device, files},
    ui::{
        app::{Games, app, inputs::Inputs, library, navigation, notice, queue::in_turn},
        form::Form,
        screens::Page,
        widgets::*,
    },
};
use adjutant::engine::{
    game::{GameId, Seating, View},
    save::{self, MAX_BYTES},
};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// The key under which the time of the last backup of all games is kept; a game's is its id.
const ALL: &str = "*";

#[derive(Clone)]
enum Scope {
    Game(GameId),
    /// The viewer's side of the open game.
    OneSide,
    All,
}

#[derive(Clone, Copy)]
enum Outlet {
    Download,
    Share,
    Copy,
}

pub fn backup(id: Option<&GameId>, games: &Games, view: Option<View>) -> Page {
    let (mut scopes, mut choices) = (Vec::new(), Choices::default());
    if let Some(id) = id {
        scopes.push(Scope::Game(id.clone()));
        choices.add("game", "This game");
    }
    if let Some(view) = view.filter(|view| view.cwb().is_some() && view.setup().seating != Seating::OneSide) {
        scopes.push(Scope::OneSide);
        choices.add("side", format_args!("{} side only", view.side()));
    }
    scopes.push(Scope::All);
    choices.add("all", "All games");

    let mut form = Form::new(Inputs::Link);
    let scope = scopes.swap_remove(form.choice("of", "What to export", &choices, 0));
    form.add(text(match scope {
        Scope::OneSide => "A one-side game for another phone, with none of the other side's orders.",
        _ => "A backup holds the orders of both sides, and is not encrypted. Do not show it to your opponent.",
    }));
    form.hint(last_backup(id));
    form.add(section("Storage", persistence()));

    let is_empty = id.is_none() && games.kept().next().is_none();
    let outlet = |button: Button, outlet| {
        let scope = scope.clone();
        button.disabled(is_empty).does(move || spawn_local(export(scope.clone(), outlet)))
    };
    let ways = row(nodes![
        files::can_share().then(|| outlet(Button::new("Share"), Outlet::Share)),
        files::can_copy().then(|| outlet(Button::new("Copy"), Outlet::Copy)),
        outlet(Button::primary("Download"), Outlet::Download),
    ]);
    Page::sheet("Back up", nodes![form.take(), is_empty.then(|| hint("There is no game to back up yet."))], ways)
}

/// Of one game, or of all at once.
pub fn last_backup(id: Option<&GameId>) -> String {
    let time = backup_times().read().get(id.map_or(ALL, GameId::as_str)).and_then(|time| time.parse().ok());
    let what = if id.is_some() { "This game" } else { "All games" };
    time.map_or(format!("{what}: never backed up"), |time| {
        format!("{what}: last backed up {}", device::date_and_time(time))
    })
}

/// The byte-order mark makes spreadsheets read accents rightly.
pub fn download_csv(name: &str, csv: &str) {
    if !files::download(&format!("{name}.csv"), "text/csv", &format!("\u{feff}{csv}")) {
        notice::warn("The browser refused the download.");
    }
}

pub fn import() -> Page {
    let mut form = Form::draft("import");
    form.add(text("Bring in a backup of one game or of many. Nothing here is overwritten: if a game is here already, both are kept."));
    form.add(file_picker(|| {
        if let Some(file) = app().surroundings.write().file.take() {
            in_turn(async move { _ = library::import(&file).await });
        }
    }));
    form.typed("text", "Or paste its text", "", "", Keyboard::Prose, |_| Ok(()));
    form.hint("A roster of leaders or federations is imported inside a game, under Army.");
    let draft = form.inputs.clone();
    let import = Button::primary("Import pasted text").does(move || {
        let draft = draft.clone();
        in_turn(async move {
            let pasted = draft.peek();
            if library::import(pasted.get("text").unwrap_or_default().as_bytes()).await {
                draft.clear();
            }
        });
    });
    Page::sheet("Import", form.finish(), import)
}

fn backup_times() -> Inputs {
    Inputs::Remembered("backups".into())
}

fn one_side() -> Option<Vec<String>> {
    let games = app().games.read_untracked();
    Some(games.get(&navigation::game_id()?)?.game.one_side(games.viewer?, library::new_id()).ok()?.records())
}

async fn export(scope: Scope, outlet: Outlet) {
    let (ids, mut games) = match &scope {
        Scope::Game(id) => (vec![id.clone()], Vec::new()),
        Scope::OneSide => (Vec::new(), one_side().into_iter().collect()),
        Scope::All => (app().games.read_untracked().kept().map(|game| game.id.clone()).collect(), Vec::new()),
    };
    for id in &ids {
        match library::records(id).await {
            Some(records) => games.push(records),
            None => {
                return notice::warn(
                    "The browser's storage does not answer, so nothing was exported. Open the game and export it alone.",
                );
            }
        }
    }
    let file = save::write_backup(&games);
    if games.len() > 1 && file.len() > MAX_BYTES {
        return notice::warn("Together these games pass the limit of 20 MB for a file. Back them up one at a time.");
    }

    let name =
        ids.first().filter(|_| ids.len() == 1).map_or("adjutant-backup".to_owned(), |id| format!("adjutant-{id}"));
    let (sent, done) = match outlet {
        Outlet::Download => (files::download(&format!("{name}.json"), "application/json", &file), "Downloaded."),
        Outlet::Share => (files::share(&name, &file).await, "Shared."),
        Outlet::Copy => (files::copy(&file).await, "Copied. Paste it somewhere safe."),
    };
    if !sent {
        return notice::warn("Nothing went out. Try one of the other ways.");
    }
    let mut times = backup_times().peek();
    for key in ids.iter().map(GameId::as_str).chain(matches!(scope, Scope::All).then_some(ALL)) {
        times.set(key, &device::now().to_string());
    }
    backup_times().replace(times);
    notice::tell(done);
}
