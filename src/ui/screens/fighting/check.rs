//! A check of one roll. They come in runs, so the form is ready for the next at once.

use super::result::draft;
use crate::ui::{
    form::StartOver,
    parts::{
        combat::{CheckFields, CheckInputs, CheckOdds, DiceDock, FightDice, Venue},
        page::{Foot, Live, Page},
    },
    route::CheckKind,
    state::{Intent, use_game},
};
use adjutant::engine::cwb::Action;
use leptos::prelude::*;

#[component]
pub fn CheckSheet(kind: CheckKind) -> impl IntoView {
    let (title, _) = kind.words();
    let (venue, form) = (Venue::Game(use_game()), draft(&kind.to_string()));
    let fields = CheckFields::new(form, venue, kind);
    let fight_dice = FightDice::new(form, venue, move || fields.get());
    let resolve = move |(fight, throws)| form.submit(Some(Intent::new(Action::Fight(Box::new(fight), throws)).with_result()));
    view! {
        <Page title has_undo=true>
            <CheckInputs fields />
            <StartOver form />
            <Live slot>
                <CheckOdds fields />
            </Live>
            <Foot slot>
                <DiceDock fight_dice on_end=resolve />
            </Foot>
        </Page>
    }
}
