//! The drawing of the field: a few paths, and a label for each federation.

use super::hand::{Hand, Tool};
use crate::ui::{
    parts::drawing::{
        Label, Labels, Layer, Layers, SQUARE, UNIT, shape, stamp, stamped, {self},
    },
    state::use_game,
};
use adjutant::engine::{
    Bounded, Keyword, Side,
    austerlitz::{Area, Battle, Cell, Condition, Deployment, Federation, Field, Influence, SetUpArea},
    cwb::HqState,
    game::View,
};
use leptos::prelude::*;
use std::collections::BTreeMap;

const RING: &str = "m-16 50a66 66 0 10132 0 66 66 0 10-132 0";
const FLAG: &str = "m26 92v-84l56 22-56 22";
const STAR: &str = "m8-32l11 27 29 1-23 19 8 29-25-16-25 16 8-29-23-19 29-1z";

#[component]
pub fn Scene(hand: Hand) -> impl IntoView {
    let game = use_game();
    let field = Memo::new(move |_| game.battle(|battle| battle.field().clone()));
    view! {
        <Layers layers=move || drawing::ground(&field.read()) />
        <Layers layers=move || game.battle(deployments) />
        <Labels labels=move || scale(&field.read()) />
        <Layers layers=move || game.battle(|battle| under_the_numbers(battle, hand)) />
        <Labels labels=move || game.battle(|battle| numbers(battle, hand)) />
        <Layers layers=move || game.battle(|battle| over_the_numbers(battle, hand)) />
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

/// Each army's set-up area and strategic points, where a printout has given them.
fn deployments(battle: &Battle) -> Vec<Layer> {
    let layers = |(side, classes): (&Side, [&'static str; 2])| {
        let Deployment { area: SetUpArea(first, last), strategic_points, .. } =
            battle.army(*side).deployment.as_ref()?;
        let [width, height] = [last.x() - first.x(), last.y() - first.y()].map(|cells| (cells + 1) * UNIT);
        let outline = stamped([*first], &format!("h{width}v{height}h{}z", -width));
        Some([(classes[0], outline), (classes[1], stamped(strategic_points.iter().copied(), FLAG))])
    };
    let classes = [["set-up a", "point a"], ["set-up b", "point b"]];
    Side::ALL.iter().zip(classes).filter_map(layers).flatten().collect()
}

/// How a federation is drawn. Round a commander's squares his own troops step back, so that those
/// with his +1 stand out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Plain(Side),
    Faint(Side),
    Bonus,
    Host,
}

impl Look {
    fn of_all(battle: &Battle, hand: Hand) -> impl Iterator<Item = (Self, Cell, &Federation)> {
        let (area, own) = (area(battle, hand), hand.side());
        battle.federations().filter_map(move |(side, federation)| {
            let look = match federation.influence(area) {
                _ if side != own || area.is_none() => Self::Plain(side),
                Influence::Bonus => Self::Bonus,
                Influence::Own => Self::Host,
                Influence::OutOfSight | Influence::Outside => Self::Faint(side),
            };
            Some((look, federation.cell?, federation))
        })
    }

    /// Of its token, of its number, and of a number of three digits.
    fn classes(self) -> [&'static str; 3] {
        match self {
            Self::Plain(Side::A) => ["token-a", "number-a", "number-a long"],
            Self::Plain(Side::B) => ["token-b", "number-b", "number-b long"],
            Self::Faint(Side::A) => ["token-a faint", "number-a faint", "number-a faint long"],
            Self::Faint(Side::B) => ["token-b faint", "number-b faint", "number-b faint long"],
            Self::Bonus => ["token-bonus", "number-a", "number-a long"],
            Self::Host => ["token-host", "number-host", "number-host long"],
        }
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
    let (mut tokens, mut fleeing) = (BTreeMap::<Look, String>::new(), String::new());
    for (look, cell, federation) in Look::of_all(battle, hand) {
        stamp(tokens.entry(look).or_default(), cell, shape(federation.arm));
        if federation.condition == Condition::Fleeing {
            stamp(&mut fleeing, cell, "m4 96l15-18 15 18 16-18 16 18 15-18 15 18");
        }
    }
    let troops = tokens.into_iter().map(|(look, strokes)| (look.classes()[0], strokes)).chain([("fleeing", fleeing)]);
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

fn numbers(battle: &Battle, hand: Hand) -> Vec<Label> {
    let label = |(look, cell, federation): (Look, Cell, &Federation)| {
        let class = look.classes()[if federation.number.get() > 99 { 2 } else { 1 }];
        Label::in_cell(class, cell, [50, 51], federation.number)
    };
    Look::of_all(battle, hand).map(label).collect()
}

fn over_the_numbers(battle: &Battle, hand: Hand) -> Vec<Layer> {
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
    let bonuses = friends.filter_map(|friend| match friend.influence(area) {
        Influence::Bonus => Some(Label::in_cell("bonus", friend.cell?, [72, -2], "+1")),
        Influence::OutOfSight => Some(Label::in_cell("unseen-badge", friend.cell?, [86, 10], "×")),
        _ => None,
    });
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
