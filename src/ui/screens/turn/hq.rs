//! An army HQ's own sheet: what the rules let it do now, its correction, and its log.

use super::{
    army::{Outlook, Settling},
    due::ENDS_ORDERS,
    series::SeatSheet,
};
use crate::ui::{
    form::{Chips, Form, TextBox},
    parts::{
        history::HistoryLines,
        hq,
        page::{Foot, Page},
    },
    state::{Intent, use_game},
    widgets::{Button, Explained, Hint, HqCounter, RuleLink, Section},
};
use adjutant::engine::{
    Keyword, Rule,
    cwb::{Action, CommandId, Hex, HqRule, HqState},
};
use leptos::prelude::*;

#[component]
pub fn HqSheet(army: CommandId) -> impl IntoView {
    let game = use_game();
    let has_seat = move || game.cwb(|view| view.command(army).and_then(|it| view.seat(it)).is_some());
    view! {
        <Show when=has_seat fallback=move || view! { <CounterSheet army /> }>
            <SeatSheet army />
        </Show>
    }
}

#[component]
fn CounterSheet(army: CommandId) -> impl IntoView {
    let game = use_game();
    let turn = move || game.cwb(|view| view.now().to_string());
    let form = Form::draft(&format!("hq-{army}")).about(turn).editing();
    let hq = move || game.cwb(|view| view.command(army).map(|army| army.hq.clone())).unwrap_or_default();
    let state = form.keyword::<HqState>("state", move || hq().state.key());
    let hex = form.optional::<Hex>("hex", move || hq().hex.map(|hex| hex.to_string()).unwrap_or_default());
    let correction = move || {
        Some(Action::CorrectHq { army, state: state.get()?, hex: hex.if_given()?, is_since_orders: false }.into())
    };
    let new_hex = move || Some(hex.if_given()?.filter(|_| hex.get() != hq().hex));
    let title = move || {
        game.cwb(|view| view.command(army).map(|army| format!("HQ of {}", army.profile.name))).unwrap_or_default()
    };
    let is_tracked = move || game.cwb(|view| view.command(army).is_some_and(|it| view.has_tracked_hq(it)));
    let without_effect = move || match game.cwb(|view| view.options().hq_rule) {
        HqRule::Off => "This game has no HQ rule, so the HQ's state changes no order.",
        HqRule::Moving | HqRule::Series => "The HQ is off the map, so its state changes no order.",
    };
    let is_own_turn = move || game.cwb(|view| view.step().is_some());
    let may_settle =
        move || is_own_turn() && game.cwb(|view| view.command(army).is_some_and(|it| view.may_settle(it).is_ok()));
    let move_hq = move || form.submit(new_hex().map(|hex| Intent::closing(Action::MoveHq { army, hex })));
    let displace = move || form.submit(new_hex().map(|hex| Action::DisplaceHq { army, hex }.into()));
    view! {
        <Page title has_undo=true>
            <Show when=is_tracked fallback=move || view! { <Explained text=without_effect rule=Rule::HqRule /> }>
                <div class="card hq-card">
                    <HqCounter penalty=move || game.cwb(|view| hq::penalty(view, view.command(army)?)) />
                    <div class="lines">
                        <Outlook army />
                        <RuleLink rule=Rule::MovingPenalty />
                    </div>
                </div>
            </Show>
            <TextBox input=hex label="Hex (optional)" example="A29.17" />
            <div class="row screen-only">
                <Show when=is_own_turn>
                    <Button class="accent" label="Move HQ" on_press=move_hq />
                </Show>
                <Button label="Overrun or displaced" on_press=displace />
            </div>
            <Section title="If the app has it wrong">
                <Chips input=state label="State" />
                <Button label="Correct" on_press=move || form.submit(correction()) />
            </Section>
            <Section title="Moves and settling rolls">
                <HistoryLines test=|line| line.concerns_hq() if_none="The HQ has not moved yet." />
            </Section>
            <Foot slot>
                <Show when=may_settle>
                    <Settling army />
                    <Hint text=move || if game.cwb(|view| view.is_writing()) { ENDS_ORDERS } else { "" } />
                </Show>
            </Foot>
        </Page>
    }
}
