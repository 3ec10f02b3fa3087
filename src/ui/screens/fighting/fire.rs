//! The Fire tab.

use super::result::{FightResult, SentFight};
use crate::ui::{
    form::StartOver,
    parts::{
        combat::{DiceDock, DiceSoFar, FightDice, FireFields, FireInputs, FireOdds, Venue},
        leader_hit::LeaderHit,
        page::{Foot, Live, Page},
    },
    route::{CheckKind, Screen},
    router::href,
    state::{Intent, use_game},
    widgets::{Button, Section, Tile},
};
use adjutant::engine::{
    cwb::{
        Action,
        combat::{Fight, FightKind, Sign},
    },
    game::Seating,
};
use leptos::prelude::*;

#[component]
pub fn FireScreen() -> impl IntoView {
    let (venue, fight) = (Venue::Game(use_game()), SentFight::new("fire", FightKind::Fire));
    let (form, fields) = (fight.form, FireFields::new(fight.form, venue));
    let fight_dice = FightDice::new(form, venue, move || fields.fire.get().map(Fight::Fire));
    let is_open = move || !fight.is_over();
    view! {
        <Page title="Fire">
            <Show when=is_open fallback=move || view! { <FightResult fight /> }>
                <LeaderHit />
                <DiceSoFar fight_dice />
                <FireInputs fields />
                <StartOver form />
            </Show>
            <OtherFights />
            <Live slot>
                <Show when=move || is_open() && !fight_dice.has_dice()>
                    <FireOdds fields />
                </Show>
            </Live>
            <Foot slot>
                <Show when=is_open fallback=move || view! { <GoOn fight fields /> }>
                    <SpendOnly fight fields />
                    <DiceDock fight_dice on_end=move |resolution| fight.resolve(resolution) />
                </Show>
            </Foot>
        </Page>
    }
}

#[component]
fn GoOn(fight: SentFight, fields: FireFields) -> impl IntoView {
    let is_gone = |sign: &Sign| matches!(sign, Sign::Destroyed | Sign::Eliminated | Sign::WagonLost);
    let survivor = move || fight.report.get()?.fates.pop().filter(|fate| !fate.signs.iter().any(is_gone));
    view! {
        <div class="row">
            <Show when=move || survivor().is_some()>
                <Button
                    label="Same target"
                    on_press=move || _ = survivor().map(|fate| fight.form.replace(fields.at_same_target(&fate)))
                />
            </Show>
            <Button class="primary" label="Next fire" on_press=move || fight.form.replace(fields.next()) />
        </div>
    }
}

/// With a phone each, the firer only says his points, and pays for them.
#[component]
fn SpendOnly(fight: SentFight, fields: FireFields) -> impl IntoView {
    let game = use_game();
    let totals = Memo::new(move |_| {
        let is_untargeted = fields
            .fire
            .read()
            .as_ref()
            .is_some_and(|it| it.target.brigades.is_empty() && it.target.batteries.is_empty());
        let is_own = fields.firing_side() == game.side() && game.is_seated(Seating::OneSide);
        let weight = fields.weight().filter(|_| is_untargeted && is_own)?;
        game.cwb(|view| {
            Some(view.sheets().totals().after_firing(weight)).filter(|after| *after != view.sheets().totals())
        })
    });
    let spend = move || {
        if let Some(totals) = totals.get() {
            fight.form.replace(fields.next());
            game.play(Intent::new(Action::SetTotals(totals)).with_result());
        }
    };
    view! {
        <Show when=move || totals.read().is_some()>
            <Button class="primary" label="Spend the ammunition" on_press=spend />
        </Show>
    }
}

#[component]
fn OtherFights() -> impl IntoView {
    let check = |kind: CheckKind| {
        let (title, detail) = kind.words();
        view! { <Tile title detail href=href(Screen::Check(kind)) /> }
    };
    view! {
        <div class="screen-only">
            <Section title="Other rolls">
                <div class="pairs">
                    <Tile title="Close combat" detail="Step by step" href=href(Screen::CloseCombat) />
                    {CheckKind::ALL.map(check)}
                </div>
            </Section>
        </div>
    }
}
