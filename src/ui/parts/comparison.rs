//! Send an aide, or ride there? Each way's chance of acceptance by each coming turn.

use crate::ui::{
    form::{Form, Stepper},
    state::Session,
    widgets::{Button, Chart, Explained, Hint, HouseNote, Item, List, Output, Plot, Series, TwoLines, house_mark},
};
use adjutant::engine::{
    Bounds, Keyword, Rule,
    cwb::{Forecast, Way},
};
use leptos::prelude::*;

const TURNS: Bounds = Bounds { what: "The number of turns", min: 0, max: 99 };
static HEAD: [&str; 7] = ["Turn", "A", "B", "C", "D", "E", "F"];

/// In a game, turns have their times.
#[component]
pub fn Comparison(
    /// `None` while an input is bad.
    forecasts: Memo<Option<Vec<Forecast>>>,
    /// Takes a way's first step.
    #[prop(optional)]
    on_use: Option<Callback<Way>>,
) -> impl IntoView {
    let by = Form::link().number_within("by", TURNS, "4");
    let figures =
        move || Some((forecasts.get()?, by.get()?)).map(|(forecasts, by)| view! { <Figures forecasts by on_use /> });
    view! {
        <Stepper input=by label="Accepted within this many turns" />
        {figures}
    }
}

fn clock_at(turn: i32) -> Option<String> {
    use_context::<Session>()?
        .view(|view| view.cwb().map(|cwb| cwb.daylight().after(cwb.own_turn(), turn).of_day().to_string()))
}

fn turn_name(turn: i32) -> String {
    clock_at(turn).unwrap_or(turn.to_string())
}

#[component]
fn Figures(forecasts: Vec<Forecast>, by: i32, on_use: Option<Callback<Way>>) -> impl IntoView {
    let first = (by - 8).max(0);
    let turns = first..=first + 10;
    let chances =
        |turn| forecasts.iter().map(|way| format!("{}{}", way.by_turn(turn), house_mark(way.is_house()))).collect();
    let rows = turns.clone().map(|turn| (turn_name(turn), chances(turn))).collect();
    let ignores_hq = use_context::<Session>()
        .is_some_and(|game| game.view(|view| view.cwb().is_some_and(|cwb| !cwb.options().hq_rule.tracks_hq())));
    let riding = (!ignores_hq && forecasts.iter().any(|forecast| forecast.way.rides()))
        .then(|| view! { <Explained text="Riding also leaves the HQ moving for later orders, until it settles." rule=Rule::Settling /> });
    let line = |(forecast, &letter): (&Forecast, &&'static str)| view! { <WayLine forecast=forecast.clone() letter by on_use /> };
    let lines = forecasts.iter().zip(&HEAD[1..]).map(line).collect_view();
    let series = |(place, forecast): (usize, &Forecast)| Series {
        class: format!("way-{place}"),
        letter: HEAD[place + 1],
        values: turns.clone().map(|turn| forecast.by_turn(turn).per_mille()).collect(),
    };
    let series = forecasts.iter().enumerate().map(series).collect();
    let (head, is_house) = (&HEAD[..=forecasts.len()], forecasts.iter().any(Forecast::is_house));
    view! {
        <Hint text=clock_at(by).map(|time| format!("By the {time} turn:")).unwrap_or_default() />
        <List>{lines}</List>
        {riding}
        <Plot
            label="Chance of acceptance by turn. The table below has the figures."
            steps=turns.map(turn_name).collect()
            series
            top=1000
            level_name=|per_mille| format!("{}%", per_mille / 10)
            marked=(by - first) as usize
        />
        <Chart label="Percent accepted by each turn" head rows />
        <Hint text="Exact chances, in percent, if the receiver's orders stay as they are. A distorted order is not sent again." />
        <HouseNote when=is_house />
    }
}

#[component]
fn WayLine(forecast: Forecast, letter: &'static str, by: i32, on_use: Option<Callback<Way>>) -> impl IntoView {
    let Forecast { way, cost, first_roll, .. } = forecast;
    let when = clock_at(first_roll.value).map_or(format!("in turn {}", first_roll.value), |time| format!("at {time}"));
    let detail = format!(
        "Cost {cost} · value {} · rolled {when}{}{}",
        forecast.acceptance.value.figure(),
        house_mark(first_roll.house),
        if way.settles() { " or later" } else { "" }
    );
    let take = move |on_use: Callback<Way>| view! { <Button label="Use" name=format!("Use {way}") on_press=move || on_use.run(way) /> };
    view! {
        <Item class="spread">
            <TwoLines title=format!("{letter} · {way}") detail />
            <div class="total">
                <Output name=way.key() label=way.label() figure=forecast.by_turn(by).to_string() />
                {format!("%{}", house_mark(forecast.is_house()))}
            </div>
            {on_use.map(take)}
        </Item>
    }
}
