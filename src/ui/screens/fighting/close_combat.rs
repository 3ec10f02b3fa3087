//! A close combat: both stacks on one screen, with its steps below them.

use super::result::FightResult;
use crate::ui::{
    parts::{
        combat::{Board, CloseFields, CloseKeys, CloseOdds, DiceDock, DiceSoFar, FightDice, Keypad, RollLines},
        page::{Foot, Page, UnplayedDice},
        phase::turn_draft,
    },
    router::use_router,
    state::use_game,
    widgets::Button,
};
use adjutant::engine::cwb::{
    Action,
    combat::{Cast, FightKind},
};
use leptos::prelude::*;
use std::borrow::Cow;

/// The place in the history after which the draft's combat stands. The draft outlasts it, so that Undo leads back.
const SENT_AFTER: &str = "sent-after";

#[component]
pub fn CloseCombatSheet() -> impl IntoView {
    let (game, router, form) = (use_game(), use_router(), turn_draft("close-combat"));
    let board = Board::in_game(form, game);
    let fields = CloseFields::new(board);
    let dice = FightDice::new(board, move || fields.fight()).ending_in(move |fight, throws| {
        let next = game.view(|view| view.history().next().map_or(0, |latest| latest.position() + 1));
        form.set(SENT_AFTER, &next.to_string());
        game.play(Action::Fight(Box::new(fight), throws));
    });
    let report = Memo::new(move |_| {
        let sent_after: usize = form.text(SENT_AFTER)?.parse().ok()?;
        game.view(|view| {
            let since =
                view.history().take_while(|line| line.position() >= sent_after).filter(|line| !line.is_undone());
            since
                .filter_map(|line| line.report())
                .find(|report| report.kind == FightKind::CloseCombat)
                .map(Cow::into_owned)
        })
    });
    let is_open = move || report.read().is_none();
    let unplayed = dice.unplayed();
    provide_context(UnplayedDice { are_any: Signal::derive(move || is_open() && unplayed.are_any.get()), ..unplayed });
    let done = move || {
        form.clear();
        router.close();
    };
    let go_on = move || {
        view! {
            <div class="row">
                <Button label="Another" on_press=move || form.clear() />
                <Button class="primary" label="Done" on_press=done />
            </div>
        }
    };
    view! {
        <Page title="Close combat" has_undo=true fills=true>
            <Show
                when=is_open
                fallback=move || {
                    view! {
                        <div class="key-panel">
                            <FightResult report />
                        </div>
                    }
                }
            >
                <Keypad dice>
                    <CloseKeys fields />
                    <div class="steps-so-far">
                        <Show when=move || dice.has_dice()>
                            <DiceSoFar dice />
                            <RollLines lines=move || dice.lines() />
                        </Show>
                    </div>
                </Keypad>
            </Show>
            <Foot slot>
                <Show when=is_open fallback=go_on>
                    <DiceDock dice idle=Cast::Fire hexes=vec![fields.attacker, fields.defender]>
                        <CloseOdds fields />
                    </DiceDock>
                </Show>
            </Foot>
        </Page>
    }
}
