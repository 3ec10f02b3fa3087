use crate::ui::{
    form::{Keyboard, OneLine, TextBox},
    parts::battle::{battle_draft, for_army},
    state::use_game,
    widgets::{Explained, Section, Text},
};
use adjutant::engine::{
    BadInput, Keyword, Rule, Side,
    austerlitz::{ArmyAction, MoraleLost},
};
use leptos::prelude::*;
use std::str::FromStr;

/// Morale lost, typed with or without its sign.
pub struct Percent(pub MoraleLost);

impl FromStr for Percent {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        text.trim_end_matches([' ', '%']).parse().map(Self)
    }
}

#[component]
pub fn ArmyMorale(side: Side) -> impl IntoView {
    let (game, form) = (use_game(), battle_draft(&format!("morale-{}", side.key())).editing());
    let now = move || game.battle(|battle| battle.army(side).morale_lost.to_string());
    let lost = form.field::<Percent>("lost", now);
    view! {
        <Section title="The army's morale">
            <Text class="strong" text=move || format!("{}% is lost.", now()) />
            <OneLine
                button="Set morale"
                on_submit=move || form.submit(lost.get().map(|lost| for_army(side, ArmyAction::SetMorale(lost.0))))
            >
                <TextBox input=lost label="Morale lost in all, %" keyboard=Keyboard::Digits />
            </OneLine>
            <Explained text="0 for a fresh army. The more is lost, the harder each check." rule=Rule::Morale />
        </Section>
    }
}

/// Entering it again corrects it, so it is never counted twice.
#[component]
pub fn CostOfDeath(side: Side) -> impl IntoView {
    let (game, form) = (use_game(), battle_draft(&format!("mourning-{}", side.key())).editing());
    let entered = move || game.battle(|battle| battle.army(side).cost_of_death());
    let cost = form.field::<Percent>("loss", move || entered().map(|cost| cost.to_string()).unwrap_or_default());
    let total = move || {
        let lost = game.battle(|battle| battle.army(side).morale_lost.to_string());
        entered()
            .map_or(format!("{lost}% is lost."), |cost| format!("{lost}% is lost, with the {cost}% for his death."))
    };
    view! {
        <Section title="The army's morale">
            <Text class="strong" text=total />
            <OneLine
                button="Add"
                on_submit=move || form.submit(cost.get().map(|cost| for_army(side, ArmyAction::Mourn(cost.0))))
            >
                <TextBox input=cost label="Morale that his death costs, %" keyboard=Keyboard::Digits />
            </OneLine>
            <Explained text="If your rulebook calls for any. It does not touch the checks above." rule=Rule::Death />
        </Section>
    }
}
