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
