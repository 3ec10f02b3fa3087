//! A check of one roll. They come in runs, so the form is ready for the next at once.

use super::result::draft;
use crate::ui::{
    form::StartOver,
    parts::{
        combat::{Bout, CheckFields, CheckInputs, CheckKind, CheckOdds, DiceDock, Venue},
        page::{Foot, Live, Page},
    },
    state::{Intent, use_game},
};
use adjutant::engine::cwb::Action;
use leptos::prelude::*;

#[component]
pub fn CheckSheet(kind: CheckKind) -> impl IntoView {
    let (name, title, _) = kind.words();
    let (venue, form) = (Venue::Game(use_game()), draft(name));
    let fields = CheckFields::new(form, venue, kind);
    let bout = Bout::new(form, venue, move || fields.get());
    let resolve = move |resolution| form.submit(Some(Intent::new(Action::Resolve(Box::new(resolution))).with_result()));
    view! {
        <Page title has_undo=true>
            <CheckInputs fields />
            <StartOver form />
            <Live slot>
                <CheckOdds fields />
            </Live>
            <Foot slot>
                <DiceDock bout on_end=resolve />
            </Foot>
        </Page>
    }
}
