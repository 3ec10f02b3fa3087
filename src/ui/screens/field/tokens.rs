//! What the field, the plan and the replay all draw: the ground, and troops round a commander.

use crate::ui::parts::drawing::{self, FLAG, Label, Labels, Layer, Layers, UNIT, ZIGZAG, shape, stamp, stamped};
use adjutant::engine::{
    Bounded, Keyword, Side,
    austerlitz::{Area, Arm, Battle, Cell, Deployment, FederationNumber, Field, Influence, SetUpArea},
};
use leptos::prelude::*;
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
pub struct Token {
    pub look: Look,
    pub number: FederationNumber,
    pub arm: Arm,
    pub cell: Cell,
    pub is_fleeing: bool,
}

/// Round a commander's squares his own troops step back, so that those with his +1 stand out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Plain(Side),
    Faint(Side),
    Bonus,
    Host,
}

impl Look {
    /// `area` is that of its own commander, if it is shown.
    pub fn of(side: Side, cell: Cell, area: Option<Area>) -> Self {
        match area.map(|area| area.influence(cell)) {
            None => Self::Plain(side),
            Some(Influence::Bonus) => Self::Bonus,
            Some(Influence::Own) => Self::Host,
            Some(Influence::OutOfSight | Influence::Outside) => Self::Faint(side),
        }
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

#[component]
pub fn Ground(field: Memo<Field>) -> impl IntoView {
    view! {
        <Layers layers=move || drawing::ground(&field.read()) />
        <Labels labels=move || scale(&field.read()) />
    }
}

#[component]
pub fn Tokens(#[prop(into)] tokens: Signal<Vec<Token>>) -> impl IntoView {
    let tokens = Memo::new(move |_| {
        let mut tokens = tokens.get();
        // In a plan, two may be sent to one cell.
        tokens.sort_by_key(|token| token.look == Look::Host);
        tokens
    });
    let layers = move || {
        let (mut shapes, mut fleeing) = (BTreeMap::<Look, String>::new(), String::new());
        for token in tokens.read().iter() {
            stamp(shapes.entry(token.look).or_default(), token.cell, shape(token.arm));
            if token.is_fleeing {
                stamp(&mut fleeing, token.cell, ZIGZAG);
            }
        }
        shapes
            .into_iter()
            .map(|(look, strokes)| (look.classes()[0], strokes))
            .chain([("fleeing", fleeing)])
            .collect::<Vec<_>>()
    };
    let numbers = move || {
        let uppermost: BTreeMap<_, _> = tokens.read().iter().map(|token| (token.cell, *token)).collect();
        let number = |token: Token| {
            Label::in_cell(
                token.look.classes()[if token.number.get() > 99 { 2 } else { 1 }],
                token.cell,
                [50, 51],
                token.number,
            )
        };
        uppermost.into_values().map(number).collect::<Vec<_>>()
    };
    view! {
        <Layers layers />
        <Labels labels=numbers />
    }
}

/// What a friend at `cell` shows for the commander's `area`.
pub fn badge(cell: Cell, area: Area) -> Option<Label> {
    match area.influence(cell) {
        Influence::Bonus => Some(Label::in_cell("bonus", cell, [72, -2], "+1")),
        Influence::OutOfSight => Some(Label::in_cell("unseen-badge", cell, [86, 10], "×")),
        Influence::Outside | Influence::Own => None,
    }
}

/// Each army's set-up area and strategic points, where a printout has given them.
pub fn deployments(battle: &Battle) -> Vec<Layer> {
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

/// Along the edges of the printed field.
fn scale(field: &Field) -> Vec<Label> {
    let marks = |count: i32, cell: fn(i32) -> Cell| {
        (5..=count).step_by(5).map(move |line| Label::in_cell("edge", cell(line), [50, 50], line))
    };
    marks(field.settings.width.get(), |x| Cell::new(x, 0))
        .chain(marks(field.settings.height.get(), |y| Cell::new(0, y)))
        .collect()
}
