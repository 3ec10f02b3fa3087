//! A fight's whole result: each stack with its rows of the sheet, and the working.

use crate::ui::{
    parts::{
        boxes::{self, Boxes},
        combat::{FateCard, RollLines},
        leader_hit::LeaderHit,
    },
    state::{use_game, use_games},
    widgets::{Button, Hint, Section, Text},
};
use adjutant::engine::{
    cwb::{
        Access,
        combat::{Fate, Report},
        sheets::BrigadeId,
    },
    game::Seating,
};
use leptos::prelude::*;

#[component]
pub fn FightResult(report: Memo<Option<Report>>) -> impl IntoView {
    let shown = move |report: Report| {
        let report = StoredValue::new(report);

        view! {
            {report.get_value().fates.into_iter().map(|fate| view! { <FateOnSheet fate /> }).collect_view()}
            <Show when=move || report.read_value().fates.iter().any(|fate| fate.leaders_hit() > 0)>
                <LeaderHit />
                <OthersLeaderHit />
            </Show>

            <Section title="Working">
                <RollLines lines=report.get_value().lines />
            </Section>
        }
    };
    move || report.get().map(shown)
}

#[component]
fn FateOnSheet(fate: Fate) -> impl IntoView {
    let (game, side, ids) = (use_game(), fate.side, fate.brigades.clone());
    let row = move |id: BrigadeId| {
        let brigade = Memo::new(move |_| game.view(|view| view.desk().sheets(side)?.brigade(id).cloned()));
        move || {
            brigade.get().map(|it| {
                view! {
                    <Boxes row=&it />
                    <Hint text=format!("{}: strength {}, {}", it.title(), it.strength(), boxes::standing(&it)) />
                }
            })
        }
    };
    let is_elsewhere = game.view(|view| view.access(side) == Access::Absent);
    let to_mark = is_elsewhere
        .then(|| view! { <Text class="banner" text=format!("Your opponent marks this on his phone, for {fate}.") /> });
    let title = game.view(|view| {
        let titles: Option<Vec<_>> = ids
            .iter()
            .map(|id| Some(view.desk().counter(side, *id)?.name.to_string()).filter(|name| !name.is_empty()))
            .collect();
        Some(titles?.join(", ")).filter(|title| !title.is_empty())
    });
    view! {
        <FateCard fate nostrip:title=title>
            {ids.into_iter().map(row).collect_view()}
            {to_mark}
        </FateCard>
    }
}

/// A solo player fills the other side's post as that side.
#[component]
fn OthersLeaderHit() -> impl IntoView {
    let (game, games) = (use_game(), use_games());
    let other = game.side().other();
    let is_hit = move || {
        game.is_seated(Seating::Solo)
            && game.view(|view| view.desk().sheets(other).is_some_and(|it| it.leaders_hit() > 0))
    };
    view! {
        <Show when=is_hit>
            <Button
                class="accent"
                label=format!("Look as {other}, to name the successor")
                on_press=move || games.look_as(other)
            />
        </Show>
    }
}
