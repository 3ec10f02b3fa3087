//! The markers on a stack and the ground that it holds. The common ones are chips; the rest fold away.

use super::{
    fight_dice::Venue,
    lists::{Removable, Several},
    stack::{OtherFields, StackFields},
};
use crate::ui::{
    form::{Faults, Field, Flag, FlagChip, Fold, Input, Keyboard, Shortcut, Stepper, TextBox, Toggle},
    widgets::{Button, Explained, Words},
};
use adjutant::engine::{
    BadInput, Bounded, Keyword, Rule,
    cwb::combat::{FireLevel, MoraleState, StragglerHalf},
};
use leptos::prelude::*;
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

/// What a stack does in its fight, which decides what it is asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Target,
    Attacker,
    Defender,
    Checker,
    Straggler,
}

impl Role {
    fn is_fired_at(self) -> bool {
        matches!(self, Self::Target | Self::Attacker | Self::Defender)
    }

    fn fires(self) -> bool {
        matches!(self, Self::Attacker | Self::Defender)
    }
}

#[component]
pub fn Conditions(
    fields: StackFields,
    role: Role,
    /// Its guns are what the fight is about.
    #[prop(default = false.into(), into)]
    shows_guns: Signal<bool>,
    /// Its own fields in the fold hold something.
    #[prop(default = false.into(), into)]
    must_show: Signal<bool>,
    #[prop(optional, into)] more: ViewFn,
) -> impl IntoView {
    let StackFields { form, described, flank, slope, trench, column, mounted, low_ammo, .. } = fields;
    let holds_ground = role != Role::Attacker;
    let gun_flags = [fields.guns_on_top, fields.limbered, fields.unlimbering, fields.no_supply];
    let flags = [
        flank,
        slope,
        trench,
        column,
        fields.forms_line,
        mounted,
        low_ammo,
        described.division_wrecked,
        described.cavalry,
        described.plus,
    ];
    let unframed = flags.into_iter().chain(gun_flags).map(Flag::input).chain([
        fields.state.input(),
        fields.share.input(),
        fields.leaders.input(),
        fields.batteries.input(),
    ]);
    let is_set = move || {
        let has_wreck =
            described.to_wreck.input().is_changed() || (!role.fires() && described.strength.input().is_changed());
        let has_guns = !shows_guns.get() && fields.batteries.input().is_changed();
        let is_marked = [low_ammo, mounted, described.division_wrecked, described.cavalry, described.plus]
            .into_iter()
            .any(Flag::is_on);
        must_show.get()
            || has_guns
            || fields.share.input().is_changed()
            || is_marked
            || (has_wreck && fields.is_described())
            || fields.other.inputs().into_iter().any(Input::is_changed)
    };
    let in_column = move || view! { <FlagChip flag=column label="Column" /> };
    let (more, has_leaders) = (StoredValue::new(more), RwSignal::new(false));
    view! {
        <Show when=move || role.fires() && fields.is_described()>
            <TextBox input=described.strength label="Strength, in unmarked boxes" keyboard=Keyboard::Digits />
        </Show>
        <Show when=move || shows_guns.get()>
            <Batteries fields role />
        </Show>
        <div role="group" class="chips" aria-label="Ground and formation">
            {holds_ground.then(|| view! { <FlagChip flag=flank label="Flank" /> })}
            {(holds_ground && role.is_fired_at()).then(|| view! { <FlagChip flag=slope label="Slope" /> })}
            {(holds_ground && role != Role::Straggler).then(|| view! { <FlagChip flag=trench label="Trench" /> })}
            {(holds_ground && role != Role::Straggler).then(in_column)}
        </div>
        <div role="group" class="chips" aria-label="State and leader">
            {(!holds_ground).then(|| view! { <FlagChip flag=slope label="Uphill" /> })}
            {(!holds_ground).then(in_column)}
            <States state=fields.state role />
            {(role != Role::Straggler)
                .then(|| {
                    view! {
                        <Button
                            label="Leader"
                            expanded=has_leaders
                            on_press=move || has_leaders.update(|is_open| *is_open ^= true)
                        />
                    }
                })}
        </div>
        <Show when=move || role.fires() && column.is_on()>
            <Toggle flag=fields.forms_line label="It forms line after the firing" />
        </Show>
        <Show when=move || has_leaders.get() || fields.leaders.input().is_changed()>
            <Counters list=fields.leaders label="Leader's rating, the senior first" noun="Rating" offered=0..=4 />
        </Show>
        <Faults inputs=unframed.collect() />
        <Fold form key=fields.key("other") label="More" must_show=is_set>
            <div class="chips">
                <FlagChip flag=mounted label="Mounted" />
                {(role != Role::Straggler).then(|| view! { <FlagChip flag=low_ammo label="Low ammo" /> })}
            </div>
            <Show when=move || fields.is_described()>
                <Particulars fields role />
            </Show>
            <Show when=move || !shows_guns.get() && !matches!(role, Role::Attacker | Role::Straggler)>
                <Batteries fields role />
            </Show>
            {role.fires().then(|| view! { <Share level=fields.share /> })}
            {more.read_value().run()}
            <OtherModifiers other=fields.other role />
        </Fold>
    }
}

