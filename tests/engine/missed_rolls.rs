//! The rolls of the turns that the clock jumps over, and the format that waiving them needs.

use crate::support::*;
use adjutant::engine::{
    Side,
    cwb::{Action, Kind, Level, Method, Status, Step, Target, Time},
    game::{self, Game},
};

/// At 11:00, with a delay roll owed from 9:30, an acceptance from 10:00 and four stoppage checks.
fn forgetful() -> Table {
    let mut table = Table::bragg();
    table.record("Hindman", Kind::Simple, Status::Delay2, "9:30");
    table.send(table.draft("Forrest", Method::Written, Kind::Complex, "20"));
    table.record("Polk", Kind::Attack, Status::Accepted, "9:00");
    table.play(table.report("Polk", |facts| facts.under_fire = true));
    table.play(Action::CorrectClock { time: at("11:00"), side: Side::A });
    table
}

fn version(head: &str) -> u64 {
    serde_json::from_str::<serde_json::Value>(head).unwrap()["version"].as_u64().unwrap()
}

#[test]
fn the_rolls_of_the_turns_passed_over_are_counted_at_their_most() {
    assert_eq!(forgetful().cwb().missed_rolls(), 3 + 2 + 4);
    let mut table = Table::bragg();
    table.record("Polk", Kind::Simple, Status::Delay2, "9:00");
    table.play(Action::CorrectClock { time: Time::new(n(4), typed("9:30")), side: Side::A });
    assert_eq!(table.cwb().missed_rolls(), 3 * 39 + 1);
}

#[test]
fn roll_the_rest_makes_them_all_in_one_tap_and_leaves_this_turn_open() {
    for seed in 0..20 {
        let mut table = Table { dice: adjutant::engine::Dice::seeded(seed), ..forgetful() };
        table.play(Action::RollMissed);
        assert!(table.cwb().owed().iter().all(|roll| roll.turn == at("11:00")));
        assert_eq!((table.cwb().missed_rolls(), table.cwb().step()), (0, Some(Step::Orders)));
        assert!((3..=9).contains(&table.history()[0].matches("app rolled").count()));
        table.refuses(Action::RollMissed, game::Refusal::NoChange);
        table.play(game::Action::Undo);
        assert_eq!(table.cwb(), forgetful().cwb());
    }
}

#[test]
fn waived_rolls_are_logged_and_what_waited_for_one_is_rolled_for_in_this_turn() {
    let mut table = forgetful();
    table.play(Action::WaiveMissed);
    let owed: Vec<_> = table.cwb().owed().iter().map(|roll| (roll.turn, roll.step)).collect();
    assert_eq!(owed, [Step::Stoppage, Step::Delay, Step::Acceptance].map(|step| (at("11:00"), step)));
    assert_eq!(table.history()[0], "Waived up to 9 rolls of the turns passed over");
    assert_eq!(table.order(n(1)).story()[1], (at("11:00"), "rolls owed since 9:30 waived".to_owned()));
    table.refuses(Action::WaiveMissed, game::Refusal::NoChange);
}

#[test]
fn a_game_keeps_format_1_until_it_first_holds_something_newer() {
    let mut table = forgetful();
    let propose =
        |table: &mut Table, action: game::Action| table.game.propose(Side::A, &action, &mut table.dice).unwrap();
    let old = propose(&mut table, Action::RollMissed.into());
    assert_eq!((version(&table.game.records()[0]), table.game.raised_head(&old)), (1, None));

    let new = propose(&mut table, Action::WaiveMissed.into());
    let (head, mut stored) = (table.game.raised_head(&new).unwrap(), table.game.records());
    stored.push(new.record().to_owned());
    table.game.commit(new).unwrap();
    // A caller that stores only the record loses nothing.
    let unraised = Game::from_records(&stored.iter().map(String::as_str).collect::<Vec<_>>()).unwrap();
    stored[0] = head;
    assert_eq!((version(&stored[0]), &table.game.records(), &unraised.records()), (2, &stored, &stored));

    let undo = propose(&mut table, game::Action::Undo);
    assert_eq!(table.game.raised_head(&undo), None);
    table.game.commit(undo).unwrap();
    assert_eq!(version(&reopened(&table.game).records()[0]), 2);
}

#[test]
fn a_one_side_export_does_not_tell_by_its_format_what_the_other_side_did() {
    let mut table = Table::two_sides(game::Seating::Shared);
    table.record("Polk", Kind::Simple, Status::Delay2, "9:00");
    table.play(Action::CorrectClock { time: at("11:00"), side: Side::A });
    table.play(Action::WaiveMissed);
    let versions = [Side::A, Side::B].map(|side| version(&table.game.one_side(side, typed("x")).unwrap().records()[0]));
    assert_eq!(versions, [2, 1]);
}

#[test]
fn a_unit_under_a_division_and_a_column_shift_each_need_format_2() {
    let mut tables = [Table::bragg(), Table::bragg(), Table::bragg()];
    tables[0].add(Level::Unit, "Gamble", 2, "Polk");
    tables[1].add(Level::Unit, "Gamble", 2, "Cheatham");
    let mut draft = tables[2].spoken("Polk");
    draft.modifiers.push(modifier(Target::Column, 1));
    tables[2].send(draft);
    assert_eq!(tables.map(|table| version(&table.game.records()[0])), [1, 2, 2]);
}
