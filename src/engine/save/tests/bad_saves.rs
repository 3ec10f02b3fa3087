//! A backup is checked, not trusted.

use super::frozen_saves;
use crate::engine::{
    Side, austerlitz,
    cwb::{self, Kind, Status},
    game::{Action, Game, Refusal},
    save::{SaveError, read_backup, write_backup},
    testing::support::*,
};
use proptest::{prelude::*, sample::Index};
use std::collections::BTreeSet;

fn opened(records: &[String]) -> Result<Game, SaveError> {
    read_backup(write_backup(&[records.to_vec()]).as_bytes())?.remove(0)
}

/// The game with one text of its last record changed, and that record's number.
fn tampered(table: &Table, old: &str, new: &str) -> (Result<Game, SaveError>, usize) {
    let mut records = table.game.records();
    let last = records.pop().unwrap();
    assert!(last.contains(old), "{last}");
    records.push(last.replace(old, new));
    (opened(&records), records.len() - 1)
}

#[track_caller]
fn assert_contradicts(table: &Table, old: &str, new: &str, refusal: impl Into<Refusal>) {
    let (game, record) = tampered(table, old, new);
    assert_eq!(game.err(), Some(SaveError::Contradiction { record, refusal: refusal.into() }));
}

#[test]
fn a_file_cut_off_anywhere_says_so() {
    let file = frozen_saves::ALL[2].trim_end().as_bytes();
    for length in r#"{"format":"adjutant""#.len()..file.len() {
        assert_eq!(read_backup(&file[..length]).err(), Some(SaveError::CutOff), "at {length}");
    }
}

#[test]
fn a_file_cut_off_after_a_minus_sign_says_so() {
    let file = frozen_saves::ALL[0];
    let signs: Vec<_> = file.match_indices(":-").chain(file.match_indices(",-")).collect();
    assert!(!signs.is_empty());
    for (at, _) in signs {
        assert_eq!(read_backup(&file.as_bytes()[..at + 2]).err(), Some(SaveError::CutOff), "at {at}");
    }
}

/// The fields that later formats add to older records, which must read as before without them.
fn is_written_only_if_set(up_to_key: &str) -> bool {
    let keys = [
        "arrival",
        "unit_may_try",
        "senior",
        "columns",
        "plus",
        "separate",
        "working",
        "read_on",
        "reading",
        "unrated",
    ];
    let is_a_federations_group =
        up_to_key.ends_with(r#""group"#) && up_to_key.rfind(r#""state""#) > up_to_key.rfind('{');
    is_a_federations_group || up_to_key.rsplit('"').next().is_some_and(|key| keys.contains(&key))
}

#[test]
fn a_missing_or_misspelt_key_is_damage_even_where_its_value_may_be_null() {
    let mut tried = BTreeSet::new();
    for file in frozen_saves::ALL {
        let records = read_backup(file.as_bytes()).unwrap().remove(0).unwrap().records();
        for (record, text) in records.iter().enumerate() {
            for (end, _) in text.match_indices("\":").filter(|(end, _)| !is_written_only_if_set(&text[..*end])) {
                let mut misspelt = records.clone();
                misspelt[record].insert(end, 'x');
                let result = opened(&misspelt);
                assert!(
                    matches!(result, Err(SaveError::Damaged { record: at, .. }) if at == record),
                    "{}",
                    &text[..end]
                );
                tried.extend(text[..end].rsplit('"').next().map(str::to_owned));
            }
        }
    }
    assert!(
        ["at", "hq", "parent", "leader", "divisions", "command", "cell", "roll"].iter().all(|key| tried.contains(*key))
    );
}

#[test]
fn a_slip_of_syntax_in_one_game_keeps_no_other_from_opening() {
    let games = [Table::both_systems().game, Table::bragg().game, Table::napoleon().game];
    let layouts: [fn(&str) -> String; 3] =
        [str::to_owned, |file| file.replace('\n', ""), |file| file.replace('\n', "\r\n  ").replace("],[", "] ,\t[")];
    for (layout, spoilt) in layouts.into_iter().flat_map(|layout| (0..games.len()).map(move |game| (layout, game))) {
        for (record, old, new) in [(0, "\"id\":", "\"id\" "), (2, ",\"anyway\"", " \"anyway\""), (2, "false", "flase")]
        {
            let mut records = games.each_ref().map(Game::records);
            let sound = std::mem::replace(&mut records[spoilt][record], "null".to_owned());
            let file = write_backup(&records).replace("\nnull,", &format!("\n{},", sound.replacen(old, new, 1)));
            let read = read_backup(layout(&file).as_bytes()).unwrap();
            assert_eq!(read.len(), games.len());
            for (place, game) in read.into_iter().enumerate() {
                if place == spoilt {
                    assert!(matches!(game, Err(SaveError::Damaged { record: at, .. }) if at == record), "{game:?}");
                } else {
                    assert_eq!(game.as_ref(), Ok(&games[place]));
                }
            }
        }
    }
}

#[test]
fn other_files_are_not_backups() {
    for file in ["", "number,ef\n1,5", "{}", "[]", "null", r#"{"format":"other","games":[]}"#] {
        assert_eq!(read_backup(file.as_bytes()).err(), Some(SaveError::NotABackup), "{file}");
    }
    assert_eq!(read_backup(write_backup(&[]).as_bytes()).err(), Some(SaveError::Empty));
}

#[test]
fn a_backup_saved_again_by_an_editor_still_opens() {
    let game = Table::napoleon().game;
    let text = format!("\u{feff}{}", backup(&game).replace('\n', "\r\n  ").replace("\":", "\": "));
    for file in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        assert_eq!(read_backup(&file), Ok(vec![Ok(game.clone())]));
    }
}

