//! Asks for the EF of federations that were placed with a tap, once a check needs it.

use crate::ui::{
    form::{Form, Keyboard, OneLine, TextBox},
    parts::battle::for_army,
    state::use_game,
};
use adjutant::engine::{
    Keyword, Side,
    austerlitz::{ArmyAction, Battle, Ef, Federation, FederationNumber},
};
use leptos::prelude::*;

/// For federation `only`, or else for all of the army that lack one.
#[component]
pub fn MissingEf(side: Side, #[prop(optional)] only: Option<FederationNumber>) -> impl IntoView {
    let (game, whose) = (use_game(), only.map_or("all".to_owned(), |number| number.to_string()));
    let form = Form::draft(&format!("ef-{}-{whose}", side.key()));
    let ef = form.field::<Ef>(format!("ef-{whose}"), "");
    let given = move |battle: &Battle| {
        let is_meant = |it: &&Federation| it.ef.is_none() && only.is_none_or(|only| only == it.number);
        let ef = Some(ef.get()?);
        Some(battle.army(side).federations.iter().filter(is_meant).map(|it| Federation { ef, ..it.clone() }).collect())
    };
    let label = only.map_or("One EF for all that have none".to_owned(), |number| format!("EF of federation {number}"));
    view! {
        <OneLine
            button="Set EF"
            name=format!("Set EF: {}", only.map_or("all".to_owned(), |number| format!("federation {number}")))
            on_submit=move || form.submit(game.battle(given).map(|all| for_army(side, ArmyAction::Muster(all))))
        >
            <TextBox input=ef label example="1 to 20, such as 6.7" keyboard=Keyboard::Decimal />
        </OneLine>
    }
}
