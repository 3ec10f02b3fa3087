//! Every row of a file is read or named.

use crate::engine::{
    Side,
    game::{Action, Rules, Seating},
    rosters::{Fault, Preview, Problem, Roster},
    testing::support::*,
};
use proptest::prelude::*;

const HEADER: &str = "brigade\tparent\tmorale\tboxes\twrecked_at";

fn preview(table: &Table, file: &str) -> Result<Preview, Vec<Problem>> {
    Preview::of(file.as_bytes(), table.game.view(table.side), table.side)
}

fn in_row(row: usize, fault: Fault) -> Vec<Problem> {
    vec![Problem { row: Some(row), column: None, fault }]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn in_any_order_the_rows_of_a_file_are_those_read_and_those_named(order in Just(Vec::from_iter(0..7)).prop_shuffle()) {
        let rows = [HEADER, HEADER, "Gaines Mill", "1-A\tA\tB\t9\t4", "2-A\tA\tC\t8\t3", "3-A\tA\tC\t7\t3", "4-A\tA\tD\t6\t2"];
        let file = order.iter().map(|place: &usize| rows[*place]).collect::<Vec<_>>().join("\n");
        match Roster::read(file.as_bytes()) {
            Ok(roster) => {
                let read = roster.to_csv().lines().count() - 1;
                prop_assert_eq!((read, read + Roster::rows_passed_over(file.as_bytes()).len() + 1), (4, rows.len()));
            }
            Err(problems) => prop_assert!(problems.iter().all(|problem| problem.row.is_some())),
        }
    }
}

#[test]
fn a_table_above_the_fullest_header_is_refused() {
    let brigades = format!("{HEADER}\n1-A\tA\tB\t9\t4");
    for above in ["0-A\tA\tB\t9\t4", "command\tlevel", "brigade\tmorale\tboxes\twrecked_at"] {
        assert_eq!(Roster::read(format!("{above}\n{brigades}").as_bytes()), Err(in_row(1, Fault::AboveHeader(2))));
    }
}

#[test]
fn the_preview_counts_the_rows_names_a_title_and_shows_every_value() {
    let file = format!("Order of battle\n{HEADER}\tcasualties\tplus\tdivision_wrecked_at\n1-A\tA\tB\t9\t4\t2\tyes\t3");
    let Preview { notes, lines, .. } = preview(&Table::bragg(), &file).unwrap();
    assert_eq!(notes, ["The file has 2 rows and a header: 1 read, and passed over row 1, “Order of battle”."]);
    assert!(
        lines[0].facts.ends_with("wrecked at 4 · casualties 2 · plus weapons · division wrecked at 3"),
        "{lines:?}"
    );
}

#[test]
fn a_ditto_mark_is_refused_and_swallows_no_row() {
    for rows in ["2-A\t\"\tC\t8\t3\n3-A\t\"\tC\t7\t3", "2-A\t\"\t\"\t8\t3", "2-A\tA\tC\t8\t\"\n3-A\tA\tC\t7\t\""] {
        let file = format!("{HEADER}\n1-A\tA\tB\t9\t4\n{rows}");
        assert_eq!(Roster::read(file.as_bytes()), Err(in_row(3, Fault::Ditto)), "{rows}");
    }
}

#[test]
fn a_brigade_under_a_label_that_two_divisions_share_must_say_which() {
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    table.play(
        preview(&table, "command,level,leader,rating\n2 Div,division,Sykes,2\n2 Div,division,Smith,1").unwrap().action,
    );
    let fault = Fault::WhichDivision(vec!["“2 Div (Sykes)”".to_owned(), "“2 Div (Smith)”".to_owned()]);
    let refused = preview(&table, &format!("{HEADER}\n1-2\t2 Div\tB\t9\t4")).err();
    assert_eq!(refused, Some(vec![Problem { row: Some(2), column: Some("parent"), fault }]));
}

#[test]
fn undo_offers_an_import_for_the_other_side() {
    for seating in [Seating::Solo, Seating::Shared] {
        let mut table = Table::empty(Rules::Cwb, seating);
        table.play(preview(&table, &format!("side\t{HEADER}\nUnion\t1-A\tA\tB\t9\t4")).unwrap().action);
        let offered = table.game.view(Side::A).undo().and_then(|line| line.sentences().next());
        assert_eq!(offered.as_deref(), Some("Brigade added: 1-A (morale B, strength 9)"));
        table.play(Action::Undo);
    }
}

#[test]
fn every_roster_that_the_manual_points_to_is_read() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rosters")).unwrap() {
        let path = file.unwrap().path();
        assert_eq!(Roster::read(&std::fs::read(&path).unwrap()).err(), None, "{}", path.display());
    }
}
