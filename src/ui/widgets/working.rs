//! Numbers with their working. Calculators and forms share these.

use super::{Node, anchor, block, each, hint, nodes, output, paragraph, rule_link, span, svg};
use crate::ui::{app::navigation::link_to, route::Screen};
use adjutant::engine::{
    Chance, Figure, Keyword, Rule, Sum,
    austerlitz::Morale,
    cwb::{Acceptance, Initiative, InitiativeResult, Outcome, Stoppage},
};

/// Each term, leading to its rule.
pub fn terms(sum: &Sum) -> Node {
    each(sum.terms().iter().enumerate(), |(place, term)| {
        let figure = if place == 0 { term.figure().to_string() } else { term.figure().signed() };
        anchor(
            "term",
            link_to(Screen::Rule, term.source().rule().key()),
            nodes![span("strong", &figure), " ", span("", term.label())],
        )
    })
}

/// `Cost 5 method +3 type = 8`; nothing if the sum has no terms.
pub fn sum_line(label: &str, sum: &Sum, after: &str) -> Node {
    if sum.terms().is_empty() {
        return Node::default();
    }
    block("sum", nodes![span("hint", label), terms(sum), span("strong", format_args!("= {}{after}", sum.figure()))])
}

/// `*` where a house chart has changed a number.
pub fn house_mark(house: bool) -> &'static str {
    if house { "*" } else { "" }
}

pub fn house_note(house: bool) -> Node {
    house.then(|| paragraph("hint", nodes!["* From this game's ", rule_link(Rule::HouseCharts)])).into()
}

/// A bar filled to `percent`, beside a figure that says the same.
pub fn meter(class: &'static str, percent: i32) -> Node {
    svg::picture(
        "meter",
        [0, 0, 100, 6],
        "",
        nodes![svg::path("track", "M0 3h100"), svg::path(class, &format!("M0 3h{percent}"))],
    )
}

/// The value term by term, its column, and the odds of each result.
pub fn acceptance_working(acceptance: &Acceptance) -> Node {
    let value = acceptance.value.figure();
    let total = block("total", nodes!["= ", output("value", "Acceptance value", value.value), house_mark(value.house)]);
    let (column, rule) = match acceptance.shifted {
        true if acceptance.column != acceptance.unshifted => {
            (format!("Holds an order: shifts left to column {}", acceptance.column), Rule::Shift)
        }
        _ => (format!("Column {}", acceptance.column), Rule::Acceptance),
    };
    let names = ["A accepted", "D1 delay", "D2 delay", "Dt distorted"];
    let odds = each(Outcome::ALL.iter().zip(names), |(outcome, name)| {
        let percent = acceptance.chance(*outcome).percent();
        let figure = block(
            "strong",
            nodes![output(outcome.key(), &format!("Chance of {outcome}"), percent), "%", house_mark(acceptance.house)],
        );
        block("chance", nodes![figure, meter(outcome.key(), percent), span("caption", name)])
    });
    let column = anchor("term column", link_to(Screen::Rule, rule.key()), column.into());
    nodes![block("sum", nodes![terms(&acceptance.value), total, column]), block("odds", odds)]
}

pub fn initiative_working(initiative: &Initiative) -> Node {
    let cannon = initiative.chance(InitiativeResult::LooseCannon).percent();
    nodes![
        needed(initiative.needed, initiative.chance(InitiativeResult::Success), Rule::Initiative),
        sum_line("Points", &initiative.points, ""),
        sum_line("Dice", &initiative.dice, ""),
        hint(format_args!("A 2 makes a loose cannon ({cannon}%).")),
    ]
}

pub fn stoppage_working(stoppage: &Stoppage) -> Node {
    let Stoppage { row, value, rating, on_chart, .. } = stoppage;
    nodes![
        needed(stoppage.needed, stoppage.chance(), Rule::Stoppage),
        sum_line("Count", &stoppage.count, ""),
        hint(format_args!(
            "On the row for {}, that is stoppage value {value}, where rating {rating} needs {on_chart}.",
            adjutant::engine::counted(*row as usize, "division")
        )),
        sum_line("Dice", &stoppage.dice, ""),
    ]
}

pub fn morale_working(morale: &Morale) -> Node {
    let chance = block("total", nodes!["= ", output("chance", "Chance of passing", morale.chance), "%"]);
    let passes = match morale.chance {
        0 => "No roll passes.".to_owned(),
        chance => format!("Passes on a roll below {chance}."),
    };
    let limit = if morale.chance == morale.working.total() {
        String::new()
    } else {
        format!(" The sum is {}, and a chance stays within 0–100.", Figure::from(morale.working.total()))
    };
    nodes![block("sum", nodes![terms(&morale.working), chance]), hint(&(passes + &limit))]
}

fn needed(total: i32, chance: Chance, rule: Rule) -> Node {
    let odds = if chance.of_36() == 0 { "cannot be rolled".to_owned() } else { format!("{}%", chance.percent()) };
    let figure =
        block("total", nodes!["Needs ", output("needed", "Total needed on two dice", total), format!("+ · {odds}")]);
    block("sum", nodes![figure, rule_link(rule)])
}
