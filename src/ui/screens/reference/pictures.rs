//! A picture for each rule that needs one.

use super::charts;
use crate::ui::{screens::field::area_picture, widgets::*};
use adjutant::engine::{
    Bounded,
    austerlitz::{Area, Cell, Facing, Field},
    cwb::Charts,
};

pub fn picture(rule: &str) -> Node {
    match rule {
        "v3" | "v4" | "v5" => timeline(),
        "area" => {
            let field = Field::default();
            area_picture(&field, Area::new(&field, Bounded::nearest(20), Cell::new(19, 33), Facing::North))
        }
        "acceptance" | "shift" => charts::acceptance_table(&Charts::default(), None),
        "cost" | "points" => charts::costs(&Charts::default()),
        "initiative" => charts::initiative(),
        "stoppage" => charts::stoppage(),
        "situations" => charts::situations(),
        _ => Node::default(),
    }
}

/// The variant's three turns.
fn timeline() -> Node {
    let turn = |(name, class, orders, movement)| {
        block(
            "card",
            nodes![
                strong(name),
                span("caption", "Command"),
                span(class, orders),
                span("caption", "Movement"),
                text(movement)
            ],
        )
    };
    let turns = [
        ("Turn 1", "badge good", "No penalty", "The HQ moves →"),
        ("Turn 2", "badge warn", "Orders −2", "Rolls 1–4, stays →"),
        ("Turn 3", "badge good", "No penalty", "Stationary"),
    ];
    region("group", "timeline", "Three turns of a move", each(turns, turn))
}
