//! The panel of a hex's rarer facts.

use super::{board::Night, hex::HexField, inputs::Hex, markers::MarkerKey, targets::Stacking};
use crate::ui::{
    form::{Field, Keyboard, Stepper, TextBox},
    widgets::{Button, Explained, Words},
};
use adjutant::engine::{
    Keyword, Note, Rule,
    cwb::{
        Amount,
        combat::{Adjustment, Arm, Boxes, Described, FireLevel, Marker, Other, StragglerHalf},
    },
};
use leptos::prelude::*;

const RARER: [Marker; 4] = [Marker::Mounted, Marker::LowAmmo, Marker::FormsLine, Marker::MayStay];

/// Whether the panel holds anything, which its key must then show.
pub fn are_set(field: HexField) -> bool {
    field.hex.with(|hex| {
        let is_particular = |it: Described| {
            it != Described { strength: it.strength.filter(|_| field.role.fires()), ..Described::new(it.morale) }
        };
        RARER.into_iter().any(|marker| hex.stack.has(marker))
            || hex.stack.is_extended()
            || hex.stack.brigades.len() > 1
            || hex.stack.other != Other::default()
            || hex.described().is_some_and(is_particular)
    })
}

#[component]
pub fn Particulars(field: HexField) -> impl IntoView {
    let (board, role) = (field.board, field.role);
    let is_on_sheet = move || field.hex.with(|hex| hex.top().is_some());
    let stacked_before = move || {
        field.offered().filter(|hex| hex.stack.brigades.len() > 1).map(|before| {
            view! {
                <Button
                    label="Stacked as before"
                    on_press=move || field.hex.update(|hex| hex.stack.brigades.clone_from(&before.stack.brigades))
                />
            }
        })
    };
    view! {
        <div class="keys three">
            {RARER.map(|marker| view! { <MarkerKey field marker /> })}
            <Show when=move || {
                is_on_sheet() && role.checks_morale()
            }>
                {(!role.fires()).then(|| view! { <MarkerKey field marker=Marker::Extended /> })}
                <Button
                    label="Stacked with others"
                    pressed=move || field.hex.with(|hex| hex.stack.brigades.len() > 1)
                    on_press=move || board.open("The stack", move || view! { <Stacking field /> })
                /> {stacked_before}
            </Show>
        </div>
        <Night board />
        <Show when=move || field.hex.with(|hex| hex.described().is_some())>
            <OffSheet field />
        </Show>
        {role.fires().then(|| view! { <Share field /> })}
        <OtherModifiers field />
    }
}

pub fn boxes_typed(field: HexField, name: &'static str, of: fn(Described) -> Option<Boxes>) -> Field<Boxes> {
    let shown = move || field.hex.with(Hex::described).and_then(of).map(|boxes| boxes.to_string()).unwrap_or_default();
    field.board.form.optional(field.hex.key(name), shown)
}

/// What a sheet would have told.
#[component]
fn OffSheet(field: HexField) -> impl IntoView {
    let fires = field.role.fires();
    let key = move |label: &'static str, is: fn(Described) -> bool, flip: fn(&mut Described)| {
        view! {
            <Button
                label
                pressed=move || field.hex.with(Hex::described).is_some_and(is)
                on_press=move || field.hex.update(|hex| hex.describe(flip))
            />
        }
    };
    let flip_arm = |it: &mut Described| it.arm = if it.arm == Arm::Cavalry { Arm::Infantry } else { Arm::Cavalry };
    view! {
        <div class="pairs">
            {(!fires)
                .then(|| {
                    view! {
                        <TextBox
                            input=boxes_typed(field, "strength", |it| it.strength)
                            label="Strength"
                            example="No limit"
                            keyboard=Keyboard::Digits
                        />
                    }
                })}
            <TextBox
                input=boxes_typed(field, "to-wreck", |it| it.to_wreck)
                label="Losses to wreck it"
                example="0 if wrecked"
                keyboard=Keyboard::Digits
            />
        </div>
        <div class="keys three">
            {key("Division wrecked", |it| it.division_wrecked, |it| it.division_wrecked ^= true)}
            {fires
                .then(|| [
                    key("Cavalry", |it| it.arm == Arm::Cavalry, flip_arm),
                    key("Plus weapons", |it| it.plus, |it| it.plus ^= true),
                ])}
        </div>
    }
}

/// No part of an extended line is stronger than AB.
#[component]
fn Share(field: HexField) -> impl IntoView {
    let key = move |share: Option<FireLevel>| {
        let choose = move || {
            let state = field.state();
            field.hex.update(|hex| (hex.stack.extended, hex.stack.share, hex.stack.state) = (false, share, state));
        };
        view! {
            <Button
                label=share.map_or("No", Keyword::label)
                pressed=move || field.hex.with(|hex| hex.stack.share == share)
                on_press=choose
            />
        }
    };
    let shares = FireLevel::ALL.iter().copied().filter(|share| *share <= FireLevel::Ab).map(Some);
    view! {
        <Words class="label" text="Its share of an extended line" />
        <div role="group" class="keys" aria-label="Its share of an extended line">
            {[None].into_iter().chain(shares).map(key).collect_view()}
        </div>
    }
}

#[component]
fn OtherModifiers(field: HexField) -> impl IntoView {
    let (form, role) = (field.board.form, field.role);
    let stepper = move |it: &Adjustment| {
        let input = form.number::<Amount>(field.hex.key(it.key()), "0");
        view! { <Stepper input label=it.label() /> }
    };
    let note = form.field::<Note>(field.hex.key("note"), "");
    let half = move |half: Option<StragglerHalf>| {
        view! {
            <Button
                label=half.map_or("As usual", Keyword::label)
                pressed=move || field.hex.with(|hex| hex.stack.other.straggler_half == half)
                on_press=move || field.hex.update(|hex| hex.stack.other.straggler_half = half)
            />
        }
    };
    view! {
        <Explained class="label" text="Swamp, forts, breastworks, fatigue:" rule=Rule::CombatModifiers />
        <div class="pairs">{Adjustment::ALL.iter().filter(|it| role.takes(**it)).map(stepper).collect_view()}</div>
        {role
            .takes(Adjustment::StragglerDie)
            .then(|| {
                view! {
                    <Words class="label" text="Half of the straggler table" />
                    <div role="group" class="keys" aria-label="Half of the straggler table">
                        {[None, Some(StragglerHalf::Light), Some(StragglerHalf::Heavy)].map(half)}
                    </div>
                }
            })}
        <TextBox input=note label="Note on the modifiers" example="Which special rule" />
    }
}
