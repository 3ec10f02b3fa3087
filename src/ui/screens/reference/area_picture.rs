use crate::ui::parts::drawing::{Label, Labels, Layers, STAR, UNIT, ground, influence, shape, stamped};
use adjutant::engine::{
    Bounded,
    austerlitz::{Area, Arm, Cell, ComC, Facing, Field},
};
use leptos::prelude::*;

/// A commander and his area alone, framed with a margin.
#[component]
pub fn AreaPicture(field: Field, comc: ComC, origin: Cell, facing: Facing) -> impl IntoView {
    let area = Area::new(&field, comc, origin, facing);
    let corner = |pick: fn(i32, i32) -> i32, beyond: i32| {
        let furthest = |axis: fn(Cell) -> i32, edge: i32| {
            (area.cells().iter().map(|(cell, _)| axis(*cell)).fold(axis(origin), pick) + beyond).clamp(1, edge)
        };
        (furthest(Cell::x, field.settings.width.get()), furthest(Cell::y, field.settings.height.get()))
    };
    let ((left, top), (right, bottom)) = (corner(i32::min, -1), corner(i32::max, 1));
    let margin = format!("M-9999 -9999H99999V{}H{}V99999H-9999z", top * UNIT, left * UNIT);
    let layers = [
        ground(&field),
        influence(area),
        vec![
            ("token-host", stamped([origin], shape(Arm::Infantry))),
            ("star", stamped([origin], STAR)),
            ("margin", margin),
        ],
    ]
    .concat();
    let columns = (left..=right).map(|x| Label::in_cell("mark", Cell::new(x, top - 1), [50, 50], x));
    let rows = (top..=bottom).map(|y| Label::in_cell("mark", Cell::new(left - 1, y), [50, 50], y));
    let labels: Vec<_> = columns.chain(rows).collect();
    // A small area keeps the scale of a large one.
    let frame =
        [left - 1, top - 1, (right - left + 2).max(10), bottom - top + 2].map(|cells| (cells * UNIT).to_string());
    view! {
        <svg
            class="grid-picture"
            viewBox=frame.join(" ")
            role="img"
            aria-label=format!("The area of a commander at {origin}: two squares, and three dotted measuring lines")
        >
            <Layers layers />
            <Labels labels />
        </svg>
    }
}
