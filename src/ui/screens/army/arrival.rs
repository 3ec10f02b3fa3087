//! When, where and with what order a command enters the map.

use crate::ui::{
    form::{Chips, Choice, Flag, Form, Keyboard, StartOver, Stepper, TextBox, Toggle},
    parts::{
        clock::{TimeFields, TimeInputs},
        commands, options,
        page::{Foot, Page},
    },
    state::{Intent, use_game},
    widgets::{Button, Explained, Hint, Words},
};
use adjutant::engine::{
    Keyword, Name, OrderText, Rule, TwoDice,
    cwb::{Action, Arrival, Command, CommandId, Every, Expectation, Kind},
};
use leptos::prelude::*;

#[component]
pub fn ArrivalSheet(id: CommandId) -> impl IntoView {
    let game = use_game();
    let is = move |test: fn(&Command) -> bool| commands::is(game, id, test);
    let name = move || game.cwb(|view| view.command(id).map(|it| it.profile.name.to_string())).unwrap_or_default();
    let kept = Memo::new(move |_| game.cwb(|view| view.command(id)?.profile.arrival.clone()));
    let form = Form::draft(&format!("arrival-{id}")).about(name);
    let form = if kept.read().is_some() { form.editing() } else { form };
    let text_of = move |read: fn(Arrival) -> Option<String>| move || kept.get().and_then(read).unwrap_or_default();

    let next_turn = move || game.cwb(|view| Some(view.daylight().after(view.now(), 1)));
    let time = TimeFields::new(form, Signal::derive(move || kept.get().map(|it| it.time).or_else(next_turn)));
    let place = form.field::<Name>("place", text_of(|it| Some(it.place.to_string())));
    let rolls = form.flag("rolls", Signal::derive(move || kept.get().is_some_and(|it| it.roll.is_some())));
    let needed = form.number::<TwoDice>("needed", text_of(|it| Some(it.roll?.0.to_string())));
    let every = form
        .keyword::<Every>("every", move || kept.get().and_then(|it| it.roll).map_or(Every::Turn, |roll| roll.1).key());
    let kinds: Vec<_> = [Choice::new("", "None")]
        .into_iter()
        .chain(
            options::kinds(kept.get().and_then(|it| Some(it.order?.0)))
                .words
                .iter()
                .map(|it| Choice::new(it.key, it.label)),
        )
        .collect();
    let kind = form.choice::<Kind>("type", kinds.into(), text_of(|it| Some(it.order?.0.key().to_owned())));
    let text = form.field::<OrderText>("text", text_of(|it| Some(it.order?.1.to_string())));
    let takes_command =
        form.flag("takes-command", Signal::derive(move || kept.get().is_some_and(|it| it.takes_command)));
    let may_wait = form.flag("may-wait", Signal::derive(move || kept.get().is_some_and(|it| it.may_wait)));
    let first = move || kept.get()?.after;
    let waits = form.flag("after", Signal::derive(move || first().is_some()));
    let followers = StoredValue::new(followers(form, id, kept.read().is_some()));

    let expectation = move || {
        let mut arrival = Arrival::at(time.get()?);
        arrival.roll = if rolls.is_on() { Some((needed.get()?, every.get()?)) } else { None };
        arrival.order = if let Some(kind) = kind.get() { Some((kind, text.get()?)) } else { None };
        (arrival.place, arrival.takes_command, arrival.may_wait) =
            (place.get()?, takes_command.is_on(), may_wait.is_on());
        arrival.after = first().filter(|_| waits.is_on());
        let mut expectation = Expectation::new(id, Some(arrival));
        expectation.ahead =
            followers.read_value().iter().filter(|(.., comes)| !comes.is_on()).map(|(id, ..)| *id).collect();
        Some(expectation)
    };
    let send =
        move |expectation: Option<Expectation>| form.submit(expectation.map(|it| Intent::closing(Action::Expect(it))));
    let follower = |(_, name, flag): (CommandId, String, Flag)| view! { <Toggle flag label=name.clone() name=name + " arrives with it" /> };
    let may_take_command = move || {
        takes_command.is_on()
            || game.cwb(|view| view.command(id).is_some_and(|it| view.may_act_for(view.army_of(it), it).is_ok()))
    };
    view! {
        <Page title=move || format!("Arrival of {}", name())>
            <TimeInputs fields=time label=move || if rolls.is_on() { "First roll" } else { "Time" } />
            <TextBox input=place label="Entry place (optional)" example="A letter or a hex" />
            <Hint text=move || {
                if is(Command::has_arrival_order) {
                    "Its order is in the log already, for the divisions ahead of it. Correct it there."
                } else {
                    ""
                }
            } />
            <Show when=move || is(|it| !it.is_army() && !it.has_arrival_order())>
                <Chips input=kind label="The order that it brings" />
                <Show when=move || kind.get().is_some()>
                    <TextBox input=text label="Text (optional)" keyboard=Keyboard::Prose />
                </Show>
            </Show>
            <Show when=move || !followers.read_value().is_empty()>
                <div class="radius">
                    <Words class="label" text="Arriving with it; the others are on the map" />
                    {followers.get_value().into_iter().map(follower).collect_view()}
                </div>
            </Show>
            <Toggle flag=rolls label="It must roll to arrive" />
            <Show when=move || rolls.is_on()>
                <Stepper input=needed label="Total needed on two dice" />
                <Chips input=every label="Rolled" />
            </Show>
            {move || {
                first()
                    .map(|first| {
                        view! { <Toggle flag=waits label=format!("Not until the turn after {first} enters") /> }
                    })
            }}
            <Toggle flag=may_wait label="Its game lets you put it off" />
            <Show when=may_take_command>
                <Toggle flag=takes_command label="Its leader is senior, and takes over as acting commander" />
            </Show>
            <Explained text="It is off the map until you tap Enter on the Turn screen." rule=Rule::Arrivals />
            <Show when=move || kept.read().is_some()>
                <Button class="danger" label="Remove arrival" on_press=move || send(Some(Expectation::new(id, None))) />
            </Show>
            <StartOver form />
            <Foot slot>
                <Button class="primary" label="Set arrival" on_press=move || send(expectation()) />
            </Foot>
        </Page>
    }
}

/// A tick for each command under it. A formation usually comes whole.
fn followers(form: Form, id: CommandId, has_arrival: bool) -> Vec<(CommandId, String, Flag)> {
    use_game().cwb(|view| {
        let tick = |it: &Command| form.flag(format!("with-{}", it.id), !has_arrival || !it.profile.on_map);
        view.followers(id).map(|it| (it.id, view.called(it), tick(it))).collect()
    })
}
