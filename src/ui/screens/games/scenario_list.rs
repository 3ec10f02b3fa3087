//! The scenarios under New game: the player's own, a small one to begin with, and the rest by box.

use crate::{
    platform::{bundle, device},
    ui::{
        route::Screen,
        router::href,
        state::scenarios,
        widgets::{Entries, Entry, Hint, Section, Words},
    },
};
use adjutant::engine::{counted, scenarios::Scenario};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use std::collections::BTreeMap;

/// `Gaines Mill · 9 turns from 16:00 · 19 brigades`.
pub fn outline(scenario: &Scenario) -> String {
    format!("{} · {}", scenario.briefing().boxed_game, extent(scenario)).trim_start_matches([' ', '·']).to_owned()
}

fn extent(scenario: &Scenario) -> String {
    let turns = scenario.turns().map_or("From".to_owned(), |turns| counted(turns, "turn") + " from");
    format!("{turns} {} · {}", scenario.first_turn(), counted(scenario.brigade_count(), "brigade"))
}

fn read(texts: Vec<(String, String)>) -> Vec<(String, Scenario)> {
    texts.into_iter().filter_map(|(key, text)| Some((key, Scenario::read(text.as_bytes()).ok()?))).collect()
}

fn entry((key, scenario): &(String, Scenario), detail: impl Fn(&Scenario) -> String) -> Entry {
    Entry::new(scenario.name().to_string(), detail(scenario), href(Screen::Scenario(key.clone())))
}

#[component]
pub fn Scenarios() -> impl IntoView {
    let (built_in, is_missing) = (RwSignal::new(Vec::new()), RwSignal::new(false));
    spawn_local_scoped_with_cancellation(async move {
        match bundle::scenarios().await {
            Some(texts) => built_in.set(read(texts)),
            None => is_missing.set(true),
        }
    });
    let mut own = Vec::from_iter(read(scenarios::kept()).iter().map(|it| entry(it, outline)));
    own.sort_by(|one, other| device::collate(&one.title, &other.title));

    let smallest = move || {
        let work = |(_, it): &&(String, Scenario)| it.turns().unwrap_or(usize::MAX).saturating_mul(it.brigade_count());
        let suggested = |it: &Scenario| format!("A small one to begin with: {}", extent(it));
        Vec::from_iter(built_in.read().iter().min_by_key(work).map(|it| entry(it, suggested)))
    };
    let boxes = move || {
        let mut boxes = BTreeMap::<String, Vec<Entry>>::new();
        for it in built_in.read().iter() {
            boxes.entry(it.1.briefing().boxed_game.to_string()).or_default().push(entry(it, extent));
        }
        boxes
    };

    view! {
        <Entries title="Your scenarios" entries=own />
        <Section title="Scenarios">
            <div class="built-in">
                <Entries entries=smallest />
                <For each=boxes key=|(name, _)| name.clone() let((name, entries))>
                    <details>
                        <summary>
                            <Words text=format!("{name}: {}", counted(entries.len(), "scenario")) />
                        </summary>
                        <Entries entries=entries.clone() />
                    </details>
                </For>
                <Hint text=move || {
                    if is_missing.get() { "The built-in scenarios need one visit with a connection." } else { "" }
                } />
            </div>
        </Section>
    }
}
