use super::result::{Fight, FightResult};
use crate::ui::{
    form::StartOver,
    parts::{
        combat::{Bout, CloseFields, CloseInputs, CloseOdds, DiceDock, DiceSoFar, Venue},
        page::{Foot, Live, Page},
    },
    router::use_router,
    state::use_game,
    widgets::{Button, When},
};
use adjutant::engine::cwb::combat::{Affair, Procedure};
use leptos::prelude::*;

#[component]
pub fn CloseCombatSheet() -> impl IntoView {
    let (venue, fight) = (Venue::Game(use_game()), Fight::new("close-combat", Affair::CloseCombat));
    let (router, form, fields) = (use_router(), fight.form, CloseFields::new(fight.form, venue));
    let bout = Bout::new(form, venue, move || fields.combat.get().map(Procedure::CloseCombat));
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
            <When when=is_open fallback=move || view! { <FightResult fight /> }>
                <DiceSoFar bout />
                <CloseInputs fields />
                <StartOver form />
            </When>
            <Live slot>
                <When when=move || is_open() && !bout.has_dice()>
                    <CloseOdds fields />
                </When>
            </Live>
            <Foot slot>
                <When when=is_open fallback=go_on>
                    <DiceDock bout on_end=move |resolution| fight.resolve(resolution) />
                </When>
            </Foot>
        </Page>
    }
}
