//! Fire, close combat and the checks, with no game: the dice are inputs of the link too.

use super::calculators::Built;
use crate::ui::{
    form::{Chips, Form},
    parts::combat::{
        Board, CheckFields, CheckKeys, CheckOdds, CloseFields, CloseKeys, CloseOdds, DiceDock, DiceSoFar, FateCard,
        FightDice, FireFields, FireOdds, FirerKeys, Keypad, RollLines, TargetKeys,
    },
    route::CheckKind,
    screens::reference::charts::CombatChart,
    widgets::{Button, Explained, Output, Unmended},
};
use adjutant::engine::{
    Bounded, Keyword, Rule,
    cwb::combat::{Chart, Fate, FireLevel, Sign},
};
use leptos::prelude::*;

pub fn fire(form: Form) -> Built {
    let board = Board::calculator(form);
    let fields = FireFields::in_calculator(board);
    let keys = move || {
        view! {
            <FirerKeys board firers=fields.firers />
            <TargetKeys fields />
        }
    };
    built(FightDice::new(board, move || fields.fight()), keys.into(), (move || view! { <FireOdds fields /> }).into())
}

pub fn close_combat(form: Form) -> Built {
    let board = Board::calculator(form);
    let fields = CloseFields::new(board);
    let dice = FightDice::new(board, move || fields.fight());
    built(dice, (move || view! { <CloseKeys fields /> }).into(), (move || view! { <CloseOdds fields /> }).into())
}

pub fn check(form: Form, kind: CheckKind) -> Built {
    let board = Board::calculator(form);
    let fields = CheckFields::new(board, kind);
    let dice = FightDice::new(board, move || fields.fight());
    built(dice, (move || view! { <CheckKeys fields /> }).into(), (move || view! { <CheckOdds fields /> }).into())
}

fn built(dice: FightDice, keys: ViewFn, odds: ViewFn) -> Built {
    let fates = Memo::new(move |_| dice.report().map(|report| report.fates).unwrap_or_default());
    let fields = view! {
        <Keypad dice>
            {move || fates.get().into_iter().map(|fate| view! { <FateCard fate /> }).collect_view()} {keys.run()}
            <Show when=move || dice.has_dice()>
                <DiceSoFar dice />
                <RollLines lines=move || dice.lines() />
            </Show>
        </Keypad>
    };
    let foot = view! {
        <DiceDock dice hexes=Vec::new()>
            {odds.run()}
        </DiceDock>
        <Show when=move || dice.has_dice() && !fates.read().is_empty()>
            <Button class="primary" label="Again" on_press=move || dice.forget() />
        </Show>
    };
    Built {
        fields: fields.into_any(),
        live: Some((move || figures(&fates.read())).into_any()),
        foot: Some(foot.into_any()),
    }
}

/// The end of it in bare figures. Those of a close combat are the defender's, and whether he lost the hex.
fn figures(fates: &[Fate]) -> Option<impl IntoView + use<>> {
    let (fate, attacker) = fates.split_last()?;
    let losses = fate.losses?;
    let taken = attacker.first().map(|it| ("taken", "hex taken", i32::from(it.signs.contains(&Sign::TookHex))));
    let figures = [
        Some(("casualties", "casualties", losses.casualties.get())),
        Some(("stragglers", "stragglers", losses.stragglers.get())),
        Some(("retreat", "hexes back", fate.retreat.get())),
        (fate.guns_lost.get() > 0).then_some(("guns-lost", "guns lost", fate.guns_lost.get())),
        (losses.recovered.get() > 0).then_some(("recovered", "recovered", losses.recovered.get())),
        taken,
    ];
    let figure = |(name, label, figure): (&'static str, &'static str, i32)| {
        view! {
            <div class="chance">
                <b>
                    <Output name label figure=figure.to_string() />
                </b>
                <span class="caption">{label}</span>
            </div>
        }
    };
    Some(view! { <div class="odds">{figures.into_iter().flatten().map(figure).collect_view()}</div> })
}

pub fn extended_line(form: Form) -> Built {
    let (level, hexes) = (form.keyword::<FireLevel>("level", FireLevel::Ab.key()), form.number("hexes", "2"));
    let parts = Memo::new(move |_| Some(level.get()?.extended(hexes.get()?)));
    let levels = move || parts.get().flatten().into_iter().flatten().map(Keyword::label).collect::<Vec<_>>().join(", ");
    let fields = view! {
        <Chips input=level label="The brigade's fire level" />
        <Chips input=hexes label="Hexes" />
        <CombatChart chart=Chart::ExtendedLines />
    };
    let live = view! {
        <Show when=move || matches!(*parts.read(), Some(Some(_)))>
            <div class="total phrase">
                "The parent first: " <Output name="levels" label="Fire level of each hex" figure=levels />
            </div>
        </Show>
        <Show when=move || matches!(*parts.read(), Some(None))>
            <Explained class="error" text="It is too weak to put a C in each hex." rule=Rule::ExtendedLines />
        </Show>
        <Unmended when=move || parts.read().is_none() />
    };
    Built::new(fields, Some(live.into_any()))
}
