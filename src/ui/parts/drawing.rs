//! The ground and a commander's area, as a few SVG paths. The field and the reference share them.

use adjutant::engine::{
    Bounded, Keyword,
    austerlitz::{Altitude, Area, Arm, Cell, Field, Ground, Influence, Part, Terrain},
};
use leptos::prelude::*;
use std::fmt::{Display, Write};

/// The side of a cell in the drawing's own units. Cell `x/y` starts at `x * UNIT`, `y * UNIT`.
pub const UNIT: i32 = 100;
pub const SQUARE: &str = "h100v100h-100z";
pub const STAR: &str = "m8-32l11 27 29 1-23 19 8 29-25-16-25 16 8-29-23-19 29-1z";
pub const RING: &str = "m-16 50a66 66 0 10132 0 66 66 0 10-132 0";
pub const FLAG: &str = "m26 92v-84l56 22-56 22";
pub const ZIGZAG: &str = "m4 96l15-18 15 18 16-18 16 18 15-18 15 18";
pub const CROSS: &str = "m20 20l60 60m0-60l-60 60";
/// Towards each neighbour, the side that a cell shares with it.
const EDGES: &[(i32, i32, &str)] = &[(0, -1, "h100"), (0, 1, "m0 100h100"), (-1, 0, "v100"), (1, 0, "m100 0v100")];
pub const HATCHING: &str = "m0 33l33-33m-33 66l66-66m-66 100l100-100m-66 100l66-66m-33 66l33-33";

/// A path's class, and its strokes.
pub type Layer = (&'static str, String);

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Label {
    class: &'static str,
    at: [i32; 2],
    text: String,
}

impl Label {
    pub fn new(class: &'static str, at: [i32; 2], text: impl Display) -> Self {
        Self { class, at, text: text.to_string() }
    }

    /// At an offset from the top left corner of a cell.
    pub fn in_cell(class: &'static str, cell: Cell, [across, down]: [i32; 2], text: impl Display) -> Self {
        Self::new(class, [cell.x() * UNIT + across, cell.y() * UNIT + down], text)
    }
}

/// A path keeps its element while it keeps its place and class, and is set only if its strokes change.
/// An empty one is not drawn.
#[component]
pub fn Layers(#[prop(into)] layers: Signal<Vec<Layer>>) -> impl IntoView {
    let layers = Memo::new(move |_| layers.get());
    let drawn = move || {
        let key = |(place, (class, strokes)): (usize, &Layer)| (!strokes.is_empty()).then_some((place, *class));
        layers.read().iter().enumerate().filter_map(key).collect::<Vec<_>>()
    };
    let path = move |(place, class): (usize, &'static str)| {
        view! { <path class=class d=move || layers.read().get(place).map(|(_, strokes)| strokes.clone()) /> }
    };
    view! { <For each=drawn key=|it| *it children=path /> }
}

#[component]
pub fn Labels(#[prop(into)] labels: Signal<Vec<Label>>) -> impl IntoView {
    let label = |Label { class, at: [x, y], text }| {
        view! {
            <text class=class x=x y=y>
                {text}
            </text>
        }
    };
    view! { <For each=move || labels.get() key=Label::clone children=label /> }
}

/// The same `shape`, drawn from the top left corner of each cell.
pub fn stamped(cells: impl IntoIterator<Item = Cell>, shape: &str) -> String {
    let mut strokes = String::new();
    cells.into_iter().for_each(|cell| stamp(&mut strokes, cell, shape));
    strokes
}

pub fn stamp(strokes: &mut String, cell: Cell, shape: &str) {
    _ = write!(strokes, "M{} {}{shape}", cell.x() * UNIT, cell.y() * UNIT);
}

/// From the middle of one cell to the edge of another.
pub fn arrow(from: Cell, to: Cell) -> String {
    let [from, to] = [from, to].map(|cell| [cell.x(), cell.y()].map(|line| f64::from(line * UNIT + UNIT / 2)));
    let angle = (to[1] - from[1]).atan2(to[0] - from[0]);
    let back = |[x, y]: [f64; 2], length: f64, turn: f64| {
        [x - length * (angle + turn).cos(), y - length * (angle + turn).sin()]
    };
    let tip = back(to, 42.0, 0.0);
    let [from, tip, left, right] =
        [from, tip, back(tip, 36.0, 0.5), back(tip, 36.0, -0.5)].map(|[x, y]| format!("{} {}", x as i32, y as i32));
    format!("M{from}L{tip}M{left}L{tip} {right}")
}

pub fn shape(arm: Arm) -> &'static str {
    match arm {
        Arm::Infantry => "m8 16h84v68h-84z",
        Arm::Cavalry => "m26 16h48l22 34-22 34h-48l-22-34z",
        Arm::Artillery => "m6 50a44 40 0 1088 0 44 40 0 10-88 0",
    }
}

