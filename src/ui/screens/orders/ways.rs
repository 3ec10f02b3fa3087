//! Send an aide, or ride there? Each way's chance of acceptance by each coming turn.

use super::write::{distance_field, order_draft, order_fields};
use crate::ui::{
    app::{inputs::Inputs, navigation},
    form::Form,
    screens::{Page, army::no_commands},
    widgets::*,
};
use adjutant::engine::{
    Bounds, Keyword, Rule,
    cwb::{self, Forecast},
};

use std::fmt::Write;

const TURNS: Bounds = Bounds { what: "The number of turns", min: 0, max: 99 };
/// The look of each way's line. Its letter tells the same.
const LINES: [&str; 6] = ["way way-0", "way way-1", "way way-2", "way way-3", "way way-4", "way way-5"];
const HEAD: [&str; 7] = ["Turn", "A", "B", "C", "D", "E", "F"];
const LETTERS: &[&str] = HEAD.split_at(1).1;

pub fn ways(view: cwb::View, army: &str) -> Page {
    let mut form = Form::new(order_draft());
    let Some(mut writing) = order_fields(&mut form, view, army) else { return no_commands("Compare ways") };
    let mut form = Form::new(order_draft());
    form.add(strong(format_args!("{} order to {}", writing.draft.kind, writing.receiver.short_name())));
    let distance = distance_field(&mut form, view, writing.receiver);
    writing.draft.distance = distance.unwrap_or_default();

    let mut horizon = Form::new(Inputs::Link);
    let result = match (view.ways(&writing.draft), distance) {
        (Err(refusal), _) => objection(&refusal, refusal.rule()),
        (_, None) => hint("Give the distance to compare the ways. With 0 he is in your hex."),
        (Ok(forecasts), Some(_)) => comparison(&mut horizon, &forecasts, Some(view), Some(&form.inputs)),
    };
    Page::sheet("Compare ways", nodes![form.take(), result], Node::default())
}

/// Adds the choice of a turn to `form`, and gives it with the figures and the chart. In a game,
/// turns have their times, and a way can be taken into the order form's `draft`.
pub fn comparison(form: &mut Form, forecasts: &[Forecast], game: Option<cwb::View>, draft: Option<&Inputs>) -> Node {
    let turn_name = |turn: i32| {
        game.map_or(turn.to_string(), |view| view.daylight().after(view.own_turn(), turn).of_day().to_string())
    };
    let by = form.stepper("by", "Accepted within this many turns", &TURNS, 4);
    let first = (by - 8).max(0);
    let turns = first..=first + 10;

    let way = |(place, forecast): (usize, &Forecast)| {
        let Forecast { way, cost, first_roll, .. } = forecast;
        let soonest = if way.settles() { " or later" } else { "" };
        let when = format!("{} {}", if game.is_some() { "at" } else { "in turn" }, turn_name(first_roll.value));
        let facts = format!(
            "Cost {cost} · value {} · rolled {when}{}{soonest}",
            forecast.acceptance.value.figure(),
            house_mark(first_roll.house)
        );
        let take = draft.filter(|_| way.is_now()).map(|draft| {
            let (draft, method) = (draft.clone(), way.method());
            Button::new("Use").named(&format!("Use {way}")).does(move || {
                draft.set("method", method.key());
                navigation::close();
            })
        });
        let chance = block(
            "total",
            nodes![output(way.key(), way.label(), forecast.by_turn(by)), "%", house_mark(forecast.is_house())],
        );
        spread(nodes![two_lines(format_args!("{} · {way}", LETTERS[place]), &facts), chance, take])
    };
    let figures = |turn| {
        let chance = |way: &Forecast| format_args!("{}{}", way.by_turn(turn), house_mark(way.is_house())).into();
        chart_row(turn_name(turn), each(forecasts, chance))
    };
    let riding = (forecasts.iter().any(|forecast| forecast.way.rides())
        && game.is_none_or(|view| view.options().hq_rule.tracks_hq()))
    .then(|| explained("Riding also leaves the HQ moving for later orders, until it settles.", Rule::Settling));
    let result = nodes![
        game.map(|_| hint(format_args!("By the {} turn:", turn_name(by)))),
        list(forecasts.iter().enumerate().map(way).collect()),
        riding,
        plot(forecasts, first, by, turn_name),
        chart("Percent accepted by each turn", &HEAD[..=forecasts.len()], turns.map(figures).collect()),
        hint(
            "Exact chances, in percent, if the receiver's orders stay as they are. A distorted order is not sent again."
        ),
        house_note(forecasts.iter().any(Forecast::is_house)),
    ];
    nodes![form.take(), form.if_valid(result)]
}

/// Eleven turns from `first`, with a rule at turn `by`.
fn plot(forecasts: &[Forecast], first: i32, by: i32, turn_name: impl Fn(i32) -> String) -> Node {
    let x = |turn: i32| (turn - first) * 260;
    let y = |per_mille: i32| 1500 - per_mille * 3 / 2;
    let levels = each([0, 250, 500, 750, 1000], |level| {
        nodes![
            svg::path("rule", &format!("M0 {}h2600", y(level))),
            svg::label("axis end", -40, y(level), format!("{}%", level / 10))
        ]
    });
    let turns = each((first..=first + 10).step_by(2), |turn| svg::label("axis", x(turn), 1620, turn_name(turn)));
    let line = |(place, forecast): (usize, &Forecast)| {
        let mut points = String::new();
        for turn in first..first + 11 {
            _ = write!(points, " {} {}", x(turn), y(forecast.by_turn(turn).per_mille()));
        }
        // Each letter sits at another turn, so that lines which run together do not hide them.
        let lettered = first + 10 - place as i32;
        nodes![
            svg::path(LINES[place], &format!("M{points}")),
            svg::label("letter", x(lettered), y(forecast.by_turn(lettered).per_mille()), LETTERS[place])
        ]
    };
    let content = nodes![
        levels,
        turns,
        svg::path("now", &format!("M{} 0v1500", x(by))),
        each(forecasts.iter().enumerate(), line)
    ];
    svg::picture(
        "plot",
        [-400, -100, 3200, 1820],
        "Chance of acceptance by turn. The table below has the figures.",
        content,
    )
}
