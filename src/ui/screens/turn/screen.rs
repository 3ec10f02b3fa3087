use super::{
    army::{ArmyCard, Settling},
    due::{DueRoll, LaterRolls, MissedRolls, RollDock, RollWorking},
    news::{FirstStep, LatestRolls, LooseCannons, MissedSettling},
    orders::{Attacks, Distorted, OpenOrders},
};
use crate::ui::{
    parts::page::{Foot, Page},
    route::Screen,
    router::href,
    state::{Games, use_game},
    widgets::{Button, Each, Explained, Hint, Keyed, Link, Text, When},
};
use adjutant::engine::{
    Keyword, Rule,
    cwb::{self, Action, NextStep, Step},
    game::Seating,
};
use leptos::prelude::*;

#[component]
pub fn TurnScreen() -> impl IntoView {
    let game = use_game();
    let due = DueRoll::new();
    let step = Memo::new(move |_| game.cwb(|view| view.step()));
    let armies = move || game.cwb(|view| view.armies().map(|army| army.id).collect::<Vec<_>>());
    let settling = Memo::new(move |_| {
        game.cwb(|view| if let NextStep::Settle(army) = view.next_step() { Some(army.id) } else { None })
    });
    let waiting = move || {
        view! {
            <div class="card">
                <Text
                    class="strong"
                    text=move || game.cwb(|view| format!("It is the {} player's turn.", view.active_side()))
                />
                <Hint text="Meanwhile you can log a lost leader or wrecked divisions under Army, and a displaced HQ below." />
            </div>
        }
    };
    view! {
        <Page title=move || game.cwb(heading) name="Turn">
            <LooseCannons />
            <When when=move || step.read().is_some() fallback=waiting>
                <Steps open=step />
            </When>
            <MissedRolls />
            <MissedSettling />
            <Keyed key=move || due.key()>{due.get().map(|roll| view! { <RollWorking roll /> })}</Keyed>
            <When when=move || game.cwb(|view| view.daylight().is_night(view.now()))>
                <Explained text="Night: turns are an hour long, and attacks stop more readily." rule=Rule::Clock />
            </When>
            <Each each=armies key=|id| *id let:id>
                <ArmyCard id />
            </Each>
            <FirstStep />
            <Attacks />
            <LatestRolls />
            <LaterRolls due />
            <Distorted />
            <OpenOrders />
            // While a roll is owed, that is the next thing to do.
            <When when=move || due.get().is_some()>
                <GoOn class="" />
            </When>
            <div class="row screen-only">
                <Link label="Correct the clock" href=href(Screen::Clock) />
                <Link label="History" href=href(Screen::History) />
            </div>
            <Foot slot>
                <Keyed key=move || due.key()>{due.get().map(|roll| view! { <RollDock roll /> })}</Keyed>
                <When when=move || due.get().is_none()>
                    <Each each=move || settling.get() key=|id| *id let:army>
                        <Settling army />
                    </Each>
                    <GoOn class=move || if settling.read().is_some() { "" } else { "primary" } />
                </When>
            </Foot>
        </Page>
    }
}

fn heading(view: cwb::View) -> String {
    match view.step() {
        None => format!("{} · {} turn", view.now(), view.active_side()),
        Some(Step::Movement) => format!("{} · Movement", view.now()),
        Some(_) => format!("{} · Command", view.now()),
    }
}

#[component]
fn Steps(open: Memo<Option<Step>>) -> impl IntoView {
    let step = move |&step: &Step| {
        let class = move || match Some(step).cmp(&open.get()) {
            std::cmp::Ordering::Less => "step closed",
            std::cmp::Ordering::Equal => "step open",
            std::cmp::Ordering::Greater => "step",
        };
        view! {
            <div role="listitem" class=class>
                {step.label()}
            </div>
        }
    };
    let label = move || open.get().map(|open| format!("Steps of the turn, now at {open}"));
    view! {
        <div role="list" class="steps" aria-label=label>
            {Step::ALL.iter().map(step).collect_view()}
        </div>
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Onward {
    #[default]
    EndTurn,
    StartMovement,
    BeginMyTurn,
    HandBack,
    TurnRound,
}

/// The button that takes the turn on.
#[component]
fn GoOn(#[prop(into)] class: TextProp) -> impl IntoView {
    let (game, games) = (use_game(), expect_context::<Games>());
    let other = game.side().other();
    let onward = Memo::new(move |_| {
        game.cwb(|view| match view.next_step() {
            NextStep::Wait if game.is_seated(Seating::Shared) => Onward::HandBack,
            NextStep::Wait if game.is_seated(Seating::Solo) => Onward::TurnRound,
            NextStep::Wait => Onward::BeginMyTurn,
            NextStep::StartMovement => Onward::StartMovement,
            _ => Onward::EndTurn,
        })
    });
    let label = move || match onward.get() {
        Onward::EndTurn => "End turn".to_owned(),
        Onward::StartMovement => "Start movement".to_owned(),
        Onward::BeginMyTurn => "Begin my turn".to_owned(),
        Onward::HandBack => "Hand back".to_owned(),
        Onward::TurnRound => format!("Look as {other}"),
    };
    let go_on = move || match onward.get() {
        Onward::EndTurn | Onward::BeginMyTurn => game.play(Action::EndTurn),
        Onward::StartMovement => game.play(Action::StartMovement),
        Onward::HandBack => games.draw_curtain(),
        Onward::TurnRound => games.look_as(other),
    };
    view! { <Button class label on_press=go_on /> }
}
