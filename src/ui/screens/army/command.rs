//! A command's sheet: its orders, and all that can befall it in either side's turn.

use super::{acting::Acting, stoppage::Stoppage};
use crate::ui::{
    form::{Chips, Form},
    parts::{
        commands::{self},
        orders::order_entry,
        page::{Foot, Page},
    },
    route::Screen,
    router::href,
    state::{Intent, use_game},
    widgets::{Button, Echelon, Entries, Entry, Explained, Hint, LinkButton, Section},
};
use adjutant::engine::{
    Bounded, Figure, Keyword, Rule,
    cwb::{self, Action, Command, CommandId, Level},
};
use leptos::prelude::*;

#[component]
pub fn CommandSheet(id: CommandId) -> impl IntoView {
    let game = use_game();
    let is = move |test: fn(&Command) -> bool| commands::is(game, id, test);
    let has_troops_on_map =
        move || game.cwb(|view| view.command(id).is_some_and(|it| !it.is_army() && commands::is_in_play(view, it)));
    let level = Memo::new(move |_| game.cwb(|view| view.command(id).map(|it| it.profile.level)));
    let title = move || game.cwb(|view| view.command(id).map(|it| commands::label(view, it))).unwrap_or_default();
    let orders = move || {
        game.cwb(|view| {
            view.open_orders().filter(|it| it.receiver() == id).map(|it| order_entry(view, it)).collect::<Vec<_>>()
        })
    };
    view! {
        <Page title has_undo=true>
            <div class="titled">
                {move || level.get().map(|level| view! { <Echelon level /> })}
                <Hint text=move || {
                    game.cwb(|view| view.command(id).map(|it| particulars(view, it))).unwrap_or_default()
                } />
            </div>
            <Show when=move || is(|it| !it.profile.on_map)>
                <Button class="accent" label="Enters the map" on_press=move || game.play(Action::Arrive(id)) />
            </Show>
            <Entries title="Orders" entries=orders />
            <Show when=move || is(Command::is_army)>
                <Acting army=id />
            </Show>
            <Show when=has_troops_on_map>
                <Stoppage id />
            </Show>
            <Entries entries=move || {
                game.cwb(|view| view.command(id).map(|it| further(view, it))).unwrap_or_default()
            } />
            <Show when=has_troops_on_map>
                <Mishaps id />
            </Show>
            <Detaching id />
            <Foot slot>
                <div class="row three">
                    <LinkButton label="Correct" href=href(Screen::CorrectCommand(id)) />
                    <Show when=move || is(Command::has_initiative)>
                        <LinkButton label="Initiative" href=href(Screen::Initiative(Some(id))) />
                    </Show>
                    <LinkButton
                        label=move || if is(|it| it.profile.leader.is_some()) { "Leader lost" } else { "New leader" }
                        href=href(Screen::LeaderLoss(id))
                    />
                </div>
            </Foot>
        </Page>
    }
}

fn particulars<'a>(view: cwb::View<'a>, command: &'a Command) -> String {
    let (profile, anti) = (&command.profile, command.profile.anti_initiative.get());
    let under = view.superiors(command).next().map(|above| format!(" under {}", view.called(above)));
    let facts = [
        commands::formation(view, command).map(str::to_owned),
        Some(profile.level.label().to_owned() + &under.unwrap_or_default()),
        (view.acting(view.army_of(command)) == Some(command)).then(|| "acting army commander".to_owned()),
        (anti != 0).then(|| format!("anti-initiative {}", Figure::from(anti))),
        (!profile.on_map).then(|| "off the map".to_owned()),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The sheets that this one leads to.
fn further<'a>(view: cwb::View<'a>, command: &'a Command) -> Vec<Entry> {
    let arrival = match (&command.profile.arrival, view.awaited_with(command)) {
        (Some(arrival), _) => arrival.to_string(),
        (None, Some(above)) => format!("With {}", view.called(above)),
        (None, None) => "If it enters later: when, where, and its order".to_owned(),
    };
    let entries = [
        command.is_army().then(|| Entry::new("HQ", "Its state, its hex and its log", href(Screen::Hq(command.id)))),
        Some(Entry::new("Arrival", arrival, href(Screen::Arrival(command.id)))),
        (command.profile.level == Level::Division).then(|| {
            Entry::new(
                "Add a unit",
                "A cavalry brigade or guns that may have a goal",
                href(Screen::AddCommand(Some(command.id))),
            )
        }),
    ];
    entries.into_iter().flatten().collect()
}

#[component]
fn Mishaps(id: CommandId) -> impl IntoView {
    let game = use_game();
    view! {
        <Section title="Losing its orders">
            <Explained
                text="An emergency retreat needs no order or roll, and is forced after its HQ is overrun."
                rule=Rule::Retreat
            />
            <Explained
                text="Declare a loose cannon where your game makes one. Your opponent is told."
                rule=Rule::LooseCannon
            />
            <div class="row">
                <Button
                    class="danger"
                    label="Emergency retreat"
                    on_press=move || game.play(Action::EmergencyRetreat(id))
                />
                <Button
                    class="danger"
                    label="Loose cannon"
                    on_press=move || game.play(Intent::new(Action::DeclareLooseCannon(id)).with_result())
                />
            </div>
        </Section>
    }
}

#[component]
fn Detaching(id: CommandId) -> impl IntoView {
    let (game, form) = (use_game(), Form::draft(&format!("detach-{id}")));
    let others = Signal::derive(move || {
        game.cwb(|view| {
            let own = &view.command(id).filter(|it| it.profile.level.holds_goals())?.profile;
            Some(commands::choices(view, |other| {
                own.level.fits_under(other.profile.level) && Some(other.id) != own.parent
            }))
        })
        .unwrap_or_default()
    });
    let to = form.choice("to", others, "");
    view! {
        <Show when=move || !others.read().is_empty()>
            <Section title="Detaching">
                <Explained text="On the army commander's order." rule=Rule::Detaching />
                <Chips input=to label="Pass it to" />
                <Button
                    label="Detach"
                    on_press=move || form.submit(to.get().map(|to| Action::Detach { command: id, to }.into()))
                />
            </Section>
        </Show>
    }
}
