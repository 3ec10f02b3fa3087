//! Backups going out and coming in.

use super::settings::persistence;
use crate::ui::library::Shelf;
use crate::{
    platform::{device, files},
    ui::{
        app::{app, inputs::Inputs, library, navigation, notice, queue::in_turn},
        form::Form,
        screens::Page,
        widgets::*,
    },
};
use adjutant::engine::{
    game::{GameId, Seating, View},
    save::{self, MAX_BYTES},
};
use futures::FutureExt;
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

pub fn backup(id: Option<&GameId>, games: &Shelf, view: Option<View>) -> Page {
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
        button.disabled(is_empty).does(move || export(scope.clone(), outlet))
    };
    let ways = row(nodes![
        files::can_share().then(|| outlet(
            if files::can_download() { Button::new("Share") } else { Button::primary("Share") },
            Outlet::Share
        )),
        files::can_copy().then(|| outlet(Button::new("Copy"), Outlet::Copy)),
        files::can_download().then(|| outlet(Button::primary("Download"), Outlet::Download)),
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

pub fn download_csv(name: &'static str, csv: String) {
    spawn_local(async move {
        if !files::save_csv(name, &csv).await {
            notice::warn("Nothing went out.");
        }
    });
}

pub fn import() -> Page {
    let mut form = Form::draft("import");
    form.add(text("Bring in a backup of one game or of many. Nothing here is overwritten: if a game is here already and differs, both are kept."));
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
    let side = app().side()?;
    app().library.peek(&navigation::game_id()?, |game| Some(game.one_side(side, library::new_id()).ok()?.records()))?
}

/// The file, unless a notice has said why there is none.
async fn gather(scope: Scope, ids: Vec<GameId>) -> Option<String> {
    let mut games: Vec<_> = matches!(scope, Scope::OneSide).then(one_side).flatten().into_iter().collect();
    for id in &ids {
        let Some(records) = app().library.records(id).await else {
            notice::warn(
                "The browser's storage does not answer, so nothing was exported. Open the game and export it alone.",
            );
            return None;
        };
        games.push(records);
    }
    let file = save::write_backup(&games);
    if games.len() > 1 && file.len() > MAX_BYTES {
        notice::warn("Together these games pass the limit of 20 MB for a file. Back them up one at a time.");
        return None;
    }
    Some(file)
}

fn export(scope: Scope, outlet: Outlet) {
    notice::dismiss();
    let ids = match &scope {
        Scope::Game(id) => vec![id.clone()],
        Scope::OneSide => Vec::new(),
        Scope::All => app().library.shelf.read_untracked().kept().map(|game| game.id.clone()).collect(),
    };
    let name =
        ids.first().filter(|_| ids.len() == 1).map_or("adjutant-backup".to_owned(), |id| format!("adjutant-{id}"));
    let file = gather(scope.clone(), ids.clone());
    let (sent, done) = match outlet {
        Outlet::Download => {
            let sent = async move {
                file.await.is_some_and(|file| files::download(&format!("{name}.json"), "application/json", &file))
            };
            (sent.boxed_local(), "Downloaded.")
        }
        // Share sheets do not take `.json` everywhere.
        Outlet::Share => {
            let sent = async move {
                let Some(file) = file.await else { return false };
                files::share(&format!("{name}.txt"), "text/plain", &file).await
            };
            (sent.boxed_local(), "Shared.")
        }
        Outlet::Copy => (files::copy(file).boxed_local(), "Copied. Paste it somewhere safe."),
    };
    spawn_local(async move {
        if !sent.await {
            if app().surroundings.read_untracked().notice.is_none() {
                notice::warn("Nothing went out. Try one of the other ways.");
            }
            return;
        }
        let mut times = backup_times().peek();
        for key in ids.iter().map(GameId::as_str).chain(matches!(scope, Scope::All).then_some(ALL)) {
            times.set(key, &device::now().to_string());
        }
        backup_times().replace(times);
        notice::tell(done);
    });
}
