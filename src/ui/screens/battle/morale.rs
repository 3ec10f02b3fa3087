//! A federation's morale check.

use super::{missing_ef::MissingEf, percentile::PercentilePad};
use crate::ui::{
    form::{Chips, Choice, Form, Keyboard, StartOver, Stepper, TextBox, Toggle},
    parts::{
        battle::for_army,
        page::{Foot, Live, Page},
    },
    route::{Piece, Screen},
    router::href,
    state::{Then, use_game},
    widgets::{Explained, Hint, Link, MoraleWorking, Objection, Reason},
};
use adjutant::engine::{
    Figure, Keyword, Rule,
    austerlitz::{Arm, ArmyAction, Battle, Check, Condition, Ef, Influence, Refusal, Situation, Stake},
};
use leptos::prelude::*;

#[component]
pub fn MoraleCheck(piece: Piece) -> impl IntoView {
    let game = use_game();
    let influence = move |battle: &Battle| piece.of(battle).map(|it| it.influence(battle.area(piece.side)));
    // What the player said of one position does not hold for the next.
    let position = move |battle: &Battle| {
        let (own, commanders) =
            (piece.of(battle).and_then(|it| it.cell), battle.area(piece.side).map(|area| area.origin()));
        let cells = [own, commanders].map(|cell| cell.map(|cell| cell.to_string()).unwrap_or_default());
        format!("{} {} {}", battle.number(), cells.join(" "), influence(battle).map_or("", Keyword::key))
    };
    let form = Form::draft(&format!("check-{piece}")).about(move || game.battle(position));
    let is_fleeing =
        move || game.battle(|battle| piece.of(battle).is_some_and(|it| it.condition == Condition::Fleeing));
    let situations =
        Signal::derive(move || game.battle(|battle| piece.of(battle).map(|it| situations(it.arm))).unwrap_or_default());
    let situation = form
        .choice::<Situation>("situation", situations, move || if is_fleeing() { Situation::Other.key() } else { "" });
    let stake =
        form.keyword::<Stake>("stake", move || if is_fleeing() { Stake::Reforming } else { Stake::Nothing }.key());
    let (square, modifier) = (form.optional("number", ""), form.number("modifier", "0"));
    let is_seen = form.flag("sight", Signal::derive(move || game.battle(influence) == Some(Influence::Bonus)));
    let is_in_area = move || matches!(game.battle(influence), Some(Influence::Bonus | Influence::OutOfSight));
    let is = move |kind| situation.get() == Some(kind);

    let check = move || {
        let mut check = Check::new(piece.number, situation.get()?);
        match check.situation {
            Situation::Other => check.stake = stake.get()?,
            Situation::ChargeSquare => check.square = square.if_given()?,
            _ => {}
        }
        (check.in_sight, check.modifier) = (is_in_area().then(|| is_seen.is_on()), modifier.get()?);
        Some(check)
    };
    let morale = Memo::new(move |_| game.battle(|battle| Some(battle.morale(piece.side, &check()?))));
    let refusal = move || morale.get()?.err().map(Reason::from);
    let roll = move |roll| {
        form.submit(check().map(|check| {
            for_army(piece.side, ArmyAction::CheckMorale(check, roll)).then(Then::CloseSheet).with_result()
        }))
    };
    let outcome = move || match situation.get() {
        Some(Situation::ChargeSquare) => "If it fails, the cavalry flees. If it passes, the infantry does.".to_owned(),
        other => format!("On failure: {}.", other.map_or("", Situation::on_failure)),
    };
    let lacks_ef = move || matches!(*morale.read(), Some(Err(Refusal::NoEf(_))));
    let obstacle = move || {
        view! {
            <Show when=lacks_ef fallback=move || view! { <Objection reason=refusal /> }>
                <Explained
                    text=format!(
                        "A check needs its experience factor, which is {} when newly raised.",
                        Ef::NEWLY_RAISED,
                    )
                    rule=Rule::Ef
                />
                <MissingEf side=piece.side only=piece.number />
                <Link label="Not infantry? Correct its arm" href=href(Screen::Federation(piece)) />
            </Show>
        }
    };
    view! {
        <Page title=move || format!("Morale: {}", game.battle(|battle| piece.title(battle)))>
            <Show when=move || refusal().is_none() fallback=obstacle>
                <Hint text=move || game.battle(|battle| piece.report(battle)) />
                <div class="one-a-line">
                    <Chips input=situation label="Situation" />
                </div>
                <Show
                    when=move || is(Situation::Other)
                    fallback=move || view! { <Explained text=outcome rule=Rule::Situations /> }
                >
                    <Chips input=stake label="The app does not have these rules: you choose" />
                </Show>
                <Show when=move || is(Situation::ChargeSquare)>
                    <TextBox
                        input=square
                        label="Enemy federation in square (optional)"
                        example="Its number"
                        keyboard=Keyboard::Digits
                    />
                </Show>
                <Show when=is_in_area>
                    <Toggle flag=is_seen label="The commander can see it" />
                </Show>
                <Stepper input=modifier label="Other modifier, in percentage points" />
                <StartOver form />
            </Show>
            <Live slot>
                {move || morale.get().and_then(Result::ok).map(|morale| view! { <MoraleWorking morale /> })}
            </Live>
            <Foot slot>
                <Show when=move || refusal().is_none()>
                    <PercentilePad form on_roll=Callback::new(roll) />
                </Show>
            </Foot>
        </Page>
    }
}

fn situations(arm: Arm) -> Vec<Choice> {
    let choice = |situation: &Situation| match situation.modifier() {
        0 => Choice::new(situation.key(), situation),
        points => Choice::new(situation.key(), format!("{situation} ({})", Figure::from(points))),
    };
    Situation::ALL.iter().filter(|situation| situation.fits(arm)).map(choice).collect()
}