#[test]
fn a_backup_with_its_fields_sorted_by_a_formatter_opens_as_the_same_game() {
    for file in frozen_saves::ALL {
        let sorted = serde_json::to_vec_pretty(&serde_json::from_str::<serde_json::Value>(file).unwrap()).unwrap();
        assert_eq!(
            read_backup(&sorted).unwrap()[0].as_ref().unwrap(),
            read_backup(file.as_bytes()).unwrap()[0].as_ref().unwrap()
        );
    }
}

#[test]
fn two_federations_that_have_run_together_are_refused_and_not_read_as_one() {
    let mut records = Table::both_systems().game.records();
    let record = records.iter().position(|text| text.contains("mustered")).unwrap();
    records[record] = records[record].replacen(r#"},{"number""#, r#","number""#, 1);
    assert_eq!(opened(&records), Err(SaveError::Damaged { record, cause: "expected each field once".to_owned() }));
}

#[test]
fn deep_nesting_gives_a_message() {
    let nest = "[".repeat(200_000) + &"]".repeat(200_000);
    assert_eq!(read_backup(nest.as_bytes()).err(), Some(SaveError::NotABackup));
    let head = Table::both_systems().game.records().remove(0);
    assert!(matches!(opened(std::slice::from_ref(&nest)), Err(SaveError::Damaged { record: 0, .. })));
    assert!(matches!(opened(&[head, format!(r#"{{"tap":{nest}}}"#)]), Err(SaveError::Damaged { record: 1, .. })));
}

#[test]
fn a_newer_or_damaged_game_is_named_and_the_others_open() {
    let good = Table::both_systems().game;
    let newer = vec![r#"{"version":4,"shape":"unknown"}"#.to_owned(), "[1]".to_owned()];
    let damaged = vec![good.records().remove(0), r#"{"tip":1}"#.to_owned()];
    let games = read_backup(write_backup(&[newer, damaged, vec![], good.records()]).as_bytes()).unwrap();
    assert_eq!(games[0], Err(SaveError::Newer(4)));
    assert!(matches!(games[1], Err(SaveError::Damaged { record: 1, .. })));
    assert!(matches!(games[2], Err(SaveError::Damaged { record: 0, .. })));
    assert_eq!(games[3], Ok(good));
}

#[test]
fn a_value_out_of_bounds_is_named_with_its_record() {
    let mut table = Table::bragg();
    table.send(table.spoken("Polk"));
    let long = format!(r#""text":"{}""#, "x".repeat(5001));
    for (old, new, message) in [
        (r#""sender_rating":0"#, r#""sender_rating":9"#, "A rating must be"),
        (r#""text":"""#, &long, "An order can have at most 5000"),
        (r#""due":540"#, r#""due":-30"#, "Write a time as"),
    ] {
        let (game, record) = tampered(&table, old, new);
        let told = game.unwrap_err().to_string();
        assert!(told.starts_with(&format!("Record {record} is damaged: {message}")), "{told}");
    }
}

#[test]
fn a_record_that_contradicts_the_game_so_far_is_named() {
    let mut table = Table::both_systems();
    table.send(table.spoken("Polk"));
    assert_contradicts(&table, r#""to":1"#, r#""to":7"#, cwb::Refusal::NoSuchCommand);
    assert_contradicts(&table, r#""number":1"#, r#""number":2"#, cwb::Refusal::MisnumberedOrder(n(2)));
    table.play(acceptance_roll(n(1), 7));
    assert_contradicts(&table, r#""order_rolled":[1"#, r#""order_rolled":[5"#, cwb::Refusal::NoSuchOrder(n(5)));
    table.play(table.corrected("Polk", |corps| corps.on_map = false));
    let own_parent = cwb::Refusal::BadParent { level: cwb::Level::Corps, parent: cwb::Level::Corps };
    assert_contradicts(&table, r#""parent":0"#, r#""parent":1"#, own_parent);
    table.army_does(austerlitz::ArmyAction::Move(n(2), Some(typed("1/1"))));
    let taken = austerlitz::Refusal::CellTaken { cell: typed("19/33"), by: n(1), army: typed("Confederate") };
    assert_contradicts(&table, "1/1", "19/33", taken);
    table.play(Action::Undo);
    assert_contradicts(&table, r#""undo":"#, r#""undo":9"#, Refusal::NothingToUndo);
    assert_contradicts(&table, "undo", "redo", Refusal::NothingToRedo);
}

#[test]
fn a_stored_chart_cannot_give_an_aide_no_pace() {
    let (mut table, mut charts) = (Table::bragg(), cwb::Charts::default());
    charts.set(cwb::Setting::AidePace, 7).unwrap();
    let bad = charts.set(cwb::Setting::AidePace, 0).unwrap_err();
    table.play(cwb::Action::SetCharts(charts));
    let mut records = table.game.records();
    let record = records.len() - 1;
    records[record] = records[record].replace(r#""aide-pace",7"#, r#""aide-pace",0"#);
    assert_eq!(opened(&records), Err(SaveError::Damaged { record, cause: bad.to_string() }));
}

/// Undo could otherwise lead back to that state, and the game would never open again.
#[test]
fn a_contradiction_is_refused_even_if_a_later_record_mends_it() {
    let mut table = Table::bragg();
    table.record("Polk", Kind::Simple, Status::Accepted, "9:00");
    let second = table.record("Forrest", Kind::Simple, Status::Accepted, "9:00");
    table.play(cwb::Action::CarryOut(second));
    let records: Vec<_> = table.game.records().iter().map(|text| text.replace(r#""to":1"#, r#""to":2"#)).collect();
    let refusal = cwb::Refusal::HoldsTwo(typed("Forrest")).into();
    assert_eq!(opened(&records).err(), Some(SaveError::Contradiction { record: records.len() - 2, refusal }));
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn a_mangled_backup_is_refused_or_opens_as_a_game_that_can_be_saved_again(
        file in 0..frozen_saves::ALL.len(),
        edits in prop::collection::vec((0..4, any::<Index>(), any::<Index>(), 0..10u32), 1..3),
    ) {
        let mut records = read_backup(frozen_saves::ALL[file].as_bytes()).unwrap().remove(0).unwrap().records();
        for (edit, first, second, digit) in edits {
            let (place, other) = (first.index(records.len()), second.index(records.len()));
            let digits: Vec<_> = records[place].match_indices(|letter: char| letter.is_ascii_digit()).map(|found| found.0).collect();
            match edit {
                0 => drop(records.remove(place)),
                1 => records.insert(other, records[place].clone()),
                2 if !digits.is_empty() => records[place].replace_range(*second.get(&digits)..=*second.get(&digits), &digit.to_string()),
                _ => records.swap(place, other),
            }
        }
        match opened(&records) {
            Err(error) => prop_assert_ne!(error, SaveError::TooLarge),
            Ok(game) => {
                let mut table = Table::of(game);
                prop_assert!(table.history().iter().all(|line| !line.is_empty()));
                while table.game.view(table.side).undo().is_some() {
                    table.play(Action::Undo);
                }
                prop_assert!(reopened(&table.game) == table.game);
                prop_assert_eq!(table.game.one_side(Side::A, typed("alone")).err(), None);
            }
        }
    }
}

#[test]
fn a_newer_head_is_known_by_its_version_whatever_else_it_holds() {
    let head = r#"{"made":1798173600000,"scale":0.5,"version":4}"#.to_owned();
    assert_eq!(opened(&[head]), Err(SaveError::Newer(4)));
}

#[test]
fn a_record_that_is_not_json_is_kept_in_a_backup_and_spoils_no_other_game() {
    let good = Table::both_systems().game;
    let mut damaged = good.records();
    damaged[2] = r#"{"tap":"#.to_owned();
    let file = crate::engine::save::write_backup(&[damaged, good.records()]);
    assert!(file.contains(r#""{\"tap\":""#));
    let games = crate::engine::save::read_backup(file.as_bytes()).unwrap();
    assert!(matches!(games[0], Err(SaveError::Damaged { record: 2, .. })));
    assert_eq!(games[1], Ok(good));
}
