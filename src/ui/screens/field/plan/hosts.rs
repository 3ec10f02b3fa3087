//! Best place, by one stage or by all three.

use super::planner::Planner;
use crate::ui::{
    parts::battle::{Assign, Prompt},
    widgets::{Check, Objection, Reason, Text, TwoLines},
};
use adjutant::engine::{
    Bounded, Keyword,
    austerlitz::{FederationNumber, Prospect, Stage},
    counted, numbered,
};
use leptos::prelude::*;

const MOST_LISTED: usize = 12;

#[component]
pub fn Hosts(planner: Planner, previewed: RwSignal<Option<FederationNumber>>) -> impl IntoView {
    let Planner { game, staging, .. } = planner;
    let is_by_all = RwSignal::new(true);
    let by = Memo::new(move |_| (!is_by_all.get()).then(|| planner.stage.get()));
    let ranking = Memo::new(move |_| game.battle(|battle| staging.read().ranking(battle, by.get())));

    // His own host, and one that is tapped on the field, follow the best.
    let listed = move || {
        let is_of_note = |place: usize, it: &Prospect| {
            place < MOST_LISTED || [staging.read().plan.commander, previewed.get()].contains(&Some(it.host))
        };
        let listed = ranking.get().into_iter().enumerate().filter(|(place, it)| is_of_note(*place, it));
        listed.map(|(_, it)| (it.host, title(&it, by.get()), detail(&it))).collect::<Vec<_>>()
    };
    let refusal = move || game.battle(|battle| battle.army(planner.side()).leader().err().map(Reason::from));
    let no_commander = move || {
        view! {
            <Objection reason=refusal />
            <Prompt side=move || planner.side() />
        }
    };
    view! {
        <Show when=move || refusal().is_none() fallback=no_commander>
            <Check label="Rank by all three stages" is_on=is_by_all on_press=move || is_by_all.set(!is_by_all.get()) />
            <Text
                class="caption"
                text=move || if is_by_all.get() { "Friends kept all the way, and his most forward row." } else { "" }
            />
            <div role="group" class="rolling" aria-label="Best places">
                <For each=listed key=Clone::clone let((number, title, detail))>
                    <div class="host">
                        <button
                            aria-pressed=move || if previewed.get() == Some(number) { "true" } else { "false" }
                            on:click=move |_| previewed.set(Some(number))
                        >
                            <TwoLines title detail />
                        </button>
                        <Assign side=planner.side() number />
                    </div>
                </For>
            </div>
        </Show>
    }
}

fn title(prospect: &Prospect, by: Option<Stage>) -> String {
    format!(
        "Federation {}: {} {}",
        prospect.host,
        prospect.friends(by),
        if by.is_some() { "get +1" } else { "keep +1" }
    )
}

fn detail(Prospect { covered: [start, first, second], dropouts, ef, rows_behind, .. }: &Prospect) -> String {
    let lost = Stage::ALL[1..].iter().zip(dropouts).filter(|(_, lost)| !lost.is_empty());
    let lost =
        lost.map(|(stage, lost)| format!(". {stage} loses {}", numbered("friend", lost.iter().map(|it| it.get()))));
    let depth =
        if *rows_behind == 0 { "front row".to_owned() } else { format!("{} back", counted(*rows_behind, "row")) };

    format!(
        "{start} → {first} → {second} · EF {} · {depth}{}",
        ef.map_or("?".to_owned(), |ef| ef.to_string()),
        lost.collect::<String>()
    )
}
