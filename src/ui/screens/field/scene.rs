//! The drawing of the field: a few paths, and a label for each federation.

use super::camera::UNIT;
use crate::ui::widgets::{
    Node, each, nodes,
    svg::{label, path},
};
use adjutant::engine::{
    Bounded, Keyword, Side,
    austerlitz::{Area, Arm, Army, Battle, Cell, Condition, Field, Ground, Influence, Part, Terrain},
};
use std::fmt::{Display, Write};

const SQUARE: &str = "h100v100h-100z";
/// Towards each neighbour, the side that a cell shares with it.
const EDGES: &[(i32, i32, &str)] = &[(0, -1, "h100"), (0, 1, "m0 100h100"), (-1, 0, "v100"), (1, 0, "m100 0v100")];
const HATCHING: &str = "m0 33l33-33m-33 66l66-66m-66 100l100-100m-66 100l66-66m-33 66l33-33";

/// The same `shape`, drawn from the top left corner of each cell.
fn stamped(cells: impl IntoIterator<Item = Cell>, shape: &str) -> String {
    let mut strokes = String::new();
    for cell in cells {
        stamp(&mut strokes, cell, shape);
    }
    strokes
}

fn stamp(strokes: &mut String, cell: Cell, shape: &str) {
    _ = write!(strokes, "M{} {}{shape}", cell.x() * UNIT, cell.y() * UNIT);
}

pub fn squares(cells: &[Cell]) -> String {
    stamped(cells.iter().copied(), SQUARE)
}

