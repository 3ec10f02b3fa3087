//! With a phone each: taking the opponent's file, and saying which one is held.

use crate::{
    platform::{device, params::Params},
    ui::{
        form::{Form, Keyboard, TextBox},
        route::Screen,
        router::href_with,
        state::{Intent, use_game, use_games, use_notices},
        widgets::{Button, FilePicker, Hint, Link, LinkButton, Text},
    },
};
use adjutant::engine::{
    game::{Action, Game, Refusal, Seating, Testimony},
    save,
};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

/// In save format 2 his side was a game of its own on Home, whose id this draft held.
const KEPT_ASIDE: &str = "opponent";

#[component]
pub fn OpponentsFile() -> impl IntoView {
    let (game, form) = (use_game(), Form::draft("chronicle").pasting_into("text"));
    let (games, notices, is_replacing) = (use_games(), use_notices(), RwSignal::new(false));
    let hear = move |opponent: &Game| {
        let testimony = game.view(|view| Some(view.hear(opponent, device::now()))).ok_or(Refusal::NotOver)??;
        is_replacing.set(false);
        form.clear();
        game.play(Intent::new(Action::HearOpponent(Box::new(testimony))));
        Ok(())
    };
    spawn_local_scoped_with_cancellation(async move {
        let Some(id) = untrack(|| form.text(KEPT_ASIDE)).and_then(|id| id.parse().ok()) else { return };
        let Ok(opponent) = games.library.open(&id).await else { return };
        if untrack(|| hear(&opponent)).is_err() {
            let name = opponent.held().name();
            notices
                .warn(&format!("Your opponent's side is “{name}”, on Home. End that game there, or take a new file."));
        }
    });
    let take = move |file: Vec<u8>| {
        if let Err(cause) = only_game_in(&file).and_then(|opponent| hear(&opponent)) {
            notices.warn(&cause.to_string());
        }
    };
    let (pasted, held) = (form.free("text"), Memo::new(move |_| game.view(|view| view.testimony().map(in_words))));
    let for_him = move || href_with(Screen::Backup, &Params::default().with("of", "opponent"));
    let offer_another = move || {
        view! {
            <Hint text=move || held.get().unwrap_or_default() />
            <div class="row screen-only">
                <LinkButton class="quiet" label="Make the file for him" href=for_him() />
                <Button class="quiet" label="Take another file" on_press=move || is_replacing.set(true) />
            </div>
        }
    };
    view! {
        <Show when=move || game.is_seated(Seating::OneSide) && game.cwb(|view| view.is_over())>
            <Show when=move || held.read().is_none() || is_replacing.get() fallback=offer_another>
                <div class="card screen-only">
                    <Text text="Exchange files with your opponent. His gives his figures and his half of the chronicle, and is kept in this game." />
                    <Link label="Make the file for him" href=for_him() />
                    <FilePicker on_read=Callback::new(take) />
                    <TextBox input=pasted label="Or paste its text" keyboard=Keyboard::Prose />
                    <Button label="Take pasted text" on_press=move || take(pasted.text().into_bytes()) />
                </div>
            </Show>
        </Show>
    }
}

fn only_game_in(file: &[u8]) -> Result<Game, Box<dyn std::error::Error>> {
    let mut games = save::read_backup(file)?;
    match games.pop() {
        Some(game) if games.is_empty() => Ok(game?),
        _ => Err("That backup holds several games. Ask your opponent for this one alone.".into()),
    }
}

fn in_words(Testimony { name, turn, taken, .. }: &Testimony) -> String {
    format!("Your opponent's file: “{name}”, ended at {turn}. Taken in {}.", device::date_and_time(*taken))
}
