//! What the player must be told this turn.

use crate::ui::{
    parts::history::{Told, ToldLines},
    route::Screen,
    router::href,
    state::use_game,
    widgets::{Button, Explained, Hint, LinkButton, Section, Text},
};
use adjutant::engine::{
    Rule,
    cwb::{self, Action, CommandId, HqState, LooseCannon},
};
use leptos::prelude::*;

#[component]
pub fn LooseCannons() -> impl IntoView {
    let game = use_game();
    let told = |view: cwb::View, cannon: &LooseCannon| match cannon.side {
        side if side != view.active_side() => {
            ("hint", format!("In the last {side} turn, {} was a loose cannon.", cannon.leader))
        }
        side if side == view.side() => ("banner bad", format!("Tell your opponent now: {cannon}.")),
        _ => ("banner bad", format!("{cannon}.")),
    };
    let cannons = move || {
        game.cwb(|view| view.loose_cannons().iter().map(|cannon| told(view, cannon)).enumerate().collect::<Vec<_>>())
    };
    view! {
        <For each=cannons key=Clone::clone let((_, (class, text)))>
            <Text class text />
        </For>
    }
}

/// After a jump of the clock, a moving HQ has had chances to settle that the app did not see.
#[component]
pub fn MissedSettling() -> impl IntoView {
    let game = use_game();
    let armies = move || {
        game.view(|view| {
            view.missed_settling().iter().map(|army| (army.id, army.short_name().to_string())).collect::<Vec<_>>()
        })
    };
    let question = move |(army, name): (CommandId, String)| {
        let hex = move || game.cwb(|view| view.command(army)?.hq.hex.clone());
        view! {
            <div class="banner">
                <Text text=format!("Did {name}'s HQ settle in the turns passed over?") />
                <Button
                    label="It settled"
                    on_press=move || {
                        game.play(Action::CorrectHq {
                            army,
                            state: HqState::Stationary,
                            hex: hex(),
                            is_since_orders: false,
                        })
                    }
                />
            </div>
        }
    };
    view! { <For each=armies key=Clone::clone children=question /> }
}

/// What a newcomer should do next.
#[component]
pub fn FirstStep() -> impl IntoView {
    let game = use_game();
    let has_commands = Memo::new(move |_| game.cwb(|view| view.commands().iter().any(|command| !command.is_army())));
    let advice = move || {
        let sample = " The leaders' ratings are the published ones; the rest of this sample is illustrative.";
        "No orders yet. Write order shows the odds before you send, and the app asks for each roll when it falls due."
            .to_owned()
            + if game.view(|view| view.setup().illustrative) { sample } else { "" }
    };
    view! {
        <Show when=move || !has_commands.get()>
            <div class="card">
                <Text class="strong" text="Add a command to give orders to." />
                <Hint text="A corps or a division, with its leader's rating, is enough to start." />
                <div class="row">
                    <LinkButton label="Add command" href=href(Screen::AddCommand(None)) />
                    <LinkButton label="Import roster" href=href(Screen::Roster(None)) />
                </div>
            </div>
        </Show>
        <Show when=move || {
            has_commands.get() && game.cwb(|view| view.orders().next().is_none() && view.has_commander())
        }>
            <Explained text=advice rule=Rule::Sequence />
        </Show>
    }
}

#[component]
pub fn LatestRolls() -> impl IntoView {
    let game = use_game();
    let rolls = Memo::new(move |_| {
        game.view(|view| {
            let now = view.cwb().map(cwb::View::now);
            view.standing()
                .take_while(|line| line.at() == now)
                .filter(|line| line.is_roll() && line.report().is_none())
                .enumerate()
                .map(Told::of)
                .collect::<Vec<_>>()
        })
    });
    view! {
        <Show when=move || !rolls.read().is_empty()>
            <Section title="Rolled this turn">
                <ToldLines lines=rolls />
            </Section>
        </Show>
    }
}
