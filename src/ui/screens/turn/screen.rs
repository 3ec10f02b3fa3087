use super::{
    army::{ArmyHead, Settling},
    arrivals::{ArrivalDock, Arrivals},
    due::{DueRoll, OwedRoll},
    later_rolls::{LaterRolls, MissedRolls},
    losses::{CallsOfTheSheets, MoveStep, WhileAway},
    news::{FirstStep, LatestRolls, LooseCannons, MissedSettling},
    orders::{Distorted, NewlyAccepted},
    rally::{RallyDock, RallyStep, Rallying},
    reminders::RemindersNow,
    report::Report,
    retry::{Retry, RetryDock},
    roll_dock::RollDock,
    roll_working::RollWorking,
    scenario::{RatingDock, ScenarioNews},
    steps::{Phases, Steps},
};
use crate::ui::{
    parts::{
        contact::RetreatDock,
        leader_hit::LeaderHit,
        page::{Foot, Page},
        phase::ShownPhase,
    },
    route::Screen,
    router::{href, use_router},
    state::{use_game, use_games},
    widgets::{Button, Explained, Hint, Link, Text},
};
use adjutant::engine::{
    Rule, TwoDice,
    cwb::{self, Action, CommandId, NextStep, Phase, Step},
    game::Seating,
};
use leptos::prelude::*;

#[component]
pub fn TurnScreen() -> impl IntoView {
    let game = use_game();
    let (due, retry, phase) = (DueRoll::new(), Retry::new(), ShownPhase::new());
    let rally = Rallying::new();
    let is_at = move |shown: Phase| phase.get() == shown;
    let step = Memo::new(move |_| game.cwb(|view| view.step()));
    let armies = move || game.cwb(|view| view.armies().map(|army| army.id).collect::<Vec<_>>());
    let dock = Memo::new(move |_| {
        let own = || retry.get().map(Dock::Retry).or(due.get().map(Dock::Roll)).unwrap_or_else(|| game.cwb(Dock::of));
        game.cwb(|view| match view.rerating_owed() {
            _ if view.is_over() => Dock::GoOn,
            _ if view.is_their_turn() => Dock::TheirTurn,
            Some(_) => Dock::Rating,
            None => own(),
        })
    });
    let is_over = move || game.cwb(|view| view.is_over());
    let waiting = move || {
        view! {
            <div class="card" hidden=is_over>
                <Text
                    class="strong"
                    text=move || game.cwb(|view| format!("It is the {} player's turn.", view.active_side()))
                />
                <Hint text="Meanwhile you can log fire taken, a lost leader, a wrecked division or a displaced HQ below." />
            </div>
        }
    };
    view! {
        <Page title=move || game.cwb(|view| heading(view, phase.get())) name="Turn">
            <LooseCannons />
            <Show when=is_over>
                <Text class="banner strong" text="The game is over." />
            </Show>
            <Show when=move || step.read().is_some() fallback=waiting>
                <Show when=move || phase.has_steps() fallback=move || view! { <Steps open=step /> }>
                    <Phases shown=phase />
                </Show>
            </Show>
            <Show when=move || is_at(Phase::Command)>
                <WhileAway />
            </Show>
            <LeaderHit />
            <Show when=move || is_at(Phase::Rally)>
                <RallyStep rally />
            </Show>
            <div class="contents" hidden=move || is_at(Phase::Rally)>
                <For each=move || armies().into_iter().take(1) key=|id| *id let:id>
                    <ArmyHead id />
                </For>
                <Show when=move || is_at(Phase::Move)>
                    <MoveStep />
                </Show>
                <ScenarioNews />
                <RemindersNow />
                <MissedRolls />
                <MissedSettling />

                <Show when=move || game.cwb(|view| view.daylight().is_night(view.now()))>
                    <Explained text="Night: turns are an hour long, and attacks stop more readily." rule=Rule::Clock />
                </Show>
                <CallsOfTheSheets phase />
                <Arrivals />
                <Distorted />
                <For each=move || armies().into_iter().enumerate() key=|army| *army let((place, id))>
                    {(place > 0).then(|| view! { <ArmyHead id /> })}
                    <Report army=id retry />
                </For>
                <For
                    each=move || {
                        due.get().filter(|_| !is_over() && !matches!(dock.get(), Dock::TheirTurn | Dock::Rating))
                    }
                    key=OwedRoll::clone
                    let:roll
                >
                    <RollWorking roll />
                </For>
                <FirstStep />
                <LatestRolls />
                <NewlyAccepted />
                <LaterRolls due />
            </div>
            // While a roll is owed, that is the next thing to do.
            <Show when=move || {
                matches!(
                    dock.get(),
                    Dock::Retry(_) | Dock::Roll(_) | Dock::Arrival(..) | Dock::Rating | Dock::Retreat(_)
                )
            }>
                <GoOn class="" />
            </Show>
            <div class="row screen-only" hidden=move || is_at(Phase::Rally)>
                <Link label="Where we stopped" href=href(Screen::Stopped) />
                <Link label="Reminders" href=href(Screen::Reminders) />
                <Link label="Correct the clock" href=href(Screen::Clock) />
                <Link label="History" href=href(Screen::History) />
                <Show when=move || game.cwb(|view| !view.briefing().notes.is_empty())>
                    <Link label="Scenario notes" href=href(Screen::ScenarioNotes) />
                </Show>
            </div>
            <Foot slot>
                <Show when=move || is_at(Phase::Rally) && dock.get() == Dock::GoOn>
                    <RallyDock rally />
                </Show>
                <For each=move || [dock.get()] key=Dock::clone children=move |dock| dock.view(retry) />
            </Foot>
        </Page>
    }
}

