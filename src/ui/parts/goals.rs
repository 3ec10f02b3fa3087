//! Who is within command radius when a corps order with divisional goals is accepted.

use super::commands;
use crate::ui::{
    form::{Flag, Form, Toggle},
    state::use_game,
    widgets::Words,
};
use adjutant::engine::cwb::CommandId;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct RadiusFields {
    flags: StoredValue<Vec<(CommandId, Flag)>>,
    divisions: Memo<Vec<CommandId>>,
}

impl RadiusFields {
    /// Asks about `divisions`.
    pub fn new(form: Form, prefix: &str, divisions: Memo<Vec<CommandId>>) -> Self {
        let flag = |id| (id, form.flag(format!("{prefix}{id}"), true));
        let flags = use_game().cwb(|view| view.commands().into_iter().map(|command| flag(command.id)).collect());
        Self { flags: StoredValue::new(flags), divisions }
    }

    pub fn out_of_radius(self) -> Vec<CommandId> {
        self.asked().into_iter().filter(|(_, is_within)| !is_within.is_on()).map(|(id, _)| id).collect()
    }

    fn asked(self) -> Vec<(CommandId, Flag)> {
        self.flags.get_value().into_iter().filter(|(id, _)| self.divisions.read().contains(id)).collect()
    }
}

#[component]
pub fn RadiusQuestions(fields: RadiusFields) -> impl IntoView {
    let game = use_game();
    let question = move |(id, flag)| {
        let label = move || commands::called(game, id);
        view! { <Toggle flag label name=move || label() + " is within command radius" /> }
    };
    view! {
        <Show when=move || !fields.asked().is_empty()>
            <div class="radius">
                <Words class="label" text="Within command radius?" />
                <For each=move || fields.asked() key=|(id, _)| *id children=question />
            </div>
        </Show>
    }
}
