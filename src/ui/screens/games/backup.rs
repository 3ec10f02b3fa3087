//! Backups going out.

use super::{
    device::{ALL_GAMES, BACKUP_TIMES, Persistence, last_backup},
    outlet::{Outlet, Outlets, file_name},
};
use crate::{
    platform::device,
    ui::{
        form::{Chips, Choice, Form},
        parts::page::{Foot, Page},
        router::use_router,
        state::{Drafts, Games, Notices, Session, new_id, scenarios, use_games, use_notices},
        widgets::{Hint, Section, Text},
    },
};
use adjutant::engine::{
    Keyword,
    game::{GameId, Seating},
    save::{self, MAX_BYTES},
};
use futures::FutureExt;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// What goes into the file.
struct Export {
    name: String,
    stored: Vec<GameId>,
    /// The records of a game that is made for the export.
    made: Option<Vec<String>>,
    is_all: bool,
}

#[component]
pub fn Backup() -> impl IntoView {
    let (id, game) = (StoredValue::new(use_router().game_id()), use_context::<Session>());
    let shelf = use_games().library.shelf;
    let has_sides = |game: &Session| game.has_cwb() && !game.is_seated(Seating::OneSide);
    let scopes = [
        id.get_value().map(|_| Choice::new("game", "This game")),
        game.filter(|game| {
            game.is_seated(Seating::OneSide) && game.view(|view| view.cwb().is_some_and(|cwb| cwb.is_over()))
        })
        .map(|_| Choice::new("opponent", "For your opponent")),
        game.filter(has_sides).map(|game| Choice::new("side", format!("{} side only", game.side()))),
        Some(Choice::new("all", "All games")),
    ];
    let scope =
        Form::link().choice::<String>("of", scopes.into_iter().flatten().collect::<Vec<_>>().into(), "").input();
    let is_empty =
        move || id.read_value().is_none() && shelf.read().kept().next().is_none() && scenarios::kept().is_empty();

    let export = move || {
        let name = |id: &GameId| file_name(shelf.read().get(id).map_or("", |game| &game.name), id.as_str());
        match (id.get_value(), game) {
            (Some(id), Some(game)) if scope.holds("side") => {
                let name = format!("{}-{}", name(&id), game.side().label().to_lowercase());
                Export { name, stored: Vec::new(), made: game.own_side(new_id()), is_all: false }
            }
            (Some(id), _) if scope.holds("game") || scope.holds("opponent") => {
                Export { name: name(&id), stored: vec![id], made: None, is_all: false }
            }
            _ => {
                let stored: Vec<_> = shelf.read().kept().map(|game| game.id.clone()).collect();
                let name = if let [only] = &*stored { name(only) } else { "adjutant-backup".to_owned() };
                Export { name, stored, made: None, is_all: true }
            }
        }
    };
    let contents = move || match scope.text().as_str() {
        "side" => "A one-side game for another phone, with none of the other side's orders.",
        "opponent" => {
            "Your side of the finished game, with all its orders and losses. He takes it in on his victory sheet."
        }
        "game" if game.is_some_and(|game| game.is_seated(Seating::Shared)) => {
            "The whole game. It opens behind its curtain, and the history tells both players that it was made."
        }
        "game" => "The whole game, with its secret orders, for you to keep.",
        _ => "Every game with its secret orders, and your own scenarios and remembered ratings, for you to keep.",
    };
    view! {
        <Page title="Back up">
            <Show when=move || id.read_value().is_some()>
                <Chips input=scope label="What to export" />
            </Show>
            <Text text=contents />
            <Hint text=move || {
                if is_empty() {
                    "There is no game to back up yet.".to_owned()
                } else {
                    last_backup(id.get_value().as_ref())
                }
            } />
            <Section title="Storage">
                <Persistence />
            </Section>
            <Foot slot>
                <Outlets lead=true disabled=is_empty on_send=Callback::new(move |outlet| export().send(outlet)) />
            </Foot>
        </Page>
    }
}

impl Export {
    fn send(self, outlet: Outlet) {
        let (Self { name, stored, made, is_all }, drafts) = (self, expect_context::<Drafts>());
        let sent = outlet.send(name, gather(use_games(), use_notices(), made, stored.clone(), is_all).boxed_local());
        spawn_local(async move {
            if sent.await {
                let keys = stored.iter().map(GameId::as_str).chain(is_all.then_some(ALL_GAMES));
                drafts.set(
                    BACKUP_TIMES,
                    &keys.fold(drafts.get(BACKUP_TIMES), |times, key| times.with(key, device::now())),
                );
            }
        });
    }
}

/// The file, unless a notice has said why there is none.
async fn gather(
    games: &'static Games,
    notices: &Notices,
    made: Option<Vec<String>>,
    stored: Vec<GameId>,
    is_all: bool,
) -> Option<String> {
    let mut all = Vec::from_iter(made);
    for id in &stored {
        games.note_backup(id).await;
        let Some(records) = games.library.records(id).await else {
            notices.warn(
                "The browser's storage does not answer, so nothing was exported. Open the game and export it alone.",
            );
            return None;
        };
        all.push(records);
    }
    let file = save::write_backup_with(&all, &if is_all { scenarios::keepsakes() } else { Default::default() });
    if is_all && file.len() > MAX_BYTES {
        notices.warn(&format!(
            "Together these games pass the limit of {} MB for a file. Back them up one at a time.",
            MAX_BYTES / 1_000_000
        ));
        return None;
    }
    Some(file)
}