/// Text at an offset from the top left corner of a cell.
pub fn cell_label(class: &str, cell: Cell, [across, down]: [i32; 2], text: impl Display) -> Node {
    label(class, cell.x() * UNIT + across, cell.y() * UNIT + down, text)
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

/// The paper, heights, terrain and grid lines.
pub fn ground(field: &Field) -> Node {
    let (width, height) = (field.settings.width.get(), field.settings.height.get());
    let features: Vec<_> = field.features().collect();
    let cells_with = |test: &dyn Fn(Ground) -> bool, shape: &str| {
        stamped(features.iter().filter(|(_, ground)| test(*ground)).map(|(cell, _)| *cell), shape)
    };
    let terrain = |terrain: &Terrain| {
        let (class, sign) = terrain_look(*terrain);
        let is_it = |ground: Ground| ground.terrain == *terrain;
        nodes![path(class, &cells_with(&is_it, SQUARE)), path("sign", &cells_with(&is_it, sign))]
    };
    // One tint for each level above 1, and a row of ticks that counts them.
    let level = |level: i32| {
        let reaches = |ground: Ground| ground.altitude.get() >= level;
        nodes![
            path("height", &cells_with(&reaches, SQUARE)),
            path("sign", &cells_with(&reaches, &format!("m{} 97v-12", level * 11 - 12)))
        ]
    };
    let mut lines = String::new();
    (1..=width + 1).for_each(|x| _ = write!(lines, "M{} {UNIT}v{}", x * UNIT, height * UNIT));
    (1..=height + 1).for_each(|y| _ = write!(lines, "M{UNIT} {}h{}", y * UNIT, width * UNIT));
    let scale = |count: i32, cell: fn(i32) -> Cell| {
        each((5..=count).step_by(5), |line| cell_label("edge", cell(line), [50, 50], line))
    };
    nodes![
        path("paper", &format!("M{UNIT} {UNIT}h{}v{}H{UNIT}z", width * UNIT, height * UNIT)),
        each(2..=9, level),
        path("sign", &cells_with(&|ground| ground.altitude.get() == 0, "m6 92h28")),
        each(&Terrain::ALL[1..], terrain),
        path("grid", &lines),
        scale(width, |x| Cell::new(x, 0)),
        scale(height, |y| Cell::new(0, y)),
    ]
}

/// The two squares, the measuring lines, and shading where he cannot see.
pub fn influence(area: Option<Area>) -> Node {
    let Some(area) = area else { return Node::default() };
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
    nodes![
        path("area-squares", &squares),
        path("area-lines", &lines),
        path("area-dots", &dots),
        path("area-unseen", &unseen),
        path("area-edge", &edges),
    ]
}

/// Each arm has its shape. One army is drawn solid and the other in outline.
pub fn troops(battle: &Battle) -> Node {
    nodes![
        army(battle.army(Side::A), "token-a", ["number-a", "number-a long"]),
        army(battle.army(Side::B), "token-b", ["number-b", "number-b long"])
    ]
}

fn army(army: &Army, token: &str, [short, long]: [&'static str; 2]) -> Node {
    let (mut tokens, mut fleeing, mut numbers) = (String::new(), String::new(), Vec::new());
    for federation in &army.federations {
        let Some(cell) = federation.cell else { continue };
        stamp(&mut tokens, cell, shape(federation.arm));
        if federation.condition == Condition::Fleeing {
            stamp(&mut fleeing, cell, "m4 96l15-18 15 18 16-18 16 18 15-18 15 18");
        }
        let class = if federation.number.get() > 99 { long } else { short };
        numbers.push(Node::memo((class, cell, federation.number), |(class, cell, number)| {
            cell_label(class, *cell, [50, 51], number)
        }));
    }
    nodes![path(token, &tokens), path("fleeing", &fleeing), numbers]
}

fn shape(arm: Arm) -> &'static str {
    match arm {
        Arm::Infantry => "m8 16h84v68h-84z",
        Arm::Cavalry => "m26 16h48l22 34-22 34h-48l-22-34z",
        Arm::Artillery => "m6 50a44 40 0 1088 0 44 40 0 10-88 0",
    }
}

pub fn star(cell: Option<Cell>) -> Node {
    path("star", &stamped(cell, "m10-20l9 22 23 1-18 15 6 23-20-13-20 13 6-23-18-15 23-1z"))
}

/// The line from the commander to a cell, and a cross on each cell that blocks it.
pub fn sight_line(field: &Field, from: Cell, to: Cell) -> Node {
    let middle = |cell: Cell| format!("{} {}", cell.x() * UNIT + 50, cell.y() * UNIT + 50);
    nodes![
        path("sight", &format!("M{}L{}", middle(from), middle(to))),
        path("obstacle", &stamped(field.obstacles(from, to), "m20 20l60 60m0-60l-60 60"))
    ]
}

/// A commander and his area alone, framed with a margin, for the calculator and the rules.
pub fn area_picture(field: &Field, area: Area) -> Node {
    let origin = area.origin();
    let corner = |pick: fn(i32, i32) -> i32, beyond: i32| {
        let furthest = |axis: fn(Cell) -> i32, edge: i32| {
            (area.cells().iter().map(|(cell, _)| axis(*cell)).fold(axis(origin), pick) + beyond).clamp(1, edge)
        };
        (furthest(Cell::x, field.settings.width.get()), furthest(Cell::y, field.settings.height.get()))
    };
    let ((left, top), (right, bottom)) = (corner(i32::min, -1), corner(i32::max, 1));
    let columns = each(left..=right, |x| cell_label("mark", Cell::new(x, top - 1), [50, 50], x));
    let rows = each(top..=bottom, |y| cell_label("mark", Cell::new(left - 1, y), [50, 50], y));
    // A small area keeps the scale of a large one.
    let frame = [left - 1, top - 1, (right - left + 2).max(10), bottom - top + 2].map(|cells| cells * UNIT);
    let margin = path("margin", &format!("M-9999 -9999H99999V{}H{}V99999H-9999z", top * UNIT, left * UNIT));
    let commander = nodes![
        path("token-a", &stamped(Some(origin), shape(Arm::Infantry))),
        cell_label("number-a", origin, [50, 51], "C")
    ];
    let name = format!("The area of a commander at {origin}: two squares, and three dotted measuring lines");
    crate::ui::widgets::svg::picture(
        "grid-picture",
        frame,
        &name,
        nodes![ground(field), influence(Some(area)), commander, margin, columns, rows],
    )
}
