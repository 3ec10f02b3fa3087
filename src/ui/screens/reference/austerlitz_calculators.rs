//! The calculators of *Austerlitz*. Each gives its fields, and the result that stays in view.

use super::{area_picture::AreaPicture, calculators::Built, charts::SituationChart};
use crate::ui::{
    form::{Chips, Form, Shortcut, Stepper, Toggle},
    widgets::{Explained, Hint, MoraleWorking, Output, Unmended},
};
use adjutant::engine::{
    Bounded, Bounds, Figure, Keyword, Rule,
    austerlitz::{Area, Cell, Facing, Morale, Situation},
};
use leptos::prelude::*;

pub fn influence(form: Form) -> Built {
    let field = super::house::field();
    let (settings, field) = (field.settings, StoredValue::new(field));
    let along =
        |what, max: i32, usual: i32| form.number_within(what, Bounds { what, min: 1, max }, usual.min(max).to_string());
    let (x, y) = (along("x", settings.width.get(), 19), along("y", settings.height.get(), 33));
    let (comc, front) = (form.number("comc", "20"), form.keyword("front", Facing::North.key()));
    let commander = move || Some((comc.get()?, Cell::new(x.get()?, y.get()?), front.get()?));
    let fields = view! {
        <Stepper input=comc label="ComC (command capability)" />
        <div class="pairs">
            <Stepper input=x label="x, from the west" />
            <Stepper input=y label="y, from the north" />
        </div>
        <div class="labels-beside">
            <Chips input=front label="Front" />
        </div>
        {move || {
            commander()
                .map(|(comc, origin, facing)| view! { <AreaPicture field=field.get_value() comc origin facing /> })
        }}
        <Explained
            text="Two squares, and the dotted measuring lines. A friend in them and in his sight has +1 EF."
            rule=Rule::Area
        />
    };
    let figures = move |(comc, origin, facing)| {
        let (reach, cells) = field.with_value(|field| {
            let area = Area::new(field, comc, origin, facing);
            (area.reach().to_string(), area.cells().len().to_string())
        });
        view! {
            <div class="sum">
                <div class="total">"Reach " <Output name="reach" label="Reach" figure=reach /> " ·"</div>
                <div class="total">
                    <Output name="cells" label="Cells in the area" figure=cells />
                    " cells"
                </div>
            </div>
            <Hint text=format!("ComC {comc} ÷ 4, rounded {}", if settings.round_up { "up" } else { "down" }) />
        }
    };
    let result = view! {
        {move || commander().map(figures)}
        <Unmended when=move || commander().is_none() />
    };
    Built::new(fields, Some(result.into_any()))
}

pub fn morale(form: Form) -> Built {
    let (ef, lost, modifier) = (form.ef("ef", "3"), form.number("lost", "0"), form.number("modifier", "0"));
    let bonus = form.flag("bonus", false);
    let morale = move || Some(Morale::of(ef.get()?, bonus.get()?, lost.get()?, Situation::Other, modifier.get()?));
    let usual = [Situation::Attack, Situation::AttackArtillery, Situation::AttackCavalry, Situation::ChargeSquare]
        .map(Situation::modifier);
    let chip = |points: i32| view! { <Shortcut input=modifier value=points.to_string() label=Figure::from(points).to_string() /> };
    let fields = view! {
        <div class="pairs">
            <Stepper input=ef label="EF (experience factor)" />
            <Stepper input=lost label="Army's morale lost, %" />
        </div>
        <Toggle flag=bonus label="In the commander's area and sight" />
        <Stepper input=modifier label="Modifier, in percentage points" />
        <div role="group" class="chips" aria-label="The situations' modifiers">
            {usual.map(chip)}
        </div>
        <SituationChart />
    };
    let result = view! {
        {move || morale().map(|morale| view! { <MoraleWorking morale /> })}
        <Unmended when=move || morale().is_none() />
    };
    Built::new(fields, Some(result.into_any()))
}
