//! The fights of one stack and one roll.

use super::{
    conditions::{Conditions, Night, Role},
    fight_dice::Venue,
    stack::{Defaults, StackFields},
    units::{Units, Whose},
};
use crate::ui::{
    form::{Chips, Field, Flag, Form, Toggle},
    route::CheckKind,
    widgets::{Explained, Percent},
};
use adjutant::engine::{
    Bounded, Keyword, Rule, Side,
    cwb::{
        Rating,
        combat::{BATTERY, Fight, GunPoints, MoraleState, Odds, Rally, Strain},
        sheets::BrigadeId,
        {self},
    },
};
use leptos::prelude::*;

impl CheckKind {
    pub const ALL: [Self; 5] = [Self::Morale, Self::Stragglers, Self::Recovery, Self::Rally, Self::GunLoss];

    /// Its title, and what it is for.
    pub const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Morale => ("Morale check", "With no fire"),
            Self::Stragglers => ("Stragglers", "Forced march, or retreat"),
            Self::Recovery => ("Recovery", "Stragglers come back"),
            Self::Rally => ("Rally", "From rout or blood lust"),
            Self::GunLoss => ("Gun loss", "Limbering by the enemy"),
        }
    }

    /// The brigades that the game calls on for it now.
    pub fn called(self, view: cwb::View) -> Vec<BrigadeId> {
        match self {
            Self::Stragglers => view.sheets().owing_retreat_checks(),
            Self::Recovery => view.able_to_recover(),
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct CheckFields {
    kind: CheckKind,
    side: Field<Side>,
    called: Memo<Vec<BrigadeId>>,
    stack: StackFields,
    cause: Field<Strain>,
    state: Field<MoraleState>,
    is_engaged: Flag,
    rating: Field<Rating>,
    battery: Field<i32>,
}

impl CheckFields {
    pub fn new(form: Form, venue: Venue, kind: CheckKind) -> Self {
        let side = form.keyword("side", venue.game().map_or(Side::A, |game| game.side()).key());
        let owner = Memo::new(move |_| side.get().unwrap_or(Side::A));
        let called = move || venue.game()?.view(|view| Some(kind.called(view.as_side(owner.get())?.cwb()?)));
        let called = Memo::new(move |_| called().unwrap_or_default());
        // Every brigade of a retreat must check, so they come up one after another.
        let owing = move || called.read().first().filter(|_| kind == CheckKind::Stragglers).map(ToString::to_string);
        let defaults = Defaults { brigade: (move || owing().unwrap_or_default()).into(), ..Defaults::at(venue) };

        Self {
            kind,
            side,
            called,
            stack: StackFields::new(form, venue, "", owner, defaults),
            cause: form
                .keyword("cause", move || if owing().is_some() { Strain::Retreat } else { Strain::FirstMarch }.key()),
            state: form.keyword("state", MoraleState::Routed.key()),
            is_engaged: form.flag("enemy-adjacent", true),
            rating: form.number("rating", "0"),
            battery: form.number_within("battery", BATTERY, "5"),
        }
    }

    /// `None` while a field is bad.
    pub fn get(self) -> Option<Fight> {
        let side = self.stack.side.get();
        Some(match self.kind {
            CheckKind::Morale => Fight::MoraleCheck(self.stack.get()?),
            CheckKind::Stragglers => Fight::Stragglers(self.stack.get()?, self.cause.get()?),
            CheckKind::Recovery => Fight::Recovery(self.stack.get()?),
            CheckKind::GunLoss => Fight::GunLoss(side, GunPoints::nearest(self.battery.get()?)),
            CheckKind::Rally => {
                let mut rally = Rally::new(side, self.state.get()?);
                (rally.enemy_adjacent, rally.leader) =
                    (self.is_engaged.get()?, self.rating.get().map(|rating| Some(rating).filter(|it| it.get() > 0))?);
                Fight::Rally(rally)
            }
        })
    }
}

#[component]
pub fn CheckInputs(fields: CheckFields) -> impl IntoView {
    let CheckFields { kind, stack, called, state, .. } = fields;
    let venue = stack.venue;
    let has_sides = venue.game().is_some_and(|game| game.view(|view| view.setup().seats(view.side().other())));
    let inputs = match kind {
        CheckKind::Morale => view! {
            <Units fields=stack label="Brigade" />
            <Conditions fields=stack role=Role::Checker />
            <Night venue />
        }
        .into_any(),
        CheckKind::Stragglers => view! {
            <Units fields=stack label="Brigade" called is_single=true />
            <Chips input=fields.cause label="Cause" />
            <Conditions fields=stack role=Role::Straggler />
            <Night venue />
        }
        .into_any(),
        CheckKind::Recovery => view! {
            <Units fields=stack label="Brigade" called is_single=true />
            <Explained
                text="Roll in your Rally Phase, for each brigade that still has its recovery marker."
                rule=Rule::Recovery
            />
            <Night venue />
        }
        .into_any(),
        CheckKind::Rally => view! {
            <Chips input=state label="State" />
            <Show when=move || state.get() == Some(MoraleState::BloodLust) || fields.is_engaged.get().is_none()>
                <Toggle flag=fields.is_engaged label="An enemy is adjacent" />
            </Show>
            <Show when=move || state.get() == Some(MoraleState::Routed) || fields.rating.get().is_none()>
                <Chips input=fields.rating label="Rating of a leader with it, or 0" />
            </Show>
        }
        .into_any(),
        CheckKind::GunLoss => view! { <Chips input=fields.battery label="Gun points of the battery" /> }.into_any(),
    };
    view! { <div class="hex">{has_sides.then(|| view! { <Whose label="Unit" side=Some(fields.side) /> })} {inputs}</div> }
}

#[component]
pub fn CheckOdds(fields: CheckFields) -> impl IntoView {
    let odds = Memo::new(move |_| {
        let stack = fields.stack.get().filter(|_| fields.kind == CheckKind::Morale)?;
        fields.stack.venue.desk(|desk| desk.check_odds(&stack).ok()?)
    });
    let chance = move |of: fn(Odds) -> f64| Signal::derive(move || odds.get().map(of).unwrap_or_default());
    view! {
        <Show when=move || odds.read().is_some()>
            <div class="odds">
                <Percent name="p-retreat" label="retreats" chance=chance(|it| it.retreat) />
                <Percent name="p-rout" label="routs" chance=chance(|it| it.rout) />
                <Percent name="p-wreck" label="wrecked" chance=chance(|it| it.wreck) />
            </div>
        </Show>
    }
}