/// What stands at the foot, under the thumb.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Dock {
    Retry(CommandId),
    Roll(OwedRoll),
    Arrival(CommandId, TwoDice),
    Retreat(CommandId),
    Settling(CommandId),
    Rating,
    TheirTurn,
    GoOn,
}

impl Dock {
    /// Once no roll for an order is owed.
    fn of(view: cwb::View) -> Self {
        match (view.arrival_roll_owed(), view.step().and(view.retreat_owed()), view.next_step()) {
            (Some((command, needed)), ..) => Self::Arrival(command.id, needed),
            (None, Some(command), _) => Self::Retreat(command.id),
            (None, None, NextStep::Settle(army)) => Self::Settling(army.id),
            (None, None, _) => Self::GoOn,
        }
    }

    fn view(self, retry: Retry) -> AnyView {
        match self {
            Self::Retry(id) => view! { <RetryDock id retry /> }.into_any(),
            Self::Roll(roll) => view! { <RollDock roll /> }.into_any(),
            Self::Arrival(id, needed) => view! { <ArrivalDock id needed /> }.into_any(),
            Self::Settling(army) => view! {
                <Settling army />
                <GoOn class="" />
            }
            .into_any(),
            Self::Retreat(id) => view! { <RetreatDock id /> }.into_any(),
            Self::Rating => view! { <RatingDock /> }.into_any(),
            Self::TheirTurn => view! { <TheirTurn /> }.into_any(),
            Self::GoOn => view! { <GoOn class="primary" /> }.into_any(),
        }
    }
}

/// The player's own turn comes next, and a quiet one is still a single tap.
#[component]
fn TheirTurn() -> impl IntoView {
    let game = use_game();
    let is_quiet = move || {
        game.cwb(|view| view.owed().is_empty() && view.rerating_owed().is_none() && Dock::of(view) == Dock::GoOn)
    };
    let passing = move || game.cwb(|view| format!("Your turn of {} is next. End turn passes it.", view.now().of_day()));

    view! {
        <Show when=is_quiet>
            <Hint text=passing />
        </Show>
        <div class="row">
            <Show when=is_quiet>
                <GoOn class="" />
            </Show>
            <Button class="primary" label="Begin my turn" on_press=move || game.play(Action::BeginTurn) />
        </div>
    }
}

fn heading(view: cwb::View, phase: Phase) -> String {
    let step = match view.step() {
        _ if view.is_over() => "Game over".to_owned(),
        _ if view.is_their_turn() => "Their turn".to_owned(),
        None => format!("{} turn", view.active_side()),
        Some(_) if phase > Phase::Move => phase.to_string(),
        Some(step) if step == Step::Movement || phase == Phase::Move => "Movement".to_owned(),
        Some(_) => "Command".to_owned(),
    };
    format!("{} · {step}", view.turn_on_table())
}

#[derive(Clone, Copy, PartialEq)]
enum Onward {
    EndTurn,
    StartMovement,
    BeginMyTurn,
    HandBack,
    TurnRound,
    Victory,
    Chronicle,
}

/// The button that takes the turn on.
#[component]
fn GoOn(class: &'static str) -> impl IntoView {
    let (game, games, router) = (use_game(), use_games(), use_router());
    let other = game.side().other();
    let onward = Memo::new(move |_| {
        game.cwb(|view| match view.next_step() {
            _ if view.is_over() => Onward::Chronicle,
            NextStep::Wait if game.is_seated(Seating::Shared) => Onward::HandBack,
            NextStep::Wait if game.is_seated(Seating::Solo) => Onward::TurnRound,
            NextStep::StartMovement => Onward::StartMovement,
            _ if game.view(|view| view.is_last_player_turn()) => Onward::Victory,
            NextStep::Wait => Onward::BeginMyTurn,
            _ => Onward::EndTurn,
        })
    });
    let label = move || match onward.get() {
        Onward::EndTurn => "End turn".to_owned(),
        Onward::StartMovement => "Start movement".to_owned(),
        Onward::BeginMyTurn => "Begin my turn".to_owned(),
        Onward::HandBack => "Hand back".to_owned(),
        Onward::TurnRound => format!("Look as {other}"),
        Onward::Victory => "Victory sheet".to_owned(),
        Onward::Chronicle => "Chronicle".to_owned(),
    };
    let go_on = move || match onward.get() {
        Onward::EndTurn | Onward::BeginMyTurn => game.play(Action::EndTurn),
        Onward::StartMovement => game.play(Action::StartMovement),
        Onward::HandBack => games.draw_curtain(),
        Onward::TurnRound => games.look_as(other),
        Onward::Victory => router.go(&router.href(Screen::Victory)),
        Onward::Chronicle => router.go(&router.href(Screen::Chronicle)),
    };
    view! { <Button class label on_press=go_on /> }
}
