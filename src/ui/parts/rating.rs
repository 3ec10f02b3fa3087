//! Asks for a rating that the scenario lacks, where a roll first needs it.

use super::commands;
use crate::ui::{
    state::use_game,
    widgets::{Button, Text},
};
use adjutant::engine::{
    Bounded,
    cwb::{Action, CommandId, Rating, Refusal},
};
use leptos::prelude::*;

/// The command whose leader's rating stands in the way.
pub fn unrated(refusal: Option<Refusal>) -> Option<CommandId> {
    if let Some(Refusal::Unrated(id, _)) = refusal { Some(id) } else { None }
}

/// Stands in for its children while there is such a `leader`.
#[component]
pub fn OnceRated(#[prop(into)] leader: Signal<Option<CommandId>>, children: ChildrenFn) -> impl IntoView {
    let game = use_game();
    let title = move || leader.get().map(|id| format!("{}'s rating", commands::called(game, id))).unwrap_or_default();
    let rate = move |rating| {
        if let Some(mut command) = game.cwb(|view| view.command(leader.get()?).cloned()) {
            command.profile.rate(Rating::nearest(rating));
            game.play(Action::CorrectCommand { command: command.id, profile: command.profile });
        }
    };
    let question = move || {
        let chip = |rating: i32| view! { <Button label=rating.to_string() on_press=move || rate(rating) /> };
        view! {
            <Text class="strong" text=move || title() + ", from his counter" />
            <div role="group" class="row ratings" aria-label=title>
                {(Rating::BOUNDS.min..=Rating::BOUNDS.max).map(chip).collect_view()}
            </div>
        }
    };
    view! {
        <Show when=move || leader.get().is_none() fallback=question>
            {children()}
        </Show>
    }
}
