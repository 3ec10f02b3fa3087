//! The rest of the rows that are picked: typed cells, the attack time, the alternative and the speed.

use super::{
    findings::Alike,
    orders::{ALTERNATIVE, CodePicker, Column, ORDER, OrderPickers, Part, march_in_words, times},
    planner::Planner,
};
use crate::ui::{
    form::{Form, Keyboard, OneLine, TextBox},
    parts::{battle::for_army, page::Page},
    widgets::{Button, Explained, Hint, Section, Text},
};
use adjutant::engine::{
    BadInput, Rule,
    austerlitz::{ArmyAction, Cell, GroupNumber, PlanRow, Speed, codes},
};
use leptos::prelude::*;
use std::{fmt::Display, str::FromStr};

#[component]
pub fn PlanRows() -> impl IntoView {
    let planner = Planner::new();
    let Planner { game, staging, picked, .. } = planner;
    let only = Memo::new(move |_| if let [row] = &picked.read()[..] { Some(row.federation) } else { None });
    let march = move || staging.read().march(only.get()?).cloned();
    let findings = move || {
        let all = game.battle(|battle| staging.read().findings(battle, &planner.pathfinder.read()));
        let own = all.into_iter().filter(|it| picked.read().iter().any(|row| Some(row.federation) == it.federation));
        Alike::gather(own).into_iter().map(|it| (it.in_words(), it.concern.rule())).collect::<Vec<_>>()
    };
    let facts =
        move || march().map(|it| format!("{}. {}.", it.troops, march_in_words(planner, &it))).unwrap_or_default();
    let group: fn(&mut PlanRow) -> &mut Option<GroupNumber> = |row| &mut row.group;
    let start: fn(&mut PlanRow) -> &mut Option<Cell> = |row| &mut row.start;
    let destinations = move |part: Part, name: &'static str| {
        [0, 1].map(|place| column(planner, format!("{name} {}", place + 1), move |row| &mut part(row).1[place]))
    };
    view! {
        <Page title=move || if picked.read().is_empty() { "Plan".to_owned() } else { planner.title() } has_undo=true>
            <Show
                when=move || !picked.read().is_empty()
                fallback=|| view! { <Hint text="Pick one or more federations in the plan first." /> }
            >
                <Text class="strong" text=facts />
                <For each=findings key=|(text, _)| text.clone() let((text, rule))>
                    <Explained class="banner" text rule />
                </For>
                <Show when=move || only.read().is_some()>
                    <div class="pairs">
                        {column(planner, "Group".to_owned(), group)} {column(planner, "Start".to_owned(), start)}
                    </div>
                </Show>
                <Section title="Order">
                    <OrderPickers planner part=ORDER />
                    <CodePicker planner part=ORDER column=Column::Cue label="Attack time" offer=times() />
                    <div class="pairs">{destinations(ORDER, "Destination")}</div>
                </Section>
                <Section title="Alternative">
                    <CodePicker
                        planner
                        part=ALTERNATIVE
                        column=Column::Cue
                        label="Condition"
                        offer=Vec::from_iter(codes::conditions())
                    />
                    <OrderPickers planner part=ALTERNATIVE />
                    <div class="pairs">{destinations(ALTERNATIVE, "Alt. destination")}</div>
                </Section>
                <Pace planner />
                <Button class="danger" label="Do not field" on_press=move || planner.revise(|row| row.start = None) />
            </Show>
        </Page>
    }
}

/// A column that is typed. An empty box makes it blank.
fn column<T>(
    planner: Planner,
    label: String,
    of: impl Fn(&mut PlanRow) -> &mut Option<T> + Copy + Send + Sync + 'static,
) -> AnyView
where
    T: FromStr<Err = BadInput> + Display + Copy + PartialEq + 'static,
{
    let form = Form::draft(&format!("plan-{label}")).about(move || planner.title()).editing();
    let shared = move || {
        let values: Vec<_> = planner.picked.get().iter_mut().map(|row| *of(row)).collect();
        values
            .first()
            .copied()
            .flatten()
            .filter(|first| values.iter().all(|it| *it == Some(*first)))
            .map(|it| it.to_string())
            .unwrap_or_default()
    };
    let input = form.optional::<T>(label.replace([' ', '.'], "-"), shared);
    let set = move || match input.if_given() {
        Some(value) => planner.revise(|row| *of(row) = value),
        None => form.lead_to_fault(),
    };
    view! {
        <OneLine button="Set" name=format!("Set: {label}") has_button=move || input.input().is_changed() on_submit=set>
            <TextBox input label keyboard=Keyboard::Decimal />
        </OneLine>
    }
    .into_any()
}

#[component]
fn Pace(planner: Planner) -> impl IntoView {
    let numbers = move || planner.picked.read().iter().map(|row| row.federation).collect::<Vec<_>>();
    let known = move || {
        numbers()
            .first()
            .and_then(|first| planner.staging.read().march(*first)?.speed)
            .map(|it| it.to_string())
            .unwrap_or_default()
    };
    let form = Form::draft("plan-speed").about(move || planner.title()).editing();
    let speed = form.field::<Speed>("speed", known);
    let set =
        move || form.submit(speed.get().map(|speed| for_army(planner.side(), ArmyAction::SetSpeed(numbers(), speed))));
    view! {
        <OneLine button="Set speed" on_submit=set>
            <TextBox input=speed label="Speed, in MP a round" keyboard=Keyboard::Digits />
        </OneLine>
        <Explained text="From the army table, where the group is known. Yours takes its place." rule=Rule::Marches />
    }
}
