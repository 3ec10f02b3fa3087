//! One fire: who fires, at whom, and the odds.

use super::{
    conditions::{Conditions, Night, Role},
    fight_dice::Venue,
    stack::{Defaults, StackFields},
    units::{Units, Whose},
    volley::{VolleyFields, VolleyInputs},
};
use crate::{
    platform::params::Params,
    ui::{
        form::{Chips, Field, Form},
        widgets::{Button, Hint, Output, Percent, Terms, decimal},
    },
};
use adjutant::engine::{
    Keyword, Rule, Side,
    cwb::{
        Access,
        combat::{Fate, Fire, Laid, Mark, Odds, Weight},
    },
    game::View,
};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct FireFields {
    volley: VolleyFields,
    /// The target's.
    side: Field<Side>,
    target: StackFields,
    mark: Field<Mark>,
    /// `None` while a field is bad.
    pub fire: Memo<Option<Fire>>,
}

/// With a phone each, it is the target's owner who resolves a fire.
fn likely_target(view: View) -> Side {
    let (own, other) = (view.side(), view.side().other());
    if view.desk().has_brigades(own) && !view.desk().has_brigades(other) { own } else { other }
}

impl FireFields {
    pub fn new(form: Form, venue: Venue) -> Self {
        let likely = Memo::new(move |_| {
            venue.game().and_then(|game| game.view(|view| Some(likely_target(view)))).unwrap_or(Side::A)
        });
        let side = form.keyword("side", move || likely.get().key());
        let mark = form.keyword("target", Mark::Troops.key());
        let is_at_troops = move || venue.game().is_none() && mark.get() == Some(Mark::Troops);
        let defaults =
            Defaults { morale: (move || if is_at_troops() { "c" } else { "" }).into(), ..Defaults::default() };
        let target = StackFields::new(form, venue, "", Memo::new(move |_| side.get().unwrap_or(Side::A)), defaults);
        let volley = VolleyFields::new(form, if venue.game().is_some() { "" } else { "4" });
        let fire = Memo::new(move |_| {
            let mut fire = Fire::new(volley.get()?, target.get()?);
            fire.mark = mark.get()?;
            Some(fire)
        });
        Self { volley, side, target, mark, fire }
    }

    pub fn firing_side(self) -> Side {
        self.target.side.get().other()
    }

    pub fn weight(self) -> Option<Weight> {
        let (volley, mark) = (self.volley.get()?, self.mark.get()?);
        self.target.venue.desk(|desk| desk.weigh(self.firing_side(), &volley, mark).ok()).filter(|_| !volley.is_empty())
    }

    /// Fires come in runs by one side.
    pub fn next(self) -> Params {
        Params::default().with("side", self.target.side.get().key())
    }

    pub fn at_same_target(self, fate: &Fate) -> Params {
        self.target
            .after(fate)
            .unwrap_or_default()
            .with("side", self.target.side.get().key())
            .with("target", self.mark.input().text())
    }
}

#[component]
pub fn FireInputs(fields: FireFields) -> impl IntoView {
    let FireFields { volley, side, target, mark, .. } = fields;
    let is_at_guns = move || mark.get() == Some(Mark::Guns);
    let aim = move || mark.input().set(if is_at_guns() { Mark::Troops } else { Mark::Guns }.key());
    view! {
        <div class="hex">
            <VolleyInputs fields=volley />
        </div>
        <div class="hex">
            <Whose label="Target" side=target.venue.game().map(|_| side) />
            <Units fields=target label="Target">
                <Button label="Guns" pressed=is_at_guns on_press=aim />
            </Units>
            <Conditions
                fields=target
                role=Role::Target
                shows_guns=is_at_guns
                must_show=move || !matches!(mark.get(), Some(Mark::Troops | Mark::Guns))
                more=move || view! { <Chips input=mark label="What is shot at" /> }
            />
        </div>
        <Night venue=target.venue />
    }
}

/// The points as soon as there is a firer; the column and the odds once there is a target too.
#[component]
pub fn FireOdds(fields: FireFields) -> impl IntoView {
    let venue = fields.target.venue;
    let weight = Memo::new(move |_| fields.weight());
    let laid = Memo::new(move |_| fields.fire.with(|fire| venue.desk(|desk| desk.lay(fire.as_ref()?).ok())));
    let of_laid = move |read: fn(&Laid) -> String| move || laid.read().as_ref().map(read).unwrap_or_default();
    let odds = Memo::new(move |_| laid.read().as_ref()?.odds);
    let chance = move |of: fn(Odds) -> f64| Signal::derive(move || odds.get().map(of).unwrap_or_default());
    let has_pool =
        move || venue.desk(|desk| desk.sheets(fields.firing_side()).is_none_or(|it| it.totals().ammunition.is_some()));
    let is_secret =
        move || venue.game().is_some_and(|game| game.view(|view| view.access(fields.firing_side()) == Access::Secret));
    let ammunition = move || match weight.get() {
        Some(weight) if weight.ammunition > 0 && is_secret() => "if his guns have ammunition".to_owned(),
        Some(weight) if weight.unserved > 0 => {
            format!("spends {} ammunition; {} guns have none", weight.ammunition, weight.unserved)
        }
        Some(weight) if weight.ammunition > 0 && has_pool() => format!("spends {} ammunition", weight.ammunition),
        _ => String::new(),
    };
    view! {
        <Show when=move || weight.read().is_some()>
            <div class="sum">
                <b>
                    "Points "
                    <Output
                        name="points"
                        label="Total of fire points"
                        figure=move || weight.get().map(|it| it.points.to_string()).unwrap_or_default()
                    />
                </b>
                <Terms
                    sum=move || laid.read().as_ref().map(|it| it.shifts.clone()).unwrap_or_default()
                    rule=Rule::ColumnShifts
                />
                <Hint text=ammunition />
                <Show when=move || laid.read().is_some()>
                    <b class="column">
                        "Column "
                        <Output
                            name="column"
                            label="Column of the fire table"
                            figure=of_laid(|it| it.column.to_string())
                        />
                    </b>
                </Show>
            </div>
        </Show>
        <Show when=move || odds.read().is_some()>
            <div class="odds">
                <div class="chance">
                    <b>
                        <Output
                            name="mean-casualties"
                            label="Mean loss"
                            figure=move || decimal(chance(|it| it.casualties).get(), 2)
                        />
                    </b>
                    <span class="caption">
                        {move || if fields.mark.get() == Some(Mark::Guns) { "guns lost" } else { "mean loss" }}
                    </span>
                </div>
                <Percent name="p-retreat" label="retreats" chance=chance(|it| it.retreat) />
                <Percent name="p-rout" label="routs" chance=chance(|it| it.rout) />
                <Percent name="p-wreck" label="wrecked" chance=chance(|it| it.wreck) />
            </div>
        </Show>
    }
}
