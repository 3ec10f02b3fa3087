//! Quick reference: search, calculators, charts and the rules. It needs no game.

mod calculators;
mod charts;
mod from_game;
mod house_charts;
mod pictures;
mod rulebook;
mod rules;
mod search;

pub use calculators::calculator;
pub use charts::charts;
pub use house_charts::house_charts;
pub use rules::{all_rules, rule, rulings};

use super::Page;
use crate::ui::{
    app::{
        inputs::Inputs,
        navigation::{link as link_of, link_with},
    },
    form::Form,
    route::Screen,
    widgets::*,
};
use adjutant::engine::game::View;

pub fn front_page(view: Option<View>) -> Page {
    let mut form = Form::new(Inputs::Link);
    form.typed("q", "Search the rules", "", "D1, IPV, ComC, flip, 10.1f…", Keyboard::Search, |_| Ok(()));
    let query = form.value("q").unwrap_or_default().trim();
    let content = if query.is_empty() { contents(view) } else { results(query) };
    let body = nodes![form.take(), content];
    if view.is_some() {
        Page::tab("Reference", body, Node::default())
    } else {
        Page::sheet("Quick reference", body, Node::default())
    }
}

fn contents(view: Option<View>) -> Node {
    let tile = |calculator: &calculators::Calculator| {
        let inputs = view.and_then(|view| from_game::inputs(calculator.name, view)).unwrap_or_default();
        anchor(
            "tile",
            link_with(Screen::Calculator, calculator.name, &inputs),
            two_lines(calculator.title, calculator.question),
        )
    };
    let reading = nodes![
        entry("Charts", "Acceptance, costs, initiative, stoppage, morale, sequence", link_of(Screen::Charts)),
        entry("All rules", "Short, each with an example", link_of(Screen::Rules)),
        entry("Rulings", "To agree on before a game", link_of(Screen::Rulings)),
    ];
    nodes![section("Calculators", block("pairs", each(&calculators::ALL, tile))), list(reading)]
}

fn results(query: &str) -> Node {
    let found = search::search(query);
    let count =
        region("status", "hint", "", format_args!("{} found", adjutant::engine::counted(found.len(), "rule")).into());
    let advice = found.is_empty().then(|| hint("Try a shorter word, or a rule's number."));
    nodes![count, advice, list(found.into_iter().map(rules::rule_entry).collect())]
}
