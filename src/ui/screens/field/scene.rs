//! The drawing of the field: a few paths, and a label for each federation.

use super::hand::{Hand, Tool};
use crate::ui::{
    parts::drawing::{self, Label, Labels, Layer, Layers, SQUARE, UNIT, shape, stamp, stamped},
    state::use_game,
};
use adjutant::engine::{
    Bounded, Keyword, Side,
    austerlitz::{Area, Battle, Cell, Condition, Field, Influence},
    cwb::HqState,
    game::View,
};
use leptos::prelude::*;

/// More would bury the best ones; the list ranks them all.
const RANKS_DRAWN: usize = 12;
const STAR: &str = "m10-20l9 22 23 1-18 15 6 23-20-13-20 13 6-23-18-15 23-1z";

#[component]
pub fn Scene(hand: Hand) -> impl IntoView {
    let game = use_game();
    let field = Memo::new(move |_| game.battle(|battle| battle.field().clone()));
    view! {
        <Layers layers=move || drawing::ground(&field.read()) />
        <Labels labels=move || scale(&field.read()) />
        <Layers layers=move || game.battle(|battle| under_the_numbers(battle, hand)) />
        <Labels labels=move || game.battle(numbers) />
        <Layers layers=move || game.battle(|battle| over_the_numbers(battle, hand)) />
        <Labels labels=move || game.view(|view| badges(view, hand)).unwrap_or_default() />
    }
}

/// The commander's area as it is, or as it would be after the move or choice that is not yet made.
fn area(battle: &Battle, hand: Hand) -> Option<Area<'_>> {
    match (hand.picked.get().and_then(|piece| piece.of(battle)), hand.pending.get()) {
        (Some(picked), Some(to)) => {
            let mut moved = picked.clone();
            moved.cell = Some(to);
            battle.area_with(hand.side(), &moved)
        }
        (Some(candidate), None) if hand.tool.get() == Tool::BestPlace => battle.area_with(hand.side(), candidate),
        _ => battle.area(hand.side()),
    }
}

/// Along the edges of the printed field.
fn scale(field: &Field) -> Vec<Label> {
    let marks = |count: i32, cell: fn(i32) -> Cell| {
        (5..=count).step_by(5).map(move |line| Label::in_cell("edge", cell(line), [50, 50], line))
    };
    marks(field.settings.width.get(), |x| Cell::new(x, 0))
        .chain(marks(field.settings.height.get(), |y| Cell::new(0, y)))
        .collect()
}

fn under_the_numbers(battle: &Battle, hand: Hand) -> Vec<Layer> {
    let area = area(battle, hand);
    let seen = hand.picked.get().and_then(|piece| piece.of(battle)?.cell).filter(|_| hand.pending.get().is_none());
    let sight = area.zip(seen).map(|(area, to)| sight_line(battle.field(), area.origin(), to));
    let (mut tokens, mut fleeing) = ([String::new(), String::new()], String::new());
    for (side, federation) in battle.federations() {
        let Some(cell) = federation.cell else { continue };
        stamp(&mut tokens[side.index()], cell, shape(federation.arm));
        if federation.condition == Condition::Fleeing {
            stamp(&mut fleeing, cell, "m4 96l15-18 15 18 16-18 16 18 15-18 15 18");
        }
    }
    let [solid, outlined] = tokens;
    let troops = [("token-a", solid), ("token-b", outlined), ("fleeing", fleeing)];
    area.into_iter().flat_map(drawing::influence).chain(sight.unwrap_or_default()).chain(troops).collect()
}

/// The line from the commander to a cell, and a cross on each cell that blocks it.
fn sight_line(field: &Field, from: Cell, to: Cell) -> [Layer; 2] {
    let middle = |cell: Cell| format!("{} {}", cell.x() * UNIT + 50, cell.y() * UNIT + 50);
    [
        ("sight", format!("M{}L{}", middle(from), middle(to))),
        ("obstacle", stamped(field.obstacles(from, to), "m20 20l60 60m0-60l-60 60")),
    ]
}

fn numbers(battle: &Battle) -> Vec<Label> {
    let labels = battle.federations().filter_map(|(side, federation)| {
        let class = match (side, federation.number.get() > 99) {
            (Side::A, false) => "number-a",
            (Side::A, true) => "number-a long",
            (Side::B, false) => "number-b",
            (Side::B, true) => "number-b long",
        };
        Some(Label::in_cell(class, federation.cell?, [50, 51], federation.number))
    });
    labels.collect()
}

fn over_the_numbers(battle: &Battle, hand: Hand) -> Vec<Layer> {
    let outlined = [hand.picked.get().and_then(|piece| piece.of(battle)?.cell), hand.pending.get()];
    let star = |side| {
        ("star", stamped(battle.army(side).in_the_field().ok().and_then(|(_, federation)| federation.cell), STAR))
    };
    vec![("picked", stamped(outlined.into_iter().flatten(), SQUARE)), star(Side::A), star(Side::B)]
}

fn badges(view: View, hand: Hand) -> Option<Vec<Label>> {
    let (battle, ranking) = (view.battle()?, hand.ranking.get());
    let (area, moving) = (area(battle, hand), hand.pending.get().and(hand.picked.get()).map(|piece| piece.number));
    let friends = battle.army(hand.side()).federations.iter().filter(|friend| Some(friend.number) != moving);
    let bonuses = friends.filter_map(|friend| match friend.influence(area) {
        Influence::Bonus => Some(Label::in_cell("bonus", friend.cell?, [86, 10], "+1")),
        Influence::OutOfSight => Some(Label::in_cell("unseen-badge", friend.cell?, [86, 10], "×")),
        _ => None,
    });
    let ranks = ranking.iter().take(RANKS_DRAWN).filter_map(|place| {
        let class = if place.rank == 1 { "rank best" } else { "rank" };
        Some(Label::in_cell(class, place.piece.of(battle)?.cell?, [50, 100], format!("#{}", place.rank)))
    });
    let hq = view.hq_on_field().and_then(|(army, federation)| {
        let state = match army.hq.state {
            _ if !view.cwb()?.options().hq_rule.tracks_hq() => "HQ",
            HqState::Moving => "HQ moving",
            HqState::Stationary => "HQ stationary",
        };
        Some(Label::in_cell("hq-flag", federation.cell?, [50, if ranking.is_empty() { 116 } else { 146 }], state))
    });
    Some(bonuses.chain(ranks).chain(hq).collect())
}
