//! What is ambiguous or wrong in a roster is named by row and column.

use super::spellings::{FEDERATIONS, LEADERS};
use crate::engine::{
    BadInput,
    cwb::{Level, Refusal},
    rosters::{Fault, Problem, Roster},
    testing::support::*,
};
use proptest::{prelude::*, sample::Index};

fn problems(file: &str) -> Vec<Problem> {
    Roster::read(file.as_bytes()).unwrap_err()
}

fn problem(row: usize, column: &'static str, fault: Fault) -> Problem {
    Problem { row: Some(row), column: (!column.is_empty()).then_some(column), fault }
}

#[test]
fn a_position_or_a_name_that_became_a_date_is_named() {
    for date in ["4-Mar", "May-33", "3/4/2026", "2026-03-04", "04.03.2026", "2026-03-04 00:00:00", "46085"] {
        let file = format!("number,ef,position\n1,5,19/33\n2,5,{date}");
        assert_eq!(problems(&file), [problem(3, "position", Fault::Date(date.to_owned()))]);
    }
    assert_eq!(problems(&LEADERS.replace("1-5", "5-Jan")), [problem(12, "command", Fault::Date("5-Jan".to_owned()))]);
}

#[test]
fn a_position_that_is_unsure_is_not_guessed() {
    let decimal = Fault::Bad("19.3".to_owned(), BadInput::NotACell);
    assert_eq!(problems("number,ef,position\n1,5,19.3"), [problem(2, "position", decimal)]);
    assert_eq!(problems("number,ef,x,y,position\n1,5,2,3,3/2"), [problem(2, "position", Fault::TwoPositions)]);
    assert_eq!(problems("number,ef,x,y\n1,5,2,"), [problem(2, "y", Fault::Empty)]);
}

#[test]
fn a_repeated_number_cell_or_command_names_both_rows() {
    let repeated = |what: &str, row| Fault::Repeated(what.to_owned(), row);
    assert_eq!(problems(&FEDERATIONS.replace("\n7,", "\n2,")), [problem(8, "number", repeated("Federation 2", 3))]);
    assert_eq!(problems(&FEDERATIONS.replace("19,34", "19,33")), [problem(8, "x", repeated("Cell 19/33", 2))]);
    assert_eq!(
        problems(&LEADERS.replace("2-5", "1-5").replace("Sykes", "Morell")),
        [problem(13, "command", repeated("1-5", 12))]
    );
}

#[test]
fn a_parent_must_be_a_larger_command_of_the_same_side() {
    let with_parent = |parent| problems(&LEADERS.replace("Valley,Ewell", &format!("{parent},Ewell")));
    for unknown in ["Vally", "5 Corps"] {
        assert_eq!(with_parent(unknown), [problem(7, "parent", Fault::UnknownParent(unknown.to_owned()))]);
    }
    let too_small = Refusal::BadParent { level: Level::Division, parent: Level::Division };
    assert_eq!(with_parent("L Division"), [problem(7, "parent", Fault::Cwb(too_small))]);
}

#[test]
fn a_loop_of_parents_is_named() {
    let file = "command,level,parent,rating\nI,corps,II,1\nII,corps,I,1\nIII,corps,III,1";
    assert_eq!(problems(file), [2, 3, 4].map(|row| problem(row, "parent", Fault::Loop)));
}

#[test]
fn every_bad_row_is_told_by_its_number_in_the_spreadsheet() {
    let file = "My army\n\nnumber,name,ef,arm\n1,\"Old\nGuard\",21,\n  \n\n2,,5,marines\n,Hussars,5,\n4,,5,";
    let told: Vec<_> = problems(file).iter().map(Problem::to_string).collect();
    let expected = [
        "Row 4, column ef: It reads “21”. EF must be from 1 to 20, with at most one decimal, such as 6.7 or 6,7.",
        "Row 7, column arm: It reads “marines”. The arm must be one of: infantry, cavalry, artillery.",
        "Row 8, column number: It is empty, and needs a value.",
    ];
    assert_eq!(told, expected);
}

#[test]
fn a_leader_needs_a_side_and_a_rating() {
    assert_eq!(problems(&LEADERS.replace("Lee,2", "Lee,")), [problem(2, "rating", Fault::Empty)]);
    assert_eq!(problems(&LEADERS.replace("Union,1-6", ",1-6")), [problem(15, "side", Fault::Empty)]);
    assert_eq!(problems(&LEADERS.replace("Union,1-6", "Blue,1-6")), [problem(15, "side", Fault::Side("Blue".into()))]);
}

#[test]
fn a_file_of_the_wrong_shape_says_what_is_wrong() {
    let too_many: String = (1..=181).map(|number| format!("{number},5\n")).collect();
    for (file, expected) in [
        ("", Fault::NoHeader.into()),
        ("1,Garde,infantry,8,19,33", Fault::NoHeader.into()),
        ("PK\x03\x04", Fault::Workbook.into()),
        ("number,ef\n", problem(1, "", Fault::NoRows)),
        ("number,name\n1,Garde", problem(1, "ef", Fault::MissingColumn)),
        ("number,ef,EF\n1,5,6", problem(1, "ef", Fault::RepeatedColumn)),
        ("number,ef,name\n1,5,\"Garde\n2,5,Ligne", problem(2, "", Fault::OpenQuote)),
        ("number,ef,x,y\n1,5,0,19,33", problem(2, "", Fault::ExtraCells)),
        (&format!("number,ef\n{too_many}"), Fault::TooManyRows.into()),
    ] {
        assert_eq!(problems(file), [expected], "{file}");
    }
}

#[test]
fn rows_that_hold_only_notes_are_no_roster() {
    assert_eq!(problems("number,ef,notes\n,,to be filled in"), [problem(1, "", Fault::NoRows)]);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_mangled_roster_is_refused_with_a_reason_or_reads_as_its_own_export_does(
        clean in prop::sample::select(&[LEADERS, FEDERATIONS][..]),
        edits in prop::collection::vec((any::<Index>(), 0..4usize, "[,;\"'=\n\t 0-9/.é−-]{0,2}|\\PC"), 1..4),
    ) {
        let mut file = clean.as_bytes().to_vec();
        for (place, cut, inserted) in edits {
            let place = place.index(file.len());
            file.splice(place..file.len().min(place + cut), inserted.bytes());
        }
        match Roster::read(&file) {
            Ok(roster) => prop_assert_eq!(Roster::read(roster.to_csv().as_bytes()), Ok(roster)),
            Err(problems) => prop_assert!(!problems.is_empty() && problems.is_sorted_by_key(|problem| problem.row)),
        }
    }
}
