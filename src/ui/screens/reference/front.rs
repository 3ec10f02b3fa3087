//! The reference's first page.

use super::{
    calculators::{self, Calculator},
    from_game,
    rulebook::WithRules,
    rules::rule_entry,
    search::search,
};
use crate::ui::{
    form::{Form, Keyboard, TextBox},
    parts::page::Page,
    route::Screen,
    router::{href, href_with},
    state::Session,
    widgets::{Entries, Entry, Hint, Section, Tile},
};
use adjutant::engine::counted;
use leptos::prelude::*;

#[component]
pub fn Reference() -> impl IntoView {
    let query = Form::link().free("q");
    let title = if use_context::<Session>().is_some() { "Reference" } else { "Quick reference" };
    let found = Memo::new(move |_| search(&query.text()).into_iter().map(rule_entry).collect::<Vec<_>>());
    view! {
        <Page title>
            <TextBox
                input=query
                label="Search the rules"
                example="D1, IPV, ComC, flip, 10.1f…"
                keyboard=Keyboard::Search
            />
            <Show when=move || !query.text().trim().is_empty() fallback=Contents>
                <WithRules>
                    <div role="status" class="hint">
                        {move || format!("{} found", counted(found.read().len(), "rule"))}
                    </div>
                    <Hint text=move || {
                        if found.read().is_empty() { "Try a shorter word, or a rule's number." } else { "" }
                    } />
                    <Entries entries=found />
                </WithRules>
            </Show>
        </Page>
    }
}

#[component]
fn Contents() -> impl IntoView {
    let game = use_context::<Session>();
    let tile = move |calculator: &'static Calculator| {
        let inputs = game.map(|game| from_game::inputs(calculator.name, game));
        let href = move || {
            href_with(Screen::Calculator(calculator.name), &inputs.map(|inputs| inputs.get()).unwrap_or_default())
        };
        view! { <Tile title=calculator.title detail=calculator.question href /> }
    };
    let mut groups = [
        ("Civil War Brigade Series", calculators::CWB),
        ("Austerlitz", calculators::AUSTERLITZ),
        ("CWB combat", calculators::COMBAT),
    ];
    if game.is_some_and(|game| !game.has_cwb()) {
        groups.swap(0, 1);
    }
    let group = |(title, members): (&'static str, &'static [Calculator])| {
        view! {
            <Section title>
                <div class="pairs">{members.iter().map(tile).collect_view()}</div>
            </Section>
        }
    };
    let reading = vec![
        Entry::new("Charts", "Acceptance, initiative, stoppage, fire, stragglers, morale", href(Screen::Charts)),
        Entry::new("All rules", "Short, each with an example", href(Screen::Rules)),
        Entry::new("Rulings", "To agree on before a game", href(Screen::Rulings)),
    ];
    view! {
        {groups.map(|it| group(it).into_any())}
        <Entries entries=reading />
    }
}