/// Each terrain has a sign as well as a colour.
fn terrain_look(terrain: Terrain) -> (&'static str, &'static str) {
    match terrain {
        Terrain::Clear => ("", ""),
        Terrain::Wood => ("wood", "m50 84v-16h-24l24-50 24 50h-24"),
        Terrain::Bushes => ("bushes", "m20 68a15 15 0 0130 0 15 15 0 0130 0m-45-24a15 15 0 0130 0"),
        Terrain::Village => ("village", "m26 78v-32l24-24 24 24v32z"),
        Terrain::River => ("river", "m14 38q18-16 36 0t36 0m-72 28q18-16 36 0t36 0"),
        Terrain::Wall => ("works", "m10 36h80v28h-80zm27 0v28m26-28v28"),
        Terrain::Pontoon => ("river", "m32 10v80m36-80v80m-36-64h36m-36 24h36m-36 24h36"),
        Terrain::Entrenchment => ("works", "m10 64l20-28 20 28 20-28 20 28"),
    }
}

pub fn terrain(terrain: Terrain, cells: impl Iterator<Item = Cell>) -> [Layer; 2] {
    let ((class, sign), cells) = (terrain_look(terrain), Vec::from_iter(cells));
    [(class, stamped(cells.iter().copied(), SQUARE)), ("sign", stamped(cells, sign))]
}

/// The paper, heights, terrain and grid lines.
pub fn ground(field: &Field) -> Vec<Layer> {
    let (width, height) = (field.settings.width.get(), field.settings.height.get());
    let mut layers = vec![("paper", format!("M{UNIT} {UNIT}h{}v{}H{UNIT}z", width * UNIT, height * UNIT))];
    layers.extend(heights(field));
    for &kind in &Terrain::ALL[1..] {
        layers
            .extend(terrain(kind, field.features().filter(|(_, ground)| ground.terrain == kind).map(|(cell, _)| cell)));
    }
    let mut lines = String::new();
    (1..=width + 1).for_each(|x| _ = write!(lines, "M{} {UNIT}v{}", x * UNIT, height * UNIT));
    (1..=height + 1).for_each(|y| _ = write!(lines, "M{UNIT} {}h{}", y * UNIT, width * UNIT));
    layers.push(("grid", lines));
    layers
}

/// A tint that deepens with each level, a contour wherever the altitude changes, and ticks that count it.
fn heights(field: &Field) -> Vec<Layer> {
    if field.features().all(|(_, ground)| ground.altitude == Ground::default().altitude) {
        return Vec::new();
    }
    let width = field.settings.width.get() as usize;
    let cells: Vec<_> = field.cells().map(|cell| (cell, field.ground(cell).altitude.get())).collect();
    let mut tints = vec![String::new(); Altitude::BOUNDS.max as usize + 1];
    let (mut contours, mut ticks) = (String::new(), String::new());
    for run in cells.chunk_by(|(one, low), (next, high)| one.y() == next.y() && low == high) {
        let ((first, level), length) = (run[0], run.len() as i32 * UNIT);
        for tint in tints.iter_mut().take(level as usize + 1).skip(2) {
            stamp(tint, first, &format!("h{length}v{UNIT}h-{length}z"));
        }
        if first.x() > 1 {
            stamp(&mut contours, first, "v100");
        }
    }
    for (place, &(cell, level)) in cells.iter().enumerate() {
        if place.checked_sub(width).is_some_and(|above| cells[above].1 != level) {
            stamp(&mut contours, cell, "h100");
        }
        match level {
            0 => stamp(&mut ticks, cell, "m6 92h28"),
            1 => {}
            _ => stamp(&mut ticks, cell, &format!("m0 85{}", "m10 12v-12".repeat(level as usize - 1))),
        }
    }
    let tints = tints.into_iter().map(|tint| ("height", tint));
    tints.chain([("contour", contours), ("ticks", ticks)]).collect()
}

/// The two squares, the measuring lines, and shading where he cannot see.
pub fn influence(area: Area) -> Vec<Layer> {
    let [mut squares, mut lines, mut dots, mut unseen, mut edges] = [const { String::new() }; 5];
    for (cell, part) in area.cells() {
        if part == Part::Square {
            stamp(&mut squares, cell, SQUARE);
            for (across, down, edge) in EDGES {
                if area.part(Cell::new(cell.x() + across, cell.y() + down)) != Some(Part::Square) {
                    stamp(&mut edges, cell, edge);
                }
            }
        } else {
            stamp(&mut lines, cell, SQUARE);
            stamp(&mut dots, cell, "m50 50h1");
        }
        if area.influence(cell) == Influence::OutOfSight {
            stamp(&mut unseen, cell, HATCHING);
        }
    }
    vec![
        ("area-squares", squares),
        ("area-lines", lines),
        ("area-dots", dots),
        ("area-unseen", unseen),
        ("area-edge", edges),
    ]
}
