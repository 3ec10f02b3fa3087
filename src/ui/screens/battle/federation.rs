//! One federation's sheet: all that the picture offers, without the picture.

use crate::ui::{
    form::{Chips, Form, OneLine, Stepper, TextBox},
    parts::{
        battle::{battle_draft, for_army},
        page::{Foot, Page},
        piece::{self, MoveLine, PieceActions},
        printout::thousands,
    },
    route::Piece,
    state::{Then, use_game},
    widgets::{Button, Hint, Section, Text},
};
use adjutant::engine::{
    Bounded, Keyword,
    austerlitz::{ArmyAction, Battle, Condition, Federation},
};
use leptos::prelude::*;

#[component]
pub fn FederationSheet(piece: Piece) -> impl IntoView {
    let (game, Piece { side, number }) = (use_game(), piece);
    let federation = Memo::new(move |_| game.battle(|battle| piece.of(battle).cloned()));
    let is = move |condition| federation.get().is_some_and(|it| it.condition == condition);
    let state = move |&condition: &Condition| {
        let set = move || {
            if !is(condition) {
                game.play_for(side, ArmyAction::SetCondition(number, condition));
            }
        };
        view! { <Button label=condition.label() pressed=move || is(condition) on_press=set /> }
    };
    view! {
        <Page title=move || game.battle(|battle| piece.title(battle)) has_undo=true>
            <div class="card">
                <Text class="strong" text=move || federation.get().as_ref().map(piece::facts).unwrap_or_default() />
                <Text text=move || game.battle(|battle| piece.standing(battle)) />
                <Hint text=move || game.battle(|battle| origins(piece, battle)) />
            </div>
            <Show when=move || !is(Condition::Gone)>
                <MoveLine form=battle_draft(&format!("move-{piece}")) piece example="Such as 19/33" />
            </Show>
            <div role="group" class="chips" aria-label="State">
                {Condition::ALL.iter().map(state).collect_view()}
            </div>
            <Details piece federation />
            <div class="row">
                <Show when=move || federation.get().is_some_and(|it| it.cell.is_some())>
                    <Button
                        label="Take off the field"
                        on_press=move || game.play_for(side, ArmyAction::Move(number, None))
                    />
                </Show>
                <Button
                    class="danger"
                    label="Remove"
                    on_press=move || game.play(for_army(side, ArmyAction::Disband(number)).then(Then::CloseSheet))
                />
            </div>
            <Foot slot>
                <PieceActions piece />
            </Foot>
        </Page>
    }
}

/// Its group in the printout, and its row of the plan.
fn origins(piece: Piece, battle: &Battle) -> String {
    let army = battle.army(piece.side);
    let group = piece.of(battle).and_then(|it| army.group(it.group?));
    let group = group.map(|it| format!("Group {}: {}, {} men. ", it.number, it.code, thousands(it.men.get())));
    let row = army.plan.iter().find(|row| row.federation == piece.number).map(|row| format!("In the plan: {row}."));
    group.into_iter().chain(row).collect()
}

#[component]
fn Details(piece: Piece, federation: Memo<Option<Federation>>) -> impl IntoView {
    let form = Form::draft(&format!("federation-{piece}")).editing();
    let text = move |of: fn(Federation) -> String| move || federation.get().map(of).unwrap_or_default();
    let name = form.field("name", text(|it| it.name.to_string()));
    let (arm, ef) = (
        form.keyword("arm", text(|it| it.arm.key().to_owned())),
        form.ef("ef", text(|it| it.ef.map(|ef| ef.to_string()).unwrap_or_default())),
    );
    let correction = move || {
        let mut corrected = federation.get()?;
        (corrected.name, corrected.arm) = (name.get()?, arm.get()?);
        if ef.input().is_changed() {
            corrected.ef = Some(ef.get()?);
        }
        Some(for_army(piece.side, ArmyAction::Muster(vec![corrected])))
    };
    view! {
        <Section title="Details">
            <OneLine class="stacked" button="Correct" on_submit=move || form.submit(correction())>
                <TextBox input=name label="Name (optional)" />
                <Chips input=arm label="Arm" />
                <Stepper input=ef label="EF (experience factor)" />
            </OneLine>
        </Section>
    }
}