/// No chip is pressed for a stack in good order.
#[component]
fn States(state: Field<MoraleState>, role: Role) -> impl IntoView {
    let chip = move |(wanted, label): (MoraleState, &'static str)| {
        let is_chosen = move || state.get() == Some(wanted);
        let choose = move || state.input().set(if is_chosen() { MoraleState::Normal } else { wanted }.key());
        view! { <Button label name=format!("{label}: {}", wanted.label().to_lowercase()) pressed=is_chosen on_press=choose /> }
    };
    let states = [
        (MoraleState::BloodLust, "BL"),
        (MoraleState::Shaken, "Sh"),
        (MoraleState::Disorganized, "DG"),
        (MoraleState::Routed, "R"),
    ];
    let is_offered = |(wanted, _): &(MoraleState, &str)| role != Role::Attacker || *wanted == MoraleState::BloodLust;
    states.into_iter().filter(is_offered).map(chip).collect_view()
}

/// Counters that are known by one number each.
#[component]
fn Counters<T: Bounded + Display + FromStr<Err = BadInput> + 'static>(
    list: Field<Several<T>>,
    label: &'static str,
    noun: &'static str,
    offered: RangeInclusive<i32>,
) -> impl IntoView {
    let add = move |number: i32| view! { <Button label=format!("+{number}") on_press=move || list.change(|all| all.push(T::nearest(number))) /> };
    let labels = move || list.list().into_iter().flatten().map(|number| format!("{noun} {number}")).collect::<Vec<_>>();
    view! {
        <div role="group" class="field" aria-label=label>
            <Words class="label" text=label />
            <div class="chips screen-only">{offered.map(add).collect_view()}</div>
            <div class="volley">
                <Removable labels on_remove=move |place| list.remove(place) />
            </div>
        </div>
    }
}

#[component]
fn Batteries(fields: StackFields, role: Role) -> impl IntoView {
    view! {
        <Counters list=fields.batteries label="Gun points of each battery there" noun="Battery of" offered=1..=5 />
        <Show when=move || fields.batteries.input().is_changed()>
            <div class="chips">
                <FlagChip flag=fields.guns_on_top label="Guns on top" />
                <FlagChip flag=fields.limbered label="Limbered" />
                {(role == Role::Target).then(|| view! { <FlagChip flag=fields.unlimbering label="Unlimbering" /> })}
                {role.fires().then(|| view! { <FlagChip flag=fields.no_supply label="No supply" /> })}
            </div>
        </Show>
    }
}

/// No part of an extended line is stronger than AB.
#[component]
fn Share(level: Field<FireLevel>) -> impl IntoView {
    let chip = move |value: &str, label: &str| view! { <Shortcut input=level value=value.to_owned() label=label.to_owned() /> };
    let shares = FireLevel::ALL.iter().filter(|share| **share <= FireLevel::Ab);
    view! {
        <div role="group" class="chips led" aria-label="Its share of an extended line">
            <Words class="label" text="Extended line" />
            {chip("", "No")}
            {shares.map(|share| chip(share.key(), share.label())).collect_view()}
        </div>
    }
}

/// What a sheet would have told.
#[component]
fn Particulars(fields: StackFields, role: Role) -> impl IntoView {
    let brigade = fields.described;
    view! {
        <div class="pairs">
            {(!role.fires())
                .then(|| {
                    view! {
                        <TextBox input=brigade.strength label="Strength" example="No limit" keyboard=Keyboard::Digits />
                    }
                })}
            <TextBox
                input=brigade.to_wreck
                label="Losses to wreck it"
                example="0 if wrecked"
                keyboard=Keyboard::Digits
            />
        </div>
        <div class="chips">
            <FlagChip flag=brigade.division_wrecked label="Division wrecked" />
            {role
                .fires()
                .then(|| {
                    view! {
                        <FlagChip flag=brigade.cavalry label="Cavalry" />
                        <FlagChip flag=brigade.plus label="Plus weapons" />
                    }
                })}
        </div>
    }
}

#[component]
fn OtherModifiers(other: OtherFields, role: Role) -> impl IntoView {
    let half =
        |value: &str, label: String| view! { <Shortcut input=other.straggler_half value=value.to_owned() label /> };
    view! {
        <Explained class="label" text="Swamp, forts, breastworks, fatigue:" rule=Rule::CombatModifiers />
        <div class="pairs">
            {role
                .is_fired_at()
                .then(|| {
                    view! {
                        <Stepper input=other.columns label="Fire columns" />
                        <Stepper input=other.dice label="Fire dice" />
                    }
                })}
            {(role != Role::Checker).then(|| view! { <Stepper input=other.straggler_die label="Straggler die" /> })}
            {(role != Role::Straggler).then(|| view! { <Stepper input=other.rows label="Morale rows up" /> })}
        </div>
        {(role != Role::Checker)
            .then(|| {
                view! {
                    <div role="group" class="chips led" aria-label="Half of the straggler table">
                        <Words class="label" text="Straggler half" />
                        {half("", "As usual".to_owned())}
                        {StragglerHalf::ALL.iter().map(|it| half(it.key(), it.to_string())).collect_view()}
                    </div>
                }
            })}
        <Faults inputs=vec![other.straggler_half.input()] />
        {(role != Role::Straggler)
            .then(|| view! { <Toggle flag=other.may_stay label="It may ignore a starred retreat" /> })}
        <TextBox input=other.note label="Note on the modifiers" example="Which special rule" />
    }
}

/// A game takes night from its clock.
#[component]
pub fn Night(venue: Venue) -> impl IntoView {
    match venue {
        Venue::Calculator(flag) => view! { <Toggle flag label="Night" /> }.into_any(),
        Venue::Game(_) => view! {
            <Show when=move || venue.desk(|desk| desk.is_night())>
                <Explained text="It is night, by the game's clock." rule=Rule::Night />
            </Show>
        }
        .into_any(),
    }
}
