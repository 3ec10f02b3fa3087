//! The drawing of the field: a few paths, and a label for each federation.

use super::{
    hand::{Hand, Tool},
    tokens::{Ground, Look, Token, Tokens, badge, deployments},
};
use crate::ui::{
    parts::drawing::{self, CROSS, Label, Labels, Layer, Layers, RING, SQUARE, STAR, UNIT, stamped},
    state::use_game,
};
use adjutant::engine::{
    Side,
    austerlitz::{Area, Battle, Cell, Condition, Federation, Field},
    cwb::HqState,
    game::View,
};
use leptos::prelude::*;

#[component]
pub fn Scene(hand: Hand, field: Memo<Field>) -> impl IntoView {
    let game = use_game();

    view! {
        <Ground field />
        <Layers layers=move || game.battle(deployments) />
        <Layers layers=move || game.battle(|battle| under_the_troops(battle, hand)) />
        <Tokens tokens=move || game.battle(|battle| tokens(battle, hand)) />
        <Layers layers=move || game.battle(|battle| over_the_troops(battle, hand)) />
        <Labels labels=move || game.view(|view| badges(view, hand)).unwrap_or_default() />
    }
}

/// The commander's area as it is, or as it would be after the move or choice that is not yet made.
pub fn area(battle: &Battle, hand: Hand) -> Option<Area<'_>> {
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

fn tokens(battle: &Battle, hand: Hand) -> Vec<Token> {
    let (area, own) = (area(battle, hand), hand.side());
    let token = |(side, it): (Side, &Federation)| {
        let cell = it.cell?;
        Some(Token {
            look: Look::of(side, cell, area.filter(|_| side == own)),
            number: it.number,
            arm: it.arm,
            cell,
            is_fleeing: it.condition == Condition::Fleeing,
        })
    };
    battle.federations().filter_map(token).collect()
}

fn under_the_troops(battle: &Battle, hand: Hand) -> Vec<Layer> {
    let area = area(battle, hand);
    let seen = hand.picked.get().and_then(|piece| piece.of(battle)?.cell).filter(|_| hand.pending.get().is_none());
    let sight = area.zip(seen).map(|(area, to)| sight_line(battle.field(), area.origin(), to));
    area.into_iter().flat_map(drawing::influence).chain(sight.unwrap_or_default()).collect()
}

/// The line from the commander to a cell, and a cross on each cell that blocks it.
fn sight_line(field: &Field, from: Cell, to: Cell) -> [Layer; 2] {
    let middle = |cell: Cell| format!("{} {}", cell.x() * UNIT + 50, cell.y() * UNIT + 50);
    [("sight", format!("M{}L{}", middle(from), middle(to))), ("obstacle", stamped(field.obstacles(from, to), CROSS))]
}

fn over_the_troops(battle: &Battle, hand: Hand) -> Vec<Layer> {
    let outlined =
        [hand.picked.get().and_then(|piece| piece.of(battle)?.cell), hand.pending.get(), hand.surveyed.get()];
    let star = |side| {
        ("star", stamped(battle.army(side).in_the_field().ok().and_then(|(_, federation)| federation.cell), STAR))
    };
    let ranking = hand.ranking.read();
    let best = ranking.iter().filter(|host| host.rank == 1).filter_map(|host| host.piece.of(battle)?.cell);
    vec![
        ("best", stamped(best, RING)),
        ("picked", stamped(outlined.into_iter().flatten(), SQUARE)),
        star(Side::A),
        star(Side::B),
    ]
}

fn badges(view: View, hand: Hand) -> Option<Vec<Label>> {
    let battle = view.battle()?;
    let (area, moving) = (area(battle, hand), hand.pending.get().and(hand.picked.get()).map(|piece| piece.number));
    let friends = battle.army(hand.side()).federations.iter().filter(|friend| Some(friend.number) != moving);
    let bonuses = friends.filter_map(|friend| badge(friend.cell?, area?));
    let hq = view.hq_on_field().and_then(|(army, federation)| {
        let state = match army.hq.state {
            _ if !view.cwb()?.options().hq_rule.tracks_hq() => "HQ",
            HqState::Moving => "HQ moving",
            HqState::Stationary => "HQ stationary",
        };
        Some(Label::in_cell("hq-flag", federation.cell?, [50, 116], state))
    });
    Some(bonuses.chain(hq).collect())
}
