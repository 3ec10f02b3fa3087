//! The commander's area of influence, drawn: `#` a square, `+` a measuring line, `C` himself.

use crate::engine::{
    austerlitz::{Area, Cell, Facing, Facing::*, Field, Part},
    testing::support::*,
};
use proptest::prelude::*;

fn field(width: i32, height: i32) -> Field {
    let mut field = Field::default();
    (field.settings.width, field.settings.height) = (n(width), n(height));
    field
}

/// The diagram is the whole field.
#[track_caller]
fn assert_area(comc: i32, facing: Facing, squares_only: bool, diagram: &str) {
    let rows: Vec<_> = diagram.split_whitespace().collect();
    let mut field = field(rows[0].len() as i32, rows.len() as i32);
    field.settings.squares_only = squares_only;
    let origin = (1..).zip(&rows).find_map(|(y, row)| Some(Cell::new(row.find('C')? as i32 + 1, y))).unwrap();
    let mut drawn: Vec<Vec<_>> = rows.iter().map(|row| row.replace(['#', '+'], ".").chars().collect()).collect();
    for (cell, part) in Area::new(&field, n(comc), origin, facing).cells() {
        drawn[cell.y() as usize - 1][cell.x() as usize - 1] = if part == Part::Square { '#' } else { '+' };
    }
    assert_eq!(drawn.iter().map(String::from_iter).collect::<Vec<_>>(), rows, "ComC {comc}");
}

const BY_REACH: [&str; 6] = [
    "...
     .C.
     ...",
    ".....
     .#+#.
     .+C+.
     .....",
    ".......
     .##+##.
     .##+##.
     .++C++.
     .......",
    ".........
     .###+###.
     .###+###.
     .###+###.
     .+++C+++.
     .........",
    "...........
     .####+####.
     .####+####.
     .####+####.
     .####+####.
     .++++C++++.
     ...........",
    ".............
     .#####+#####.
     .#####+#####.
     .#####+#####.
     .#####+#####.
     .#####+#####.
     .+++++C+++++.
     .............",
];

#[test]
fn every_comc_has_its_two_squares_ahead_in_either_facing_with_or_without_the_lines() {
    for (comc, reach) in (1..=20).zip([0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5]) {
        let north = BY_REACH[reach];
        assert_area(comc, North, false, north);
        assert_area(comc, South, false, &north.split_whitespace().rev().collect::<Vec<_>>().join(" "));
        assert_area(comc, North, true, &north.replace('+', "."));
    }
}

#[test]
fn a_game_may_round_the_reach_up() {
    let mut field = Field::default();
    field.settings.round_up = true;
    let reaches: Vec<_> = (1..=20).map(|comc| Area::new(&field, n(comc), typed("19/33"), North).reach()).collect();
    assert_eq!(reaches, [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5]);
}

#[test]
fn the_area_stops_at_the_fields_edges() {
    for (facing, diagram) in [
        (
            North,
            "#+##.
             +C++.
             .....",
        ),
        (
            South,
            ".....
             .++C+
             .##+#",
        ),
        (
            North,
            ".++C++.
             .......",
        ),
    ] {
        assert_area(8, facing, false, diagram);
    }
}

#[test]
fn a_corner_leaves_one_square_facing_in_and_one_line_facing_out() {
    for (facing, diagram) in [
        (South, "C+. +#. ..."),
        (North, "C+. ... ..."),
        (South, ".+C .#+ ..."),
        (North, ".+C ... ..."),
        (North, "... +#. C+."),
        (South, "... ... C+."),
        (North, "... .#+ .+C"),
        (South, "... ... .+C"),
    ] {
        assert_area(4, facing, false, diagram);
    }
}

#[test]
fn the_worked_areas_have_their_reach_and_cells() {
    let mut field = Field::default();
    for (comc, at, facing, reach, cells) in
        [(20, "19/33", North, 5, 65), (20, "2/3", North, 5, 20), (14, "19/8", South, 3, 27), (3, "19/33", North, 0, 0)]
    {
        let area = Area::new(&field, n(comc), typed(at), facing);
        assert_eq!((area.reach(), area.cells().len()), (reach, cells));
    }
    field.settings.squares_only = true;
    let squares = Area::new(&field, n(20), typed("19/33"), North).cells();
    assert_eq!((squares.len(), squares[0].0, squares[49].0), (50, typed("14/28"), typed("24/32")));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_area_mirrors_east_to_west_and_north_to_south(comc in 1..=20, x in 1..=12, y in 1..=10) {
        let field = field(12, 10);
        let area = |x, y, facing| Area::new(&field, n(comc), Cell::new(x, y), facing);
        for (across, down) in (1..=12).flat_map(|across| (1..=10).map(move |down| (across, down))) {
            let part = area(x, y, North).part(Cell::new(across, down));
            prop_assert_eq!(part, area(13 - x, y, North).part(Cell::new(13 - across, down)));
            prop_assert_eq!(part, area(x, 11 - y, South).part(Cell::new(across, 11 - down)));
        }
    }
}
