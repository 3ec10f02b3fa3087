//! Stoppage that follows from what the player logs.

use crate::engine::{
    Bounded, Side,
    cwb::{Action, Kind, Level, Refusal, Status, Step},
    game::{self, Seating},
    testing::support::*,
};

fn attacking() -> Table {
    let mut table = Table::bragg();
    table.record("Polk", Kind::Attack, Status::Accepted, "9:00");
    table
}

/// Polk's HQ is off the map with Withers. Cheatham 3 and Hindman 2 attack ahead of it.
fn ahead_of_the_hq() -> Table {
    let mut table = attacking();
    for name in ["Polk", "Withers"] {
        table.play(table.corrected(name, |command| command.on_map = false));
    }
    table
}

fn wreck(table: &mut Table, name: &str, is_wrecked: bool) {
    table.play(table.report(name, |combat| combat.wrecked = n(is_wrecked.into())));
}

fn needed(table: &Table) -> i32 {
    table.cwb().stoppage(table.command("Polk"), &[]).needed
}

fn wrecks(table: &Table) -> (i32, i32) {
    let count = table.cwb().attacker(table.command("Polk"), &[]);
    (count.wrecked.get(), count.divisions.get())
}

fn checks_owed(table: &Table) -> Vec<String> {
    let owed = table.cwb().owed();
    owed.iter().filter(|roll| roll.step == Step::Stoppage).map(|roll| roll.turn.to_string()).collect()
}

#[test]
fn a_corps_counts_its_wrecked_divisions_while_they_are_with_it() {
    let mut table = attacking();
    wreck(&mut table, "Cheatham", true);
    assert_eq!(table.history()[0], "Cheatham: wrecked");
    wreck(&mut table, "Hindman", true);
    assert_eq!((wrecks(&table), needed(&table)), ((2, 3), 6));
    table.record("Hindman", Kind::Simple, Status::Accepted, "9:00");
    assert_eq!(wrecks(&table), (1, 2));
    wreck(&mut table, "Cheatham", false);
    assert_eq!((wrecks(&table), &*table.history()[0]), ((0, 2), "Cheatham: no longer wrecked"));
}

#[test]
fn a_count_by_hand_holds_where_it_is_more_and_is_not_added() {
    let mut table = attacking();
    table.play(table.report("Polk", |combat| combat.wrecked = n(2)));
    let counts = ["Cheatham", "Hindman", "Withers"].map(|name| {
        wreck(&mut table, name, true);
        wrecks(&table).0
    });
    assert_eq!(counts, [2, 2, 3]);
}

#[test]
fn one_wrecked_division_ahead_of_its_hq_with_a_replacement_rated_1_needs_11() {
    let mut table = ahead_of_the_hq();
    table.play(table.corrected("Hindman", |division| division.on_map = false));
    assert_eq!(needed(&table), 3);
    wreck(&mut table, "Cheatham", true);
    table.play(lose_leader(table.succession("Cheatham", &[], leader("Smith", 1))));
    assert_eq!((wrecks(&table), needed(&table)), ((1, 1), 11));
}

#[test]
fn ahead_of_the_hq_neither_a_promotion_nor_the_corps_leaders_loss_counts() {
    let mut table = ahead_of_the_hq();
    table.play(lose_leader(table.succession("Polk", &["Cheatham"], leader("Smith", 1))));
    let leader_lost = |table: &Table| table.cwb().attacker(table.command("Cheatham"), &[]).leader_lost;
    assert!(!leader_lost(&table));
    table.play(lose_leader(table.succession("Smith", &[], leader("Jones", 1))));
    assert!(leader_lost(&table));
}

#[test]
fn ahead_of_the_hq_the_rating_is_that_of_the_senior_leader_whom_the_player_names() {
    let mut table = ahead_of_the_hq();
    wreck(&mut table, "Cheatham", true);
    assert!(table.cwb().vanguard(table.command("Polk")).unwrap().needs_naming);
    for (name, total) in [("Hindman", 6), ("Cheatham", 5)] {
        table.play(table.report("Polk", |combat| combat.senior = Some(table.id(name))));
        assert_eq!(table.history()[0], format!("Polk: {name} is senior ahead of the HQ"));
        assert_eq!((needed(&table), table.cwb().vanguard(table.command("Polk")).unwrap().needs_naming), (total, false));
    }
}

#[test]
fn a_failure_ahead_of_the_hq_stops_only_those_divisions_and_they_join_when_it_enters() {
    let mut table = ahead_of_the_hq();
    table.play(table.fire("Polk", true, true));
    table.refuses(table.stoppage("Polk", 2), Refusal::SeniorUnnamed(typed("Polk")));
    table.play(table.report("Polk", |combat| combat.senior = Some(table.id("Cheatham"))));
    table.play(table.stoppage("Polk", 2));
    assert!(
        table.history()[0]
            .ends_with("That stops only Cheatham and Hindman, until the corps HQ enters; order #1 stands")
    );
    assert_eq!((table.status(n(1)), table.cwb().is_halted(table.command("Cheatham"))), (Status::Accepted, true));
    table.end_turns(1);
    table.refuses(table.stoppage("Polk", 7), Refusal::NoneAhead(typed("Polk")));
    table.play(Action::Arrive(table.id("Polk")));
    assert_eq!((wrecks(&table), table.cwb().is_halted(table.command("Cheatham"))), ((0, 3), false));
    assert!(checks_owed(&table).is_empty());
}

