//! The charts, drawn from the engine's own numbers.

use super::calculators::charts_of;
use crate::ui::{screens::Page, widgets::*};
use adjutant::engine::{
    Figure, Keyword, Rule, TwoDice,
    austerlitz::Situation,
    cwb::{Acceptance, Charts, Column, HqState, INITIATIVE_NEEDED, STOPPAGE_NEEDED, STOPPAGE_VALUES, Setting, Step},
    game::View,
};

const RATINGS: [&str; 3] = ["4, 3", "2, 1", "0"];

pub fn charts(view: Option<View>) -> Page {
    let charts = charts_of(view);
    let body = nodes![
        section(
            "Acceptance",
            nodes![
                acceptance_table(&charts, None),
                explained(
                    "Value: both ratings, method, type and a moving HQ. One column left if the receiver holds an order.",
                    Rule::Acceptance
                )
            ]
        ),
        section("Costs and points", costs(&charts)),
        house_note(charts.has_changes()),
        section(
            "Initiative",
            nodes![
                initiative(),
                explained("Points: his rating, and the anti-initiative of all above him.", Rule::Initiative)
            ]
        ),
        section(
            "Attack stoppage",
            nodes![
                stoppage(),
                explained(
                    "Count wrecked divisions, and one for a lost leader. Night is −3 on the dice.",
                    Rule::Stoppage
                )
            ]
        ),
        section(
            "Morale situations",
            nodes![
                situations(),
                explained("Chance: 50 + 5 × (EF + bonus − morale lost ÷ 20), rounded up.", Rule::Morale)
            ]
        ),
        section("Turn sequence", sequence()),
    ];
    Page::sheet("Charts", body, Node::default())
}

/// With an `order`, marks its column before and after the shift.
pub fn acceptance_table(charts: &Charts, order: Option<&Acceptance>) -> Node {
    let mark = |column: &Column| match order {
        Some(order) if order.column == *column => ("applies", "roll"),
        Some(order) if order.unshifted == *column => ("before", "← from"),
        _ => ("", ""),
    };
    let head = nodes![
        header_cell("", "2d6".into()),
        each(Column::ALL, |column| header_cell(
            mark(column).0,
            nodes![span("caption", mark(column).1), " ", column.label()]
        ))
    ];
    let line = |dice: TwoDice| {
        let cell = |column: &Column| {
            let outcome = charts.cell(dice, *column);
            data_cell(
                mark(column).0,
                span(outcome.key(), format_args!("{outcome}{}", house_mark(charts.is_house_cell(dice, *column)))),
            )
        };
        table_row(nodes![header_cell("", dice.to_string().into()), each(Column::ALL, cell)])
    };
    scrolling("Acceptance table", table("chart", "Acceptance table", head, each(TwoDice::all(), line)))
}

pub fn costs(charts: &Charts) -> Node {
    let parts = [
        ("Aide, written", Setting::WrittenCost, Setting::Written),
        ("Aide, oral", Setting::OralCost, Setting::Oral),
        ("In person", Setting::InPersonCost, Setting::InPerson),
        ("Simple", Setting::SimpleCost, Setting::Simple),
        ("Complex", Setting::ComplexCost, Setting::Complex),
    ];
    let costs = each(&parts, |(name, cost, modifier)| {
        chart_row(*name, nodes![charts.get(*cost).to_string(), charts.get(*modifier).signed()])
    });
    let moving =
        charts.hq_penalty(HqState::Moving).map(|penalty| chart_row("HQ moving", nodes!["–", penalty.signed()]));
    let points = each(
        RATINGS.iter().zip(&[Setting::PointsHigh, Setting::PointsMiddle, Setting::PointsLow]),
        |(rating, points)| chart_row(*rating, charts.get(*points).to_string().into()),
    );
    nodes![
        chart("Costs and modifiers", &["Order", "Cost", "Acceptance"], nodes![costs, moving]),
        chart("Command points", &["Army commander", "Points a turn"], points),
        explained(format_args!("An aide rides {} MP a turn.", charts.get(Setting::AidePace)), Rule::Delivery),
    ]
}

pub fn initiative() -> Node {
    chart("Initiative", &["Points", "0", "1", "2", "3", "4"], figures("2d6 needed", &INITIATIVE_NEEDED))
}

pub fn stoppage() -> Node {
    let values = (1..).zip(STOPPAGE_VALUES).map(|(divisions, values)| figures(&divisions.to_string(), values));
    let needed = RATINGS.iter().zip(&STOPPAGE_NEEDED).map(|(rating, needed)| figures(rating, needed));
    nodes![
        hint("The stoppage value, by divisions (down) and count (across):"),
        chart("Stoppage value", &["Div.", "0", "1", "2", "3", "4", "5", "6", "7", "8"], values.collect()),
        hint("The 2d6 needed, by rating (down) and stoppage value (across):"),
        chart("Stoppage roll", &["Rating", "1", "2", "3", "4"], needed.collect()),
    ]
}

pub fn situations() -> Node {
    let line = |situation: &Situation| {
        let modifier = if *situation == Situation::Other {
            "yours".to_owned()
        } else {
            Figure::from(situation.modifier()).to_string()
        };
        chart_row(situation.label(), nodes![modifier, situation.on_failure()])
    };
    chart("Morale situations", &["Situation", "%", "On failure"], Situation::ALL.iter().map(line).collect())
}

fn sequence() -> Node {
    let doings = [
        "Write and pay for them",
        "Attacks that were under fire",
        "One try a formation",
        "One die for each delayed order",
        "Orders arriving this turn",
        "First, a moving HQ may roll to settle",
    ];
    let steps = nodes![
        each(Step::ALL.iter().zip(&doings), |(step, doing)| chart_row(step.label(), (*doing).into())),
        chart_row("Fire, Rally", "On the table".into())
    ];
    nodes![
        chart("Turn sequence", &["Step", "What happens"], steps),
        explained("The first five steps are the Command Phase.", Rule::Sequence)
    ]
}

fn figures(name: &str, figures: &[i32]) -> Node {
    chart_row(name, each(figures, |figure| figure.to_string().into()))
}
