//! Line of sight from `A` to `B`, drawn: `W` wood, `V` village, a digit an altitude.

use crate::engine::{
    Keyword,
    austerlitz::{Brush, Cell, Field, Terrain},
    testing::support::*,
};
use proptest::prelude::*;

fn drawn(diagram: &str) -> (Field, Cell, Cell) {
    let (mut field, mut ends) = (Field::default(), Vec::new());
    for (y, row) in (1..).zip(diagram.split_whitespace()) {
        for (cell, mark) in (1..).map(|x| Cell::new(x, y)).zip(row.chars()) {
            match mark {
                'W' => field.paint(cell, Brush::Terrain(Terrain::Wood)).unwrap(),
                'V' => field.paint(cell, Brush::Terrain(Terrain::Village)).unwrap(),
                '0'..='9' => field.paint(cell, Brush::Altitude(typed(&mark.to_string()))).unwrap(),
                'A' | 'B' => ends.push(cell),
                _ => {}
            }
        }
    }
    (field, ends[0], ends[1])
}

#[track_caller]
fn sees(diagram: &str) -> bool {
    let (field, a, b) = drawn(diagram);
    assert_eq!(field.in_sight(a, b), field.in_sight(b, a));
    field.in_sight(a, b)
}

#[test]
fn of_all_terrain_only_woods_and_villages_block() {
    let (mut field, a, b) = drawn("A.B");
    for &terrain in Terrain::ALL {
        field.paint(typed("2/1"), Brush::Terrain(terrain)).unwrap();
        assert_eq!(field.in_sight(a, b), !matches!(terrain, Terrain::Wood | Terrain::Village), "{terrain}");
    }
}

#[test]
fn a_cell_blocks_if_the_line_crosses_its_inside() {
    assert!(!sees(
        "A..
         .V.
         ..B"
    ));
    assert!(!sees(
        "AW.
         ..B"
    ));
    assert!(!sees(
        "A..
         .WB"
    ));
    assert!(sees(
        "A.W
         W.B"
    ));
    assert!(sees(
        "WAW
         W.W
         WBW"
    ));
}

#[test]
fn touching_a_corner_does_not_block() {
    assert!(sees(
        "AW.
         W.W
         .WB"
    ));
    assert!(sees(
        "A.WW
         WW.B"
    ));
}

#[test]
fn a_cell_blocks_if_it_is_higher_than_both_ends() {
    assert_eq!(["A2B", "A1B", "A0B"].map(sees), [false, true, true]);
    let (mut field, a, b) = drawn("A3B");
    for (altitude, seen) in [(2, false), (3, true), (4, true)] {
        field.paint(a, Brush::Altitude(n(altitude))).unwrap();
        assert_eq!([field.in_sight(a, b), field.in_sight(b, a)], [seen; 2]);
    }
}

#[test]
fn the_two_end_cells_do_not_block() {
    let (mut field, a, b) = drawn("A.B");
    for end in [a, b] {
        field.paint(end, Brush::Terrain(Terrain::Wood)).unwrap();
    }
    assert!(field.in_sight(a, b) && field.in_sight(a, a));
}

#[test]
fn what_blocks_is_listed_nearest_first() {
    let (field, a, b) = drawn("AW.2VB");
    assert_eq!(field.obstacles(b, a).collect::<Vec<_>>(), ["5/1", "4/1", "2/1"].map(typed::<Cell>));
}

#[test]
fn the_cells_between_are_those_with_corners_on_both_sides_of_the_line() {
    let cells = || (1..=15).flat_map(|x| (1..=15).map(move |y| Cell::new(x, y)));
    let from = Cell::new(8, 8);
    for to in cells() {
        let (dx, dy) = (to.x() - 8, to.y() - 8);
        let is_crossed = |cell: &Cell| {
            let (x, y) = (cell.x() - 8, cell.y() - 8);
            let sides = [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(i, j)| (2 * x + i) * dy - (2 * y + j) * dx);
            let within = x * (x - dx) <= 0 && y * (y - dy) <= 0 && ![from, to].contains(cell);
            within && sides.iter().any(|side| *side > 0) && sides.iter().any(|side| *side < 0)
        };
        let mut between: Vec<_> = from.cells_between(to).collect();
        between.sort();
        assert_eq!(between, cells().filter(is_crossed).collect::<Vec<_>>(), "to {to}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn sight_is_the_same_both_ways(ground in "([.WV023]|\\.\\.\\.\\.\\.){100}", ends in [1..=10, 1..=10, 1..=10, 1..=10]) {
        let rows: Vec<_> = (0..10).map(|row| &ground[row * 10..][..10]).collect();
        let (field, ..) = drawn(&(rows.join(" ") + " AB"));
        let (a, b) = (Cell::new(ends[0], ends[1]), Cell::new(ends[2], ends[3]));
        let mut back: Vec<_> = field.obstacles(b, a).collect();
        back.reverse();
        prop_assert_eq!(field.obstacles(a, b).collect::<Vec<_>>(), back);
    }
}
