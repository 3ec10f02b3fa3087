//! Reminders, where they show.

use crate::ui::{state::use_game, widgets::Text};
use adjutant::engine::cwb::{CommandId, Step};
use leptos::prelude::*;

/// Those for `command`'s roll of this step.
#[component]
pub fn RollReminders(#[prop(into)] command: Signal<Option<CommandId>>, step: Step) -> impl IntoView {
    let game = use_game();
    let texts = move || {
        game.cwb(|view| {
            let shown = command.get().into_iter().flat_map(|id| view.reminders_at(id, step));
            shown.map(|reminder| reminder.text.to_string()).enumerate().collect::<Vec<_>>()
        })
    };
    view! {
        <For each=texts key=Clone::clone let((_, text))>
            <Text class="reminder" text />
        </For>
    }
}
