//! The HQ's counter, with what its commander may issue, and what he and it may do.

use crate::ui::{
    route::Screen,
    router::href,
    state::{Intent, use_game},
    widgets::{Button, HqCounter, LinkButton, Text},
};
use adjutant::engine::{
    Keyword, Rule,
    cwb::{self, Action, Command, CommandId, HqState, Issue, SeriesAct, Status, Step},
};
use leptos::prelude::*;

/// Where the HQ and its commander are, and when that next changes what he may do.
fn whereabouts(view: cwb::View, army: &Command) -> Option<String> {
    let (seat, seen) = (view.seat(army)?, |turn: cwb::Time| turn.seen_from(view.now()));
    let hex = army.hq.hex.as_ref().map_or("its hex".to_owned(), ToString::to_string);
    let hq = match (army.hq.state, seat.rested_by(view.daylight())) {
        (HqState::Stationary, _) => None,
        (HqState::Moving, None) => Some(format!("The HQ travels to {hex}.")),
        (HqState::Moving, Some(turn)) => Some(format!("The HQ has arrived, and issues again at {}.", seen(turn))),
    };
    let pending = view.open_orders().filter(|it| it.receiver() == army.id && it.status() != Status::Accepted);
    let pending = pending.map(|order| format!("Move order #{} is not accepted yet.", order.number()));
    let lock = army.is_locked().then(|| "It is locked, and takes no move order.".to_owned());
    let commander = match (seat.is_away, seat.is_spent, view.allowance_ready_by(army)) {
        (true, false, _) => "He is away from the HQ.".to_owned(),
        (true, true, _) => "He is away, and has spoken: he must return to give orders.".to_owned(),
        (false, _, Some(turn)) => {
            format!("He is at the HQ. To speak again he must stay, and not ride out before {}.", seen(turn))
        }
        (false, _, None) => "He is at the HQ.".to_owned(),
    };
    Some(Vec::from_iter(hq.into_iter().chain([commander]).chain(pending).chain(lock)).join(" "))
}

/// `children` stand above what he may issue.
#[component]
pub fn SeatCard(army: CommandId, children: Children) -> impl IntoView {
    let game = use_game();
    let state = Memo::new(move |_| game.cwb(|view| view.command(army).map(|it| it.hq.state)).unwrap_or_default());
    let permit = move |&issue: &Issue| {
        let refusal = Memo::new(move |_| game.cwb(|view| view.may_issue(view.command(army)?, issue).err()));
        let rule = move || match (refusal.get(), issue) {
            (Some(refusal), _) => cwb::Refusal::from(refusal).rule(),
            (None, Issue::Aide) => Rule::SeriesHq,
            (None, Issue::InPerson) => Rule::Allowance,
            (None, Issue::Conference) => Rule::Conference,
        };
        view! {
            <a
                class="permit"
                class:barred=move || refusal.read().is_some()
                aria-label=move || {
                    format!("{issue}: {}", refusal.get().map_or("allowed".to_owned(), |it| it.to_string()))
                }
                href=move || href(rule())
            >
                {issue.label()}
            </a>
        }
    };
    let when = move || if game.cwb(|view| view.step() == Some(Step::Orders)) { "" } else { "In his next turn:" };

    view! {
        <div class="card hq-card">
            <a class="counter" href=href(Screen::Hq(army)) aria-label=move || format!("HQ {}", state.get().key())>
                <HqCounter penalty=move || (state.get() == HqState::Moving).then(|| "HQ".to_owned()) />
            </a>
            <div class="lines">
                {children()} <Text class="caption" text=when />
                <div role="group" class="permits" aria-label="He may issue">

                    {Issue::ALL.iter().map(permit).collect_view()}
                </div>
                <Text
                    class="caption"
                    text=move || game.cwb(|view| whereabouts(view, view.command(army)?)).unwrap_or_default()
                />
            </div>
        </div>
    }
}

/// Only what can be done now is offered.
#[component]
pub fn SeatButtons(army: CommandId) -> impl IntoView {
    let game = use_game();
    let seat = Memo::new(move |_| game.cwb(|view| view.seat(view.command(army)?)).unwrap_or_default());
    let is_own_turn = move || game.cwb(|view| view.step().is_some());
    let holds = move |test: fn(cwb::View, &Command) -> bool| {
        game.cwb(|view| view.command(army).is_some_and(|it| test(view, it)))
    };
    let act = move |act| game.play(Intent::new(Action::Series(army, act)));

    view! {
        <Show when=is_own_turn>
            <div class="row screen-only">
                <Show when=move || holds(|view, army| view.may_order_a_move(army))>
                    <LinkButton label="Move order" href=href(Screen::MoveOrder(army)) />
                </Show>
                <Show when=move || holds(|view, army| view.may_confer(army))>
                    <LinkButton label="Conference" href=href(Screen::Conference(army)) />
                </Show>
                <Show when=move || holds(|_, army| army.is_travelling())>
                    <Button class="accent" label="HQ arrives" on_press=move || act(SeriesAct::Arrive) />
                </Show>
                <Button
                    label=move || if seat.get().is_away { "Return to HQ" } else { "Ride out" }
                    on_press=move || act(if seat.get().is_away { SeriesAct::Return } else { SeriesAct::RideOut })
                />
            </div>
        </Show>
    }
}
