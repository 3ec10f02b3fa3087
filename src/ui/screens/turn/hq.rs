//! An army HQ's own sheet, with its log.

use crate::ui::{
    form::{Chips, Form, OneLine, TextBox},
    parts::{history::HistoryLines, page::Page},
    state::use_game,
    widgets::{Button, Explained, Section},
};
use adjutant::engine::{
    Keyword, Rule,
    cwb::{Action, CommandId, Hex, HqState},
};
use leptos::prelude::*;

#[component]
pub fn HqSheet(army: CommandId) -> impl IntoView {
    let (game, form) = (use_game(), Form::draft(&format!("hq-{army}")).editing());
    let hq = move || game.cwb(|view| view.command(army).map(|army| army.hq.clone())).unwrap_or_default();
    let state = form.keyword::<HqState>("state", move || hq().state.key());
    let hex = form.optional::<Hex>("hex", move || hq().hex.map(|hex| hex.to_string()).unwrap_or_default());
    let correction = move || Some(Action::CorrectHq { army, state: state.get()?, hex: hex.if_given()? }.into());
    let displacement =
        move || Some(Action::DisplaceHq { army, hex: hex.if_given()?.filter(|_| hex.get() != hq().hex) }.into());
    let title = move || {
        game.cwb(|view| view.command(army).map(|army| format!("HQ of {}", army.profile.name))).unwrap_or_default()
    };
    view! {
        <Page title has_undo=true>
            <Explained
                text="The HQ and the army commander share a hex. Orders written while it is moving are less readily accepted."
                rule=Rule::MovingPenalty
            />
            <Chips input=state label="State" />
            <OneLine button="Correct" on_submit=move || form.submit(correction())>
                <TextBox input=hex label="Hex (optional)" example="A29.17" />
            </OneLine>
            <Button class="screen-only" label="Overrun or displaced" on_press=move || form.submit(displacement()) />
            <Section title="Moves and settling rolls">
                <HistoryLines test=|line| line.concerns_hq() if_none="The HQ has not moved yet." />
            </Section>
        </Page>
    }
}