#[test]
fn fire_marked_as_it_happens_is_checked_in_the_next_turn_and_in_no_other() {
    let mut table = attacking();
    table.play(table.fire("Polk", false, true));
    table.end_turns(1);
    assert_eq!(checks_owed(&table), ["9:30"]);
    table.play(table.stoppage("Polk", 7));
    table.end_turns(1);
    assert!(checks_owed(&table).is_empty());
    table.play(table.fire("Polk", true, false));
    assert_eq!(checks_owed(&table), ["10:00"]);
}

#[test]
fn fire_taken_in_the_opponents_turn_is_checked_in_the_next_own_turn() {
    let mut table = Table::two_sides(Seating::Shared);
    table.hand_to(Side::B);
    table.record("Thomas", Kind::Attack, Status::Accepted, "9:00");
    table.play(table.fire("Thomas", false, true));
    table.hand_to(Side::A);
    table.end_turns(1);
    table.hand_to(Side::B);
    assert_eq!(checks_owed(&table), ["9:00"]);
}

#[test]
fn a_jump_of_the_clock_owes_one_check_for_each_turn_of_fire() {
    let mut table = attacking();
    table.play(table.fire("Polk", true, true));
    table.play(Action::CorrectClock { time: at("12:00"), side: Side::A });
    for turn in ["9:00", "9:30"] {
        assert_eq!(checks_owed(&table), [turn]);
        table.play(table.stoppage("Polk", 7));
    }
    assert!(checks_owed(&table).is_empty());
}

#[test]
fn fire_counts_only_for_the_attack_in_which_it_was_taken() {
    let mut table = attacking();
    table.refuses(table.fire("Forrest", false, true), Refusal::NotAttacking(typed("Forrest")));
    table.play(table.fire("Polk", false, true));
    table.refuses(table.fire("Polk", false, true), game::Refusal::NoChange);
    table.play(Action::CarryOut(n(1)));
    table.record("Polk", Kind::Attack, Status::Accepted, "9:00");
    table.end_turns(1);
    assert!(checks_owed(&table).is_empty());
}

#[test]
fn fire_of_one_turn_takes_the_place_of_a_lasting_mark() {
    let mut table = attacking();
    table.play(table.report("Polk", |combat| combat.under_fire = true));
    table.play(table.fire("Polk", true, false));
    table.play(table.stoppage("Polk", 7));
    table.end_turns(1);
    assert!(checks_owed(&table).is_empty());
}

#[test]
fn a_unit_under_a_division_is_no_division_of_the_corps_and_follows_the_orders_of_both() {
    let mut table = Table::bragg();
    table.add(Level::Unit, "Gamble", 2, "Cheatham");
    assert_eq!((wrecks(&table), table.cwb().is_busy(table.command("Gamble"))), ((0, 3), false));
    for holder in ["Polk", "Cheatham"] {
        let mut table = table.clone();
        table.record(holder, Kind::Simple, Status::Accepted, "9:00");
        assert!(table.cwb().is_busy(table.command("Gamble")));
    }
}

#[test]
fn marking_new_fire_does_not_double_a_missed_check() {
    let mut table = attacking();
    table.play(table.fire("Polk", false, true));
    table.play(Action::CorrectClock { time: at("11:00"), side: Side::A });
    table.play(table.fire("Polk", true, true));
    table.play(table.stoppage("Polk", 7));
    assert!(checks_owed(&table).is_empty());
}

#[test]
fn setting_the_clock_back_neither_loses_fire_nor_checks_it_early() {
    for turns in [0, 1] {
        let mut table = attacking();
        table.play(table.fire("Polk", false, true));
        table.end_turns(turns);
        table.play(Action::CorrectClock { time: at("8:30"), side: Side::A });
        assert!(checks_owed(&table).is_empty());
        table.end_turns(1);
        assert_eq!(checks_owed(&table), ["9:00"]);
    }
}

#[test]
fn the_senior_must_be_named_again_when_he_falls() {
    let mut table = ahead_of_the_hq();
    table.play(table.report("Polk", |combat| combat.senior = Some(table.id("Cheatham"))));
    table.play(lose_leader(table.succession("Cheatham", &[], leader("Smith", 1))));
    assert!(table.cwb().vanguard(table.command("Polk")).unwrap().needs_naming);
}

#[test]
fn ahead_of_the_hq_a_count_and_a_lost_leader_marked_on_the_corps_still_hold() {
    let mut table = ahead_of_the_hq();
    table.play(table.report("Polk", |combat| (combat.wrecked, combat.leader_lost) = (n(2), true)));
    assert_eq!(needed(&table), 10);
}
