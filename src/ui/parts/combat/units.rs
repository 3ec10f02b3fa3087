//! Who stands in a hex: brigades of the loss sheet, or a morale letter.

use super::stack::StackFields;
use crate::ui::{
    form::{Faults, Field},
    widgets::{Button, Glyph, Hint, Words},
};
use adjutant::engine::{
    Keyword, Side,
    cwb::{
        combat::{Counter, Desk, Morale},
        sheets::BrigadeId,
    },
};
use leptos::prelude::*;

/// The likely brigades that fit on one line beside the button for all of them.
const MOST_RECENT: usize = 3;

/// Whose stack it is, at the head of its fields. A calculator has no sides.
#[component]
pub fn Whose(label: &'static str, side: Option<Field<Side>>) -> impl IntoView {
    let chip = move |field: Field<Side>, side: Side| {
        view! {
            <Button
                label=side.to_string()
                pressed=move || field.get() == Some(side)
                on_press=move || field.input().set(side.key())
            />
        }
    };
    view! {
        <div role="group" class="chips whose" aria-label=format!("{label}'s side")>
            <h2>
                <Words text=label />
            </h2>
            {side.map(|field| Side::ALL.iter().map(|side| chip(field, *side)).collect_view())}
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Picking {
    Top,
    Under,
}

/// `children` are further chips for its line.
#[component]
pub fn Units(
    fields: StackFields,
    label: &'static str,
    /// The brigades that a rule calls on now, in place of the recent ones.
    #[prop(optional, into)]
    called: Signal<Vec<BrigadeId>>,
    /// Only its top brigade counts.
    #[prop(optional)]
    is_single: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let StackFields { venue, side, brigades, .. } = fields;
    let picking = RwSignal::new(None::<Picking>);
    let has_sheet = Memo::new(move |_| venue.desk(|desk| desk.has_brigades(side.get())));
    let chosen = Memo::new(move |_| brigades.list().unwrap_or_default());
    let pick = Callback::new(move |id: BrigadeId| {
        let is_under = picking.get() == Some(Picking::Under);
        picking.set(None);
        match chosen.get().iter().position(|other| *other == id) {
            Some(place) if !is_under => brigades.remove(place),
            Some(_) => {}
            None if is_under => brigades.change(|stack| stack.push(id)),
            None => choose(fields, &id.to_string(), ""),
        }
    });
    let likely = move || {
        venue.desk(|desk| {
            let (mut ids, called) = (desk.recent(side.get()), called.get());
            if called.is_empty() {
                ids.truncate(MOST_RECENT)
            } else {
                ids = called
            }
            ids.extend(chosen.get().into_iter().filter(|id| !ids.contains(id)).collect::<Vec<_>>());
            ids.into_iter().filter_map(|id| desk.counter(side.get(), id)).collect::<Vec<_>>()
        })
    };
    let chip = move |counter: Counter| view! { <CounterChip counter chosen pick /> };
    let toggle = move |wanted| picking.update(|picking| *picking = picking.is_none().then_some(wanted));
    view! {
        <div role="group" class="chips" aria-label=label>
            <Show when=move || has_sheet.get() fallback=move || view! { <Letters fields on_pick=|| () /> }>
                <For each=likely key=Counter::clone children=chip />
                <Show when=move || fields.is_described()>
                    <Button
                        label=move || format!("Morale {}", fields.described.morale.input().text().to_uppercase())
                        pressed=true
                        on_press=move || choose(fields, "", "")
                    />
                </Show>
                <Button
                    class="accent screen-only"
                    glyph=Glyph::Down
                    label="Brigade"
                    expanded=move || picking.read().is_some()
                    on_press=move || toggle(Picking::Top)
                />
            </Show>
            {children.map(|children| children())}
        </div>
        <Show when=move || has_sheet.get() && picking.read().is_some()>
            <div class="stack folded">
                <Show when=move || !is_single && !chosen.read().is_empty()>
                    <Button
                        class="toggle"
                        label="Add it under the chosen one"
                        pressed=move || picking.get() == Some(Picking::Under)
                        on_press=move || {
                            picking
                                .set(
                                    Some(
                                        if picking.get() == Some(Picking::Top) { Picking::Under } else { Picking::Top },
                                    ),
                                )
                        }
                    />
                </Show>
                <div role="group" class="chips counters" aria-label="All brigades">
                    <For each=move || venue.desk(|desk| desk.counters(side.get())) key=Counter::clone children=chip />
                </div>
                <div role="group" class="chips led" aria-label="Morale of a brigade on no sheet">
                    <Words class="label" text="No sheet" />
                    <Letters fields on_pick=move || picking.set(None) />
                </div>
            </div>
        </Show>
        <Faults inputs=vec![fields.described.morale.input()] />
        <Hint text=move || {
            venue
                .desk(|desk| {
                    chosen
                        .read()
                        .iter()
                        .filter_map(|id| standing(desk, side.get(), *id))
                        .collect::<Vec<_>>()
                        .join("; over ")
                })
        } />
    }
}

fn choose(fields: StackFields, brigade: &str, morale: &str) {
    let values = fields.form.values().with(&fields.described.morale.input().key(), morale);
    fields.form.replace(if fields.venue.game().is_some() {
        values.with(&fields.brigades.input().key(), brigade)
    } else {
        values
    });
}

/// What the sheet says of a brigade, if the player may see that.
fn standing(desk: Desk, side: Side, id: BrigadeId) -> Option<String> {
    let Some(sheets) = desk.sheets(side) else { return Some(desk.counter(side, id)?.name.to_string()) };
    let brigade = sheets.brigade(id)?;
    let name = if brigade.name.is_empty() { brigade.title() } else { &brigade.name };
    let wrecked = if brigade.is_wrecked() { ", wrecked" } else { "" };
    Some(format!("{name}: morale {}, strength {}{wrecked}", brigade.morale, brigade.strength()))
}

#[component]
fn CounterChip(counter: Counter, chosen: Memo<Vec<BrigadeId>>, pick: Callback<BrigadeId>) -> impl IntoView {
    let Counter { id, label, name, .. } = counter;
    let (title, caption) =
        if label.is_empty() { (name.to_string(), String::new()) } else { (label.to_string(), name.to_string()) };
    view! {
        <button
            aria-label=title.clone()
            aria-description=(!caption.is_empty()).then_some(caption)
            aria-pressed=move || if chosen.read().contains(&id) { "true" } else { "false" }
            on:click=move |_| _ = pick.try_run(id)
        >
            {title.clone()}
        </button>
    }
}

#[component]
fn Letters(fields: StackFields, #[prop(into)] on_pick: Callback<()>) -> impl IntoView {
    let letter = move |&morale: &Morale| {
        let is_chosen = move || fields.is_described() && fields.described.morale.get() == Some(morale);
        let pick = move || {
            choose(fields, "", if is_chosen() { "" } else { morale.key() });
            on_pick.run(());
        };
        view! {
            <Button
                class="letter-of-morale"
                label=morale.to_string()
                name=format!("Morale {morale}")
                pressed=is_chosen
                on_press=pick
            />
        }
    };
    Morale::ALL.iter().map(letter).collect_view()
}
