//! One scenario's preview, from which it is started or passed on.

use super::{
    new_game::{InstallFirst, SeatFields, SeatInputs},
    outlet::{Outlet, Outlets, file_name},
    scenario_list::outline,
};
use crate::ui::{
    form::Form,
    parts::{
        options::{OptionFields, OptionsFold},
        page::{Foot, Page},
    },
    route::Screen,
    router::use_router,
    state::{new_id, scenarios, use_game, use_games},
    widgets::{Button, Confirm, Grid, Hint, Section, Text, Words},
};
use adjutant::engine::{
    Keyword, Side,
    cwb::{self, victory::Briefing},
    game::Seating,
    scenarios::{Players, Scenario},
};
use futures::FutureExt;
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use std::sync::Arc;
use wasm_bindgen_futures::spawn_local;

#[component]
pub fn ScenarioSheet(key: String) -> impl IntoView {
    let (games, router, key) = (use_games(), use_router(), StoredValue::new(key));
    let (scenario, is_missing) = (RwSignal::new(None::<Arc<Scenario>>), RwSignal::new(false));
    spawn_local_scoped_with_cancellation(async move {
        let found = scenarios::find(&key.get_value()).await;
        is_missing.set(found.is_none());
        scenario.set(found.map(Arc::new));
    });
    let form = Form::draft("scenario");
    let seat = SeatFields::new(form);
    // A choice that is made for one scenario is not that of the next.
    let options = OptionFields::new(
        Form::draft("scenario-options").about(key.get_value()),
        Signal::derive(move || scenario.get().map(|it| it.options()).unwrap_or_default()),
    );
    let start = move || {
        let Some((scenario, (seating, side))) = scenario.get().zip(seat.seating.get().zip(seat.side.get())) else {
            return;
        };
        let players = Players { options: options.get(), ..scenarios::players(&scenario, seating, side) };
        games.start(async move {
            let started = scenario.start(new_id(), &players);
            started.inspect_err(|mistakes| games.refuse_scenario(mistakes)).ok()
        });
    };
    let send = move |outlet: Outlet| {
        let Some(scenario) = scenario.get() else { return };
        let sent =
            outlet.send(file_name(scenario.name(), "scenario"), async move { Some(scenario.to_json()) }.boxed_local());
        spawn_local(sent.map(drop));
    };
    let is_removing = RwSignal::new(false);
    let forget = move || {
        scenarios::forget(&key.read_value());
        router.go_instead(&router.href(Screen::NewGame));
    };
    let preview = move |scenario: Arc<Scenario>| {
        view! {
            <Text class="strong" text=outline(&scenario) />
            <SeatInputs fields=seat asks_side=true />
            <OptionsFold fields=options bars_defence=scenario.briefing().bars_defensive_orders />
            <Grid label="Forces" cells=forces(&scenario) />
            <Reminders texts=scenario.reminders().into_iter().map(ToString::to_string).collect() />
            <Notes briefing=scenario.briefing() />
            <Section title="Pass it on">
                <Hint text="The file holds the starting orders of both sides. It comes in by Import, on Home." />
                <Outlets on_send=Callback::new(send) />
            </Section>
            {scenarios::is_kept(&key.read_value())
                .then(|| {
                    view! {
                        <Button class="danger" label="Remove from this phone" on_press=move || is_removing.set(true) />
                    }
                })}
            <Confirm
                is_asking=is_removing
                question="It is then gone for good, unless you have its file or a backup of all games."
                answer="Yes, remove it"
                on_confirm=forget
            />
        }
    };
    view! {
        <Page title=move || scenario.read().as_ref().map_or("Scenario".to_owned(), |it| it.name().to_string())>
            <InstallFirst />
            <Text text=move || {
                if is_missing.get() { "This phone has no such scenario. Import its file." } else { "" }
            } />
            {move || scenario.get().map(preview)}
            <Foot slot>
                <Button class="primary" label="Start game" disabled=move || scenario.read().is_none() on_press=start />
            </Foot>
        </Page>
    }
}

/// What each side has, found by setting it up.
fn forces(scenario: &Scenario) -> Vec<Vec<String>> {
    type Figure = fn(cwb::View) -> usize;
    let lines: [(&str, Figure); 5] = [
        ("Commands", |view| view.commands().len()),
        ("Arrivals", |view| view.commands().iter().filter(|it| it.profile.arrival.is_some()).count()),
        ("Brigades", |view| view.sheets().brigades().count()),
        ("Orders", |view| view.orders().count()),
        ("Ratings to give", |view| view.commands().iter().filter(|it| it.profile.unrated).count()),
    ];
    let game = scenario.start(new_id(), &scenarios::players(scenario, Seating::Solo, Side::A)).ok();
    let line = |(name, figure): (&str, Figure)| {
        let views = Side::ALL.iter().filter_map(|side| game.as_ref()?.view(*side).cwb());
        [name.to_owned()].into_iter().chain(views.map(|view| figure(view).to_string())).collect()
    };
    [["Forces", Side::A.label(), Side::B.label()].map(str::to_owned).into()]
        .into_iter()
        .chain(lines.map(line))
        .collect()
}

#[component]
fn Reminders(texts: Vec<String>) -> impl IntoView {
    (!texts.is_empty()).then(|| {
        view! {
            <details>
                <summary>
                    <Words text=format!("Special rules that come up as reminders: {}", texts.len()) />
                </summary>
                {texts.into_iter().map(|text| view! { <Text class="note" text /> }).collect_view()}
            </details>
        }
    })
}

#[component]
fn Notes(briefing: Briefing) -> impl IntoView {
    briefing.notes.iter().map(|note| view! { <Text class="note" text=note.to_string() /> }).collect_view()
}

#[component]
pub fn ScenarioNotes() -> impl IntoView {
    view! {
        <Page title="Scenario notes">
            <Notes briefing=use_game().cwb(|view| view.briefing().clone()) />
        </Page>
    }
}
