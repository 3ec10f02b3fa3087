//! A roster as people really save it reads the same as the clean one.

use crate::engine::{rosters::Roster, testing::support::*};
use proptest::prelude::*;

pub const LEADERS: &str = include_str!("../../../../tests/rosters/seven-days-leaders.csv");
pub const FEDERATIONS: &str = include_str!("../../../../tests/rosters/federations.csv");

#[track_caller]
fn assert_reads_as(file: impl AsRef<[u8]>, clean: &str) {
    let read = Roster::read(file.as_ref()).map(|roster| roster.to_csv().replace("\r\n", "\n"));
    assert_eq!(read.as_deref(), Ok(clean), "{}", String::from_utf8_lossy(file.as_ref()));
}

#[track_caller]
fn assert_both_read<File: AsRef<[u8]>>(saved: impl Fn(&str) -> File) {
    for clean in [LEADERS, FEDERATIONS] {
        assert_reads_as(saved(clean), clean);
    }
}

/// Rewrites each row, given its position and its cells.
fn by_row(file: &str, row: impl Fn(usize, Vec<&str>) -> String) -> String {
    file.lines().enumerate().map(|(place, line)| row(place, line.split(',').collect()) + "\n").collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn the_samples_read_as_they_are_written() {
    assert_both_read(str::to_owned);
}

#[test]
fn commas_semicolons_or_tabs_separate_the_cells() {
    assert_both_read(|file| file.replace(',', ";"));
    assert_both_read(|file| file.replace(',', "\t"));
    assert_both_read(|file| format!("sep=;\n{}", file.replace(',', ";")));
}

#[test]
fn a_byte_order_mark_is_read_and_utf_16_needs_one() {
    assert_both_read(|file| format!("\u{feff}{file}"));
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let unmarked = Roster::read(&utf16(FEDERATIONS, bytes)).unwrap_err()[0].to_string();
        assert_eq!(
            unmarked,
            "This file is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8, or paste its text."
        );
        assert_both_read(|file| utf16(&format!("\u{feff}{file}"), bytes));
    }
}

#[test]
fn windows_1252_is_read() {
    assert_both_read(|file| file.chars().map(|letter| letter as u8).collect::<Vec<_>>());
    assert_reads_as(
        b"number,name,ef\n1,d\x92\xC9lite \x96 c\x9Cur,5",
        "number,name,arm,ef,x,y\n1,d’Élite – cœur,infantry,5,,\n",
    );
}

#[test]
fn any_line_ends_are_read() {
    for end in ["\r\n", "\r", "\r\r\n"] {
        assert_both_read(|file| file.replace('\n', end));
    }
    assert_both_read(|file| file.trim_end().to_owned());
}

#[test]
fn headers_come_in_any_case_and_order() {
    assert_both_read(|file| {
        by_row(file, |place, mut cells| {
            cells.reverse();
            if place == 0 { cells.join(",").to_uppercase().replace('_', " ") } else { cells.join(",") }
        })
    });
}

#[test]
fn extra_columns_a_title_and_empty_rows_are_passed_over() {
    assert_both_read(|file| by_row(file, |_, cells| format!("notes,{},,type of source", cells.join(","))));
    assert_both_read(|file| format!("Order of battle, 1862; our club's list\n\n,,,\n{file}"));
    assert_both_read(|file| file.replace('\n', "\n\n,,,,,\n  \n"));
}

#[test]
fn stray_spaces_and_quotation_marks_are_passed_over() {
    assert_both_read(|file| by_row(file, |_, cells| format!(" {}\u{a0}", cells.join(" ,  "))));
    assert_both_read(|file| by_row(file, |_, cells| format!("\"{}\"", cells.join("\", \""))));
}

#[test]
fn a_space_before_a_rows_first_quotation_mark_is_passed_over() {
    assert_reads_as("name,number,ef\n \"Garde\",1,5", "number,name,arm,ef,x,y\n1,Garde,infantry,5,,\n");
}

#[test]
fn numbers_may_have_a_decimal_zero_an_exponent_or_a_typographic_minus() {
    assert_reads_as(FEDERATIONS.replace(",5,", ",5.0,").replace(",19,", ",1.9E+01,"), FEDERATIONS);
    assert_reads_as(FEDERATIONS.replace(',', ";").replace(";5;", ";5,0;"), FEDERATIONS);
    for minus in ["−2", "–2", "\"-2,0\""] {
        let with = |anti| LEADERS.replace("McClellan,0,0", &format!("McClellan,0,{anti}"));
        assert_reads_as(with(minus), &with("-2"));
    }
}

#[test]
fn a_position_may_stand_in_one_column() {
    for (before, after) in [("", ""), ("'", ""), ("=\"", "\"")] {
        let joined = by_row(FEDERATIONS, |place, cells| match place {
            0 => "number,name,arm,ef,position".to_owned(),
            _ => format!("{},{before}{}/{}{after}", cells[..4].join(","), cells[4], cells[5]),
        });
        assert_reads_as(joined, FEDERATIONS);
    }
}

#[test]
fn choices_and_parents_come_in_any_case_and_in_their_usual_short_forms() {
    assert_reads_as(FEDERATIONS.replace("infantry", "Inf.").replace("cavalry", "CAVALRY"), FEDERATIONS);
    let short = LEADERS.replace("Confederate", "CSA").replace(",division,Valley", ",Div,VALLEY");
    assert_reads_as(short, LEADERS);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_mix_of_these_spellings_reads_the_same(
        clean in prop::sample::select(&[LEADERS, FEDERATIONS][..]),
        separator in "[,;\t]",
        end in "\n|\r|\r\n",
        title in "([A-Z]{3,9} 18[0-9]{2}\n\n?)?",
        (quote, space, turn, wide) in ("\"?", " {0,2}", 0..6usize, any::<bool>()),
    ) {
        let rows = by_row(clean, |_, mut cells| {
            cells.rotate_left(turn);
            cells.iter().map(|cell| format!("{space}{quote}{cell}{quote}{space}")).collect::<Vec<_>>().join(&separator)
        });
        let text = (title + &rows).replace('\n', &end);
        assert_reads_as(if wide { utf16(&format!("\u{feff}{text}"), u16::to_le_bytes) } else { text.into_bytes() }, clean);
    }
}

#[test]
fn a_full_stop_after_an_arm_or_a_level_changes_nothing() {
    for file in ["number,ef,arm\n1,5,Cavalry.", "command,level\nValley,Army."] {
        let clean = Roster::read(file.trim_end_matches('.').as_bytes()).unwrap();
        assert_eq!(Roster::read(file.as_bytes()), Ok(clean));
    }
}

#[test]
fn an_ef_has_a_tenth_or_is_still_to_be_given() {
    assert_reads_as(
        "number;ef\n1;6,7\n2;10.5\n3;?",
        "number,name,arm,ef,x,y\n1,,infantry,6.7,,\n2,,infantry,10.5,,\n3,,infantry,?,,\n",
    );
}
