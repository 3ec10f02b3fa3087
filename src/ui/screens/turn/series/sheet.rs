//! The HQ's own sheet: an overrun, a correction of its facts, and its log.

use super::{SeatButtons, SeatCard};
use crate::ui::{
    form::{Chips, Form, TextBox, Toggle},
    parts::{history::HistoryLines, page::Page},
    state::use_game,
    widgets::{Button, RuleLink, Section},
};
use adjutant::engine::{
    Keyword, Rule,
    cwb::{Action, CommandId, Hex, HqState, Seat, SeriesAct},
};
use leptos::prelude::*;

#[component]
pub fn SeatSheet(army: CommandId) -> impl IntoView {
    let game = use_game();
    let now = move || game.cwb(|view| view.own_turn());
    let form = Form::draft(&format!("seat-{army}")).about(move || now().to_string()).editing();
    let hq = move || game.cwb(|view| view.command(army).map(|army| army.hq.clone())).unwrap_or_default();
    let seat = Memo::new(move |_| game.cwb(|view| view.seat(view.command(army)?)).unwrap_or_default());

    let hex = form.optional::<Hex>("hex", move || hq().hex.map(|hex| hex.to_string()).unwrap_or_default());
    let state = form.keyword::<HqState>("state", move || hq().state.key());
    let has_arrived = form.flag("arrived", Signal::derive(move || seat.get().arrived.is_some()));
    let is_away = form.flag("away", Signal::derive(move || seat.get().is_away));
    let is_spent = form.flag("spent", Signal::derive(move || seat.get().is_spent));
    let has_conferred = form.flag("conferred", Signal::derive(move || seat.get().has_conferred_on(now())));

    let correction = move || {
        let old = seat.get();
        let corrected = Seat {
            arrived: has_arrived.get()?.then(|| old.arrived.unwrap_or(now())),
            is_away: is_away.get()?,
            is_spent: is_spent.get()?,
            conferred: has_conferred
                .get()?
                .then(|| old.conferred.filter(|_| old.has_conferred_on(now())).unwrap_or(now())),
            ..old
        };
        Some(Action::Series(army, SeriesAct::Correct(corrected, state.get()?)).into())
    };
    let displace = move || form.submit(hex.if_given().map(|hex| Action::DisplaceHq { army, hex }.into()));
    let rename = move || {
        let corrected = |hex| Action::CorrectHq { army, state: hq().state, hex, is_since_orders: true };
        form.submit(hex.if_given().map(|hex| corrected(hex).into()));
    };
    let title = move || {
        game.cwb(|view| view.command(army).map(|army| format!("HQ of {}", army.profile.name))).unwrap_or_default()
    };

    view! {
        <Page title has_undo=true>
            <SeatCard army>
                <RuleLink rule=Rule::SeriesHq />
            </SeatCard>
            <SeatButtons army />

            <TextBox input=hex label="Hex (optional)" example="A29.17" />
            <div class="row screen-only">
                <Button label="Overrun or displaced" on_press=displace />
                <Button label="Correct the hex" on_press=rename />
            </div>

            <Section title="If the app has it wrong">
                <Chips input=state label="State" />
                <Show when=move || state.get() == Some(HqState::Moving)>
                    <Toggle flag=has_arrived label="It has reached its hex" />
                </Show>
                <Toggle flag=is_away label="The commander is away" />
                <Toggle flag=is_spent label="His order in person is spent" />
                <Toggle flag=has_conferred label="Today's conference is held" />
                <Button label="Correct" on_press=move || form.submit(correction()) />
            </Section>

            <Section title="Moves and rides">
                <HistoryLines test=|line| line.concerns_hq() if_none="Neither has moved yet." />
            </Section>
        </Page>
    }
}
