//! The commands that arrive in this turn, or roll to.

use crate::ui::{
    parts::commands,
    route::Screen,
    router::href,
    state::use_game,
    widgets::{Button, DicePad, Explained, LinkButton, Words},
};
use adjutant::engine::{
    Rule, TwoDice,
    cwb::{self, Action, Coming, Command, CommandId},
};
use leptos::prelude::*;

#[component]
pub fn Arrivals() -> impl IntoView {
    let game = use_game();
    let due = Memo::new(move |_| {
        game.cwb(|view| {
            let due = view.commands().into_iter().filter(|it| view.coming(it) == Some(Coming::Now));
            due.filter_map(|it| Some((it.id, view.called(it), announcement(view, it)?))).collect::<Vec<_>>()
        })
    });
    let line = move |(id, name, text): (CommandId, String, String)| {
        view! {
            <div class="spread announced">
                <a class="strong" href=href(Screen::Arrival(id))>
                    <Words text />
                </a>
                <PutOff id name=name.clone() />
                <Button
                    class="accent"
                    label="Enter"
                    name=format!("Enter: {name}")
                    on_press=move || game.play(Action::Arrive(id))
                />
            </div>
        }
    };
    view! { <For each=move || due.get() key=Clone::clone children=line /> }
}

fn announcement(view: cwb::View, command: &Command) -> Option<String> {
    let arrival = command.profile.arrival.as_ref()?;
    let place = if arrival.place.is_empty() { String::new() } else { format!(" at {}", arrival.place) };
    Some(format!("{} {} enters{place}", view.now().of_day(), view.called(command)))
}

#[component]
fn PutOff(id: CommandId, name: String) -> impl IntoView {
    let game = use_game();
    let name = StoredValue::new(name);
    let correct = move || view! { <LinkButton class="quiet" label="Correct" href=href(Screen::Arrival(id)) /> };
    view! {
        <Show when=move || commands::is(game, id, Command::may_wait) fallback=correct>
            <Button
                class="quiet"
                label="Put off"
                name=format!("Put off: {}", name.get_value())
                on_press=move || game.play(Action::PutOff(id))
            />
        </Show>
    }
}

#[component]
pub fn ArrivalDock(id: CommandId, needed: TwoDice) -> impl IntoView {
    let game = use_game();
    let name = commands::called(game, id);
    let title = move || {
        let missed = game.cwb(|view| Some(view.missed_arrival(view.command(id)?)?.seen_from(view.now())));
        let owed = missed.map(|turn| format!(", owed from {turn}")).unwrap_or_default();
        format!("{}: arrives on {needed}+{owed}", commands::called(game, id))
    };
    view! {
        <div class="spread">
            <Explained class="strong" text=title rule=Rule::Arrivals />
            <PutOff id name />
        </div>
        <DicePad name=title on_roll=move |roll| game.play(Action::RollToArrive(id, roll)) />
    }
}
