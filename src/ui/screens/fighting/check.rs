//! A check of one roll. They come in runs, so the form is ready for the next at once.

use crate::ui::{
    parts::{
        combat::{Board, CheckFields, CheckKeys, CheckOdds, DiceDock, FightDice, Keypad},
        page::{Foot, Page},
        phase::turn_draft,
    },
    route::CheckKind,
    state::{Intent, use_game},
};
use adjutant::engine::cwb::Action;
use leptos::prelude::*;

#[component]
pub fn CheckSheet(kind: CheckKind) -> impl IntoView {
    let board = Board::in_game(turn_draft(&kind.to_string()), use_game());
    let fields = CheckFields::new(board, kind);
    let resolve =
        move |fight, throws| board.form.submit(Some(Intent::new(Action::Fight(Box::new(fight), throws)).with_result()));
    let dice = FightDice::new(board, move || fields.fight()).ending_in(resolve);
    provide_context(dice.unplayed());
    let hexes = Vec::from_iter(matches!(kind, CheckKind::Morale | CheckKind::Stragglers).then_some(fields.unit));
    view! {
        <Page title=kind.words().0 has_undo=true>
            <Keypad dice>
                <CheckKeys fields />
            </Keypad>
            <Foot slot>
                <DiceDock dice hexes>
                    <CheckOdds fields />
                </DiceDock>
            </Foot>
        </Page>
    }
}
