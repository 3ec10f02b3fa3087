//! A close combat: both stacks, and the chance of taking the hex.

use super::{
    conditions::{Conditions, Night, Role},
    fight_dice::Venue,
    stack::{Defaults, StackFields},
    units::{Units, Whose},
};
use crate::ui::{
    form::{Field, Flag, Form, Stepper, Toggle},
    widgets::{Output, RuleLink},
};
use adjutant::engine::{
    Keyword, Rule, Side,
    cwb::{Amount, Probability, combat::CloseCombat},
};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct CloseFields {
    /// The attacker's.
    side: Field<Side>,
    attacker: StackFields,
    defender: StackFields,
    gives_way: Flag,
    rows_after: Field<Amount>,
    /// `None` while a field is bad.
    pub combat: Memo<Option<CloseCombat>>,
}

impl CloseFields {
    pub fn new(form: Form, venue: Venue) -> Self {
        let moving = Memo::new(move |_| {
            venue.game().and_then(|game| game.cwb(|view| Some(view.active_side()))).unwrap_or(Side::A)
        });
        let side = form.keyword("side", move || moving.get().key());
        let attacking = Memo::new(move |_| side.get().unwrap_or(Side::A));
        let defaults = Defaults { strength: if venue.game().is_some() { "" } else { "11" }, ..Defaults::at(venue) };
        let attacker = StackFields::new(form, venue, "attacker-", attacking, defaults.clone());
        let defender =
            StackFields::new(form, venue, "defender-", Memo::new(move |_| attacking.get().other()), defaults);
        let (gives_way, rows_after) = (form.flag("gives-way", false), form.number("rows-after", "0"));
        let combat = Memo::new(move |_| {
            let mut combat = CloseCombat::new(attacker.get()?, defender.get()?);
            (combat.gives_way, combat.rows_after_retreat) = (gives_way.get()?, rows_after.get()?);
            Some(combat)
        });
        Self { side, attacker, defender, gives_way, rows_after, combat }
    }
}

#[component]
pub fn CloseInputs(fields: CloseFields) -> impl IntoView {
    let CloseFields { side, attacker, defender, gives_way, rows_after, .. } = fields;
    let if_beaten = move || {
        view! {
            <Toggle flag=gives_way label="It goes back even where it may stay" />
            <Stepper input=rows_after label="Morale rows up in the hex behind" />
        }
    };
    view! {
        <div role="group" class="hex" aria-label="Attacking stack">
            <Whose label="Attacker" side=attacker.venue.game().map(|_| side) />
            <Units fields=attacker label="Attacker" />
            <Conditions fields=attacker role=Role::Attacker />
        </div>
        <div role="group" class="hex" aria-label="Defending stack">
            <Whose label="Defender" side=None />
            <Units fields=defender label="Defender" />
            <Conditions
                fields=defender
                role=Role::Defender
                must_show=move || gives_way.input().is_changed() || rows_after.input().is_changed()
                more=if_beaten
            />
        </div>
        <Night venue=attacker.venue />
    }
}

#[component]
pub fn CloseOdds(fields: CloseFields) -> impl IntoView {
    let venue = fields.attacker.venue;
    let chance = Memo::new(move |_| {
        fields.combat.with(|combat| venue.desk(|desk| desk.chance_to_take(combat.as_ref()?).ok()?))
    });
    view! {
        <Show when=move || chance.read().is_some()>
            <div class="sum">
                <div class="total phrase">
                    "Takes the hex "
                    <Output
                        name="p-take"
                        label="Chance of taking the hex"
                        figure=move || Probability::from(chance.get().unwrap_or_default()).to_string()
                    /> "%"
                </div>
                <RuleLink rule=Rule::CloseCombat />
            </div>
        </Show>
    }
}
