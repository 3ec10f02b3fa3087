//! The movement table (7.2.6), and routes over fields that are drawn as text.

use crate::engine::{
    Keyword,
    austerlitz::{
        Brush, Cell, Field, Leg, Pathfinder, Terrain,
        Troops::{self, *},
    },
    testing::support::*,
};

/// From `S` to `E`. A digit is clear ground at that altitude.
fn march(troops: Troops, speed: i32, drawing: &str) -> Option<(i32, i32)> {
    let (mut field, mut ends) = (Field::default(), [Cell::new(0, 0); 2]);
    let rows: Vec<_> = drawing.split_whitespace().collect();
    (field.settings.width, field.settings.height) = (n(rows[0].len() as i32), n(rows.len() as i32));
    for (y, row) in (1..).zip(rows) {
        for (x, sign) in (1..).zip(row.chars()) {
            let cell = Cell::new(x, y);
            match (sign, ".Wb#*$/i".find(sign)) {
                ('S' | 'E', _) => ends[usize::from(sign == 'E')] = cell,
                (_, Some(terrain)) => field.paint(cell, Brush::Terrain(Terrain::ALL[terrain])).unwrap(),
                _ => field.paint(cell, Brush::Altitude(typed(&sign.to_string()))).unwrap(),
            }
        }
    }
    Pathfinder::new(&field)
        .legs(troops, Some(n(speed)), ends[0], &ends[1..])
        .first()
        .map(|leg| (leg.mp, leg.rounds.unwrap()))
}

#[test]
fn each_cell_of_the_movement_table_costs_what_it_says() {
    let table = [
        (".", "2 2 2 2"),
        ("W", "4 - 8 -"),
        ("b", "3 4 4 -"),
        ("#", "4 - - -"),
        ("i", "4 8 8 6"),
        ("*", "25 25 25 25"),
        ("/", "4 4 4 4"),
        ("$", "- - - -"),
    ];
    for (sign, costs) in table {
        let cost =
            |troops| march(troops, 6, &format!("S{sign}E")).map_or("-".to_owned(), |(mp, _)| (mp - 2).to_string());
        assert_eq!([Infantry, Cavalry, LightCavalry, Artillery].map(cost).join(" "), costs, "{sign}");
    }
}

#[test]
fn each_level_up_costs_1_more_and_the_way_down_nothing() {
    assert_eq!(march(Infantry, 99, "S24E"), Some((3 + 4 + 2, 1)));
}

#[test]
fn a_diagonal_step_costs_the_same() {
    assert_eq!(march(Cavalry, 6, "S... .... .... ...E"), Some((6, 1)));
}

#[test]
fn a_step_needs_only_1_mp_left_and_carries_no_debt() {
    assert_eq!(march(Infantry, 6, "S..W..W..E"), Some((22, 3)));
    assert_eq!(march(Infantry, 5, "S.....E"), Some((12, 2)));
}

#[test]
fn troops_go_round_what_is_barred_and_find_no_way_through_a_closed_wall() {
    let village = "S.#.E ..#.. ..#.. .....";
    assert_eq!([Infantry, Cavalry].map(|troops| march(troops, 6, village)), [Some((10, 2)), Some((12, 2))]);
    assert_eq!(march(Infantry, 6, "S.$.E ..$.."), None);
}

#[test]
fn the_rounds_are_those_of_the_quickest_route_though_another_is_cheaper() {
    assert_eq!(march(Infantry, 6, "S..*E $$.$. $$.$. $$.$. $$..."), Some((18, 2)));
}

#[test]
fn from_19_33_to_10_25_costs_infantry_at_least_18_mp_and_the_second_leg_goes_on_in_the_same_round() {
    let legs = Pathfinder::new(&Field::default()).legs(
        Infantry,
        Some(n(8)),
        typed("19/33"),
        &[typed("10/25"), typed("10/22")],
    );
    assert_eq!(legs, [Leg { mp: 18, rounds: Some(3) }, Leg { mp: 24, rounds: Some(3) }]);
}
