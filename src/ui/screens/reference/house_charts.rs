//! A game's own charts.

use crate::ui::{
    form::{Chips, Field, Form, StartOver, Stepper},
    parts::{
        options::{OptionFields, OptionInputs},
        page::{Foot, Page},
    },
    state::{Intent, use_game},
    widgets::{Button, Explained, Hint, Section, Text, house_mark},
};
use adjutant::engine::{
    Figure, Keyword, Rule, TwoDice,
    cwb::{Action, Charts, Column, Outcome, Setting},
};
use leptos::prelude::*;

#[component]
pub fn HouseCharts() -> impl IntoView {
    let (game, form) = (use_game(), Form::draft("house-charts").editing());
    let current = Memo::new(move |_| game.cwb(|view| view.charts().clone()));
    let options = OptionFields::new(form, Signal::derive(move || current.read().options()));
    let consequences = move || options.get().map(|new| new.consequences(current.read().options())).unwrap_or_default();
    let setting = |&it: &Setting| {
        (it, form.number_within(it.key(), it.bounds(), move || current.read().get(it).value.to_string()))
    };
    let settings = StoredValue::new(Setting::ALL.iter().map(setting).collect::<Vec<_>>());
    let cell = |dice: TwoDice, column: Column| {
        (
            dice,
            column,
            form.keyword::<Outcome>(format!("cell{dice}:{}", column.key()), move || {
                current.read().cell(dice, column).key()
            }),
        )
    };
    let cells = TwoDice::all().flat_map(|dice| Column::ALL.iter().map(move |column| cell(dice, *column)));
    let cells = StoredValue::new(cells.collect::<Vec<_>>());
    let column = Form::link().keyword::<Column>("column", Column::Zero.key());

    let charts = move || {
        let mut charts = current.get();
        charts.set_options(options.get()?);
        for (setting, value) in settings.get_value() {
            charts.set(setting, value.get()?).ok()?;
        }
        for (dice, column, outcome) in cells.get_value() {
            charts.set_cell(dice, column, outcome.get()?);
        }
        Some(charts)
    };
    let printed = move || {
        let mut printed = Charts::default();
        printed.set_options(current.read().options());
        printed
    };
    let save = move |charts: Option<Charts>| form.submit(charts.map(Action::SetCharts).map(Intent::closing));
    let stepper = |(setting, input): (Setting, Field<i32>)| {
        let note = move || {
            input
                .get()
                .filter(|value| *value != setting.printed())
                .map(|_| format!("* Printed: {}", Figure::from(setting.printed())))
        };
        view! {
            <div>
                <Stepper input label=setting.label() />
                <Hint text=move || note().unwrap_or_default() />
            </div>
        }
    };
    let chips = |(dice, column, input): (TwoDice, Column, Field<Outcome>)| {
        view! {
            <Chips
                input
                label=move || {
                    format!("On a {dice}{}", house_mark(input.get() != Some(Charts::default().cell(dice, column))))
                }
            />
        }
    };
    let shown = move || cells.get_value().into_iter().filter(move |(_, of, _)| Some(*of) == column.get());
    view! {
        <Page title="House charts">
            <Explained
                text="For another edition, or a house rule. A changed number shows with * wherever it is used. Rolls already made stay as they fell."
                rule=Rule::HouseCharts
            />
            <OptionInputs fields=options bars_defence=game.cwb(|view| view.briefing().bars_defensive_orders) />
            <div role="status" class="stack">
                <For each=consequences key=|text| *text let:text>
                    <Text class="banner" text />
                </For>
            </div>
            <div class="pairs">{settings.get_value().into_iter().map(stepper).collect_view()}</div>
            <Section title="Acceptance cells">
                <Chips input=column label="Column" />
                <div class="labels-beside">
                    <For each=shown key=|(dice, column, _)| (*dice, *column) children=chips />
                </div>
            </Section>
            <StartOver form />
            <Foot slot>
                <div class="row">
                    <Button
                        label="Reset to printed"
                        disabled=move || !current.read().has_changes()
                        on_press=move || save(Some(printed()))
                    />
                    <Button class="primary" label="Save" on_press=move || save(charts()) />
                </div>
            </Foot>
        </Page>
    }
}
