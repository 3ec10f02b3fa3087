use super::result::{FightResult, SentFight};
use crate::ui::{
    form::StartOver,
    parts::{
        combat::{CloseFields, CloseInputs, CloseOdds, DiceDock, DiceSoFar, FightDice, Venue},
        page::{Foot, Live, Page},
    },
    router::use_router,
    state::use_game,
    widgets::Button,
};
use adjutant::engine::cwb::combat::{Fight, FightKind};
use leptos::prelude::*;

#[component]
pub fn CloseCombatSheet() -> impl IntoView {
    let (venue, fight) = (Venue::Game(use_game()), SentFight::new("close-combat", FightKind::CloseCombat));
    let (router, form, fields) = (use_router(), fight.form, CloseFields::new(fight.form, venue));
    let fight_dice = FightDice::new(form, venue, move || fields.combat.get().map(Fight::CloseCombat));
    let is_open = move || !fight.is_over();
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
        <Page title="Close combat" has_undo=true>
            <Show when=is_open fallback=move || view! { <FightResult fight /> }>
                <DiceSoFar fight_dice />
                <CloseInputs fields />
                <StartOver form />
            </Show>
            <Live slot>
                <Show when=move || is_open() && !fight_dice.has_dice()>
                    <CloseOdds fields />
                </Show>
            </Live>
            <Foot slot>
                <Show when=is_open fallback=go_on>
                    <DiceDock fight_dice on_end=move |resolution| fight.resolve(resolution) />
                </Show>
            </Foot>
        </Page>
    }
}
