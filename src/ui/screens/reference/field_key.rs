//! The field's signs, each drawn as the field draws it.

use crate::ui::{
    parts::drawing::{CROSS, FLAG, HATCHING, Layers, RING, SQUARE, STAR, ZIGZAG, arrow, shape, stamped},
    widgets::Words,
};
use adjutant::engine::austerlitz::{Arm, Cell};
use leptos::prelude::*;

#[component]
pub fn FieldKey() -> impl IntoView {
    let sign = |class, strokes: &str| (class, stamped([Cell::new(1, 1)], strokes));
    let pointing = |class| vec![(class, arrow(Cell::new(0, 1), Cell::new(2, 1)))];
    let infantry = shape(Arm::Infantry);
    let signs = [
        ("The commander", vec![sign("token-host", infantry), sign("star", STAR)]),
        ("His two squares", vec![sign("area-squares", SQUARE), sign("area-edge", SQUARE)]),
        ("A measuring line", vec![sign("area-lines", SQUARE), sign("area-dots", "m50 50h1")]),
        ("Out of his sight", vec![sign("area-squares", SQUARE), sign("area-unseen", HATCHING)]),
        ("A friend with his +1", vec![sign("token-bonus", infantry)]),
        ("A friend without", vec![sign("token-a faint", infantry)]),
        ("A best place for him", vec![sign("best", RING)]),
        ("It blocks his sight", vec![sign("obstacle", CROSS)]),
        ("Infantry", vec![sign("token-a", infantry)]),
        ("Cavalry", vec![sign("token-a", shape(Arm::Cavalry))]),
        ("Artillery", vec![sign("token-a", shape(Arm::Artillery))]),
        ("The other army", vec![sign("token-b", infantry)]),
        ("It flees", vec![sign("token-a", infantry), sign("fleeing", ZIGZAG)]),
        ("His squares, while he flees", vec![sign("area-edge", SQUARE)]),
        ("A set-up area", vec![sign("set-up", SQUARE)]),
        ("A strategic point", vec![sign("point", FLAG)]),
        ("A march", pointing("march chosen")),
        ("Hand-to-hand", pointing("melee")),
        ("Fire", pointing("shot")),
        ("The other army's fire", pointing("shot b")),
    ];
    let line = |(text, layers): (&'static str, Vec<_>)| {
        view! {
            <div role="listitem" class="titled">
                <svg class="grid-picture" viewBox="60 60 180 170" aria-hidden="true">
                    <Layers layers />
                </svg>
                <Words text />
            </div>
        }
    };
    view! {
        <div role="list" class="legend">
            {signs.into_iter().map(line).collect_view()}
        </div>
    }
}
