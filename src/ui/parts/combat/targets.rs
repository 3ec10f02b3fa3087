//! Who stands in a hex: a brigade of the front, another of the sheet, or a morale letter.

use super::{hex::HexField, markers::sign_of};
use crate::ui::widgets::{Button, Hint, Words};
use adjutant::engine::{
    Keyword,
    cwb::{
        combat::{Counter, FRONT, Morale, MoraleState, Muster, Unit},
        sheets::BrigadeId,
    },
};
use leptos::prelude::*;

/// The likely brigades that fit in one row beside All.
const IN_A_ROW: usize = 3;

pub fn has_sheet(field: HexField) -> bool {
    field.board.desk(|desk| desk.has_brigades(field.side.get()))
}

/// The front, each brigade in a place of its own.
#[component]
pub fn FrontKeys(field: HexField) -> impl IntoView {
    let top = Memo::new(move |_| field.hex.with(|hex| hex.top()));
    let front = Memo::new(move |_| field.board.desk(|desk| desk.front(field.side.get(), top.get())));
    let place = move |place: usize| {
        let counter = Memo::new(move |_| front.read().get(place).cloned().flatten());
        view! {
            <For each=move || [counter.get()] key=Clone::clone let:counter>
                {match counter {
                    Some(counter) => {
                        view! { <CounterKey field counter on_pick=move |id| field.choose(id) /> }.into_any()
                    }
                    None => view! { <span class="gap"></span> }.into_any(),
                }}
            </For>
        }
    };
    view! {
        <div role="group" class="keys four" aria-label="Target">
            {(0..FRONT).map(place).collect_view()}
            <AllKey field />
        </div>
    }
}

/// One row: the brigades that a rule calls on, or else the latest to fight.
#[component]
pub fn LikelyKeys(
    field: HexField,
    label: &'static str,
    #[prop(optional, into)] called: Signal<Vec<BrigadeId>>,
) -> impl IntoView {
    let likely = move || {
        field.board.desk(|desk| {
            let side = field.side.get();
            let mut likely: Vec<_> = called.get().into_iter().filter_map(|id| desk.counter(side, id)).collect();
            if likely.is_empty() {
                likely = desk.recent(side);
                likely.truncate(IN_A_ROW);
            }
            let chosen = field.hex.with(|hex| hex.top()).and_then(|id| desk.counter(side, id));
            if let Some(chosen) = chosen.filter(|chosen| !likely.contains(chosen)) {
                likely.truncate(likely.len().max(IN_A_ROW) - 1);
                likely.push(chosen);
            }
            likely
        })
    };
    view! {
        <div role="group" class="keys four" aria-label=label>
            <For each=likely key=Counter::clone let:counter>
                <CounterKey field counter on_pick=move |id| field.choose(id) />
            </For>
            <AllKey field />
        </div>
    }
}

#[component]
fn CounterKey(field: HexField, counter: Counter, #[prop(into)] on_pick: Callback<(BrigadeId,)>) -> impl IntoView {
    let (id, name) = (counter.id, counter.called().to_string());
    let label = (counter.label != *counter.called()).then(|| counter.label.to_string());
    let state = counter.state.map_or(Some("?"), |state| (state != MoraleState::Normal).then(|| sign_of(state)));
    let notes = [label, state.map(str::to_owned), counter.is_fired_at.then(|| "✓".to_owned())];
    let caption = notes.into_iter().flatten().collect::<Vec<_>>().join(" ");
    view! {
        <Button
            class=if counter.is_fired_at { "ticked" } else { "" }
            label=name
            caption
            pressed=move || field.hex.with(|hex| hex.stack.on_sheet().any(|chosen| chosen == id))
            on_press=move || on_pick.run((id,))
        />
    }
}

#[component]
fn AllKey(field: HexField) -> impl IntoView {
    let pick = move |id| {
        if field.hex.with(|hex| hex.top()) != Some(id) {
            field.choose(id);
        }
        field.board.close();
    };
    let all = move || {
        view! {
            <AllBrigades field on_pick=pick />
            <Words class="label" text="A brigade that is on no sheet" />
            <div class="keys">
                <Letters field on_pick=move || field.board.close() />
            </div>
        }
    };
    let letter = move || field.hex.with(|hex| hex.described().map(|it| format!("morale {}", it.morale)));
    view! {
        <Button
            class="all"
            label="All"
            caption=move || letter().unwrap_or("brigades".to_owned())
            pressed=move || letter().is_some()
            on_press=move || field.board.open("All brigades", all)
        />
    }
}

/// Adds a brigade under those that are chosen, or takes it away.
#[component]
pub fn Stacking(field: HexField) -> impl IntoView {
    let pick = move |id| {
        field.hex.update(|hex| {
            let (brigades, unit) = (&mut hex.stack.brigades, Unit::OnSheet(id));
            if brigades.contains(&unit) { brigades.retain(|other| *other != unit) } else { brigades.push(unit) }
        })
    };
    view! {
        <Hint text="Tap them from the top down." />
        <AllBrigades field on_pick=pick />
    }
}

#[component]
fn AllBrigades(field: HexField, #[prop(into)] on_pick: Callback<(BrigadeId,)>) -> impl IntoView {
    let musters = Memo::new(move |_| field.board.desk(|desk| desk.musters(field.side.get())));
    let shows_awaited = RwSignal::new(false);
    let shown = move || musters.get().into_iter().filter(move |muster| !muster.is_awaited || shows_awaited.get());
    let band = move |Muster { division, counters, .. }| {
        view! {
            <Words
                class="label"
                text=if division.is_empty() { "Outside any division".to_owned() } else { division.to_string() }
            />
            <div class="keys four">
                {counters.into_iter().map(|counter| view! { <CounterKey field counter on_pick /> }).collect_view()}
            </div>
        }
    };
    view! {
        <For each=shown key=|muster| muster.division.clone() children=band />
        <Show when=move || !shows_awaited.get() && musters.read().iter().any(|muster| muster.is_awaited)>
            <Button class="quiet" label="Show those yet to arrive" on_press=move || shows_awaited.set(true) />
        </Show>
    }
}

#[component]
pub fn Letters(field: HexField, #[prop(optional, into)] on_pick: Option<Callback<()>>) -> impl IntoView {
    let letter = move |&morale: &Morale| {
        view! {
            <Button
                label=morale.to_string()
                name=format!("Morale {morale}")
                caption="morale"
                pressed=move || field.hex.with(|hex| hex.described().is_some_and(|it| it.morale == morale))
                on_press=move || {
                    field.choose_letter(morale);
                    on_pick.into_iter().for_each(|on_pick| on_pick.run(()));
                }
            />
        }
    };
    Morale::ALL.iter().map(letter).collect_view()
}
