//! Loss sheets as a roster: read, previewed, imported and exported.

use crate::engine::{
    Side,
    game::{Rules, Seating},
    rosters::{BrigadeRoster, LeaderRoster, Preview, Roster, Verdict},
    testing::{fighting::*, support::*},
};

const GAINES_MILL: &str = include_str!("../../../../tests/rosters/gaines-mill-brigades.csv");
const HEADER: &str = "side,brigade,name,parent,arm,morale,boxes,wrecked_at,levels";

fn problems(file: &str) -> Vec<String> {
    Roster::read(file.as_bytes()).unwrap_err().iter().map(ToString::to_string).collect()
}

fn preview(table: &Table, file: &str) -> Preview {
    Preview::of(file.as_bytes(), table.game.view(table.side), table.side).unwrap()
}

#[test]
fn the_gaines_mill_sheets_come_in_whole_and_go_out_the_same() {
    let mut table = Table::empty(Rules::Cwb, Seating::Solo);
    table.play(import(GAINES_MILL));
    let exported = [Side::A, Side::B].map(|side| BrigadeRoster::of(table.game.view(side).cwb().unwrap()));
    let Ok(Roster::Brigades(read)) = Roster::read(GAINES_MILL.as_bytes()) else { panic!() };
    assert_eq!([exported[0].lines(), exported[1].lines()].concat(), read.lines());
    assert_eq!(read.lines().len(), GAINES_MILL.lines().count() - 1);
    assert_eq!(read.to_csv().replace("\r\n", "\n").replace(",'", ","), GAINES_MILL);
    assert_eq!((table.brigade("Cav").wrecked_at, table.brigade("Cav").levels), (None, typed("B3 C3")));
    assert!(preview(&table, GAINES_MILL).lines.iter().all(|line| line.verdict == Verdict::Unchanged));
}

#[test]
fn a_sheet_as_people_save_it_reads_as_the_clean_one() {
    let clean = Roster::read(
        format!("{HEADER}\nUnion,1-1-5,Martindale,1-5,infantry,C,14,6,\nUnion,Cav,,,cavalry,B,6,,B3 C3\n").as_bytes(),
    );
    let saved = "\u{feff}Gaines Mill;;;\r\nSide;Unit ID;Name;Division;Type;Morale;Strength;Wrecked;Fire levels\r\n\
                 USA;'1-1-5; Martindale ;'1-5;Inf;c;14,0;6;\r\n;;;\r\nUSA;Cav;;-;Cav.;B;6;-;b 3, c 3\r\n";
    assert!(clean.is_ok());
    assert_eq!(Roster::read(saved.as_bytes()), clean);
}

#[test]
fn an_id_that_a_spreadsheet_would_make_a_date_is_exported_as_text() {
    let roster = Roster::read(b"brigade,parent,morale,boxes,wrecked_at\n2-1-3,1-3,C,5,2\n=X,,C,5,2").unwrap();
    assert_eq!(roster.to_csv(), format!("{HEADER}\r\n,'2-1-3,,'1-3,infantry,C,5,2,\r\n,'=X,,,infantry,C,5,2,\r\n"));
}

#[test]
fn each_mistake_is_named_by_its_row_and_column() {
    let file = "brigade,morale,boxes,wrecked_at,levels,casualties,parent,division_wrecked_at\n\
                a,F,5,2\nb,C,0,\nc,C,5,6\nd,C,5,2,B3 C3\ne,C,5,2,,6\n,C,5,2\n2/1/2003,C,5,2\n\
                f,C,5,2,,,Hood,2\nF,C,5,2,,,hood\ng,C,5,2,,,Hood,3\nh,C,5,2,,,,1";
    assert_eq!(
        problems(file),
        [
            "Row 2, column morale: It reads “F”. The morale must be one of: a, b, c, d, e.",
            "Row 3, column boxes: A brigade has at least 1 box.",
            "Row 4, column wrecked_at: The wrecked number can be at most the brigade's boxes, 5.",
            "Row 5, column levels: Its boxes add up to 6, but the column boxes says 5.",
            "Row 6: e cannot have more casualties and stragglers than boxes, 5.",
            "Row 7, column brigade: It is empty, and needs a value.",
            "Row 8, column brigade: It reads “2/1/2003”, which a spreadsheet seems to have made into a date. \
             Format the column as text and type it again.",
            "Row 10, column brigade: F is in row 9 already.",
            "Row 11, column division_wrecked_at: Row 9 gives this division another wrecked number.",
            "Row 12, column division_wrecked_at: Brigades outside any division have no division's wrecked mark.",
        ]
    );
    assert_eq!(
        problems("brigade,morale,boxes\na,C,5"),
        ["Row 1, column wrecked_at: The header does not have this column."]
    );
}

#[test]
fn importing_again_updates_each_row_and_keeps_what_the_file_does_not_speak_of() {
    let mut table = Table::bragg().with_small_brigades();
    table.set_marks("S", 1, 2);
    let preview = preview(&table, "brigade,morale,boxes,wrecked_at\nS,B,7,4\nNew,C,5,2");
    let changes = Verdict::Changed("morale from C to B; wrecked number from 3 to 4".to_owned());
    assert_eq!(preview.lines.iter().map(|line| line.verdict.clone()).collect::<Vec<_>>(), [changes, Verdict::New]);
    table.play(preview.action);
    assert_eq!((table.marks("S"), &table.brigade("S").division), ((1, 2), &table.brigade("T").division));
    let shrunk = Preview::of(b"brigade,morale,boxes,wrecked_at\nS,B,2,1", table.game.view(Side::A), Side::A);
    assert_eq!(
        shrunk.unwrap_err()[0].to_string(),
        "Row 2: S cannot have more casualties and stragglers than boxes, 2."
    );
}

#[test]
fn two_brigades_of_one_id_are_told_apart_by_their_names_and_divisions() {
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    let header = "brigade,name,parent,morale,boxes,wrecked_at";
    table.play(import(&format!("{header}\n1-1-9,Christ,Willcox,C,9,4\n1-1-9,Fairchild,Rodman,D,9,4")));
    table.play(import(&format!("{header}\n1-1-9,Fairchild,Rodman,E,9,4")));
    assert_eq!(table.cwb().sheets().brigades().map(|(_, it)| it.morale.to_string()).collect::<String>(), "CE");
}

#[test]
fn behind_a_curtain_the_other_sides_brigades_are_taken_only_while_it_has_none() {
    let mut table = Table::two_sides(Seating::Shared);
    assert_eq!(preview(&table, GAINES_MILL).left_out, 0);
    table.play(import(GAINES_MILL));
    let again = preview(&table, GAINES_MILL);
    assert_eq!(again.left_out, GAINES_MILL.matches("\nUnion").count());
    assert!(again.lines.iter().all(|line| line.facts.starts_with("Confederate")));
}

#[test]
fn the_roster_of_leaders_gives_each_division_its_wrecked_number() {
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    table.play(import("command,level,leader,rating,wrecked_at\nHood's,division,Hood,4,1"));
    table.play(import("brigade,parent,morale,boxes,wrecked_at,casualties\nTx,hood’s,A,9,4,4"));
    assert!(table.command("Hood").is_wrecked());
    let csv = LeaderRoster::of(table.cwb()).to_csv();
    assert!(
        csv.starts_with("side,command,level,parent,leader,rating,anti_initiative,wrecked_at\r\n")
            && csv.ends_with("Hood,4,0,1\r\n")
    );
}
