//! Whether an attack goes on.

use crate::engine::{
    Side,
    cwb::{Action, Attacker, Kind, Level, Refusal, Status, Step, Stoppage, Succession},
    testing::support::*,
};

fn stoppage(divisions: i32, wrecked: i32, leader_lost: bool, rating: i32, night: bool) -> Stoppage {
    let (divisions, wrecked, rating) = (n(divisions), n(wrecked), n(rating));
    Stoppage::of(&Attacker { divisions, wrecked, leader_lost, rating, night, is_defending: false, modifiers: vec![] })
}

fn attacking(name: &str) -> Table {
    let mut table = Table::bragg();
    table.record(name, Kind::Attack, Status::Accepted, "9:00");
    table.play(table.report(name, |combat| combat.under_fire = true));
    table
}

fn owes(table: &Table) -> bool {
    table.cwb().owed().iter().any(|roll| roll.step == Step::Stoppage)
}

#[test]
fn every_stoppage_value_is_as_printed_and_a_lost_leader_counts_as_one_wrecked_division() {
    let chart = ["134", "1234", "12234", "122234", "1122234", "11122234", "111222234"];
    for (divisions, row) in (1..).zip(chart) {
        let values = |lost| {
            (0..=divisions).map(|wrecked| stoppage(divisions, wrecked, lost, 2, false).value.to_string()).collect()
        };
        let found: [String; 2] = [values(false), values(true)];
        assert_eq!(found, [&row[..row.len() - 1], &row[1..]]);
    }
}

#[test]
fn every_total_needed_is_as_printed() {
    let row = |rating| {
        [(0, false), (1, false), (2, false), (2, true)]
            .map(|(wrecked, lost)| stoppage(2, wrecked, lost, rating, false).needed)
    };
    let printed = [[3, 5, 8, 10], [3, 5, 8, 10], [3, 6, 9, 11], [3, 6, 9, 11], [4, 7, 10, 12]];
    assert_eq!([4, 3, 2, 1, 0].map(row), printed);
}

#[test]
fn the_worked_checks_need_3_11_and_at_night_an_impossible_14() {
    let checks = [stoppage(3, 0, false, 3, false), stoppage(3, 3, true, 1, false), stoppage(3, 3, true, 1, true)];
    assert_eq!(checks.map(|check| (check.needed, check.chance().of_36())), [(3, 35), (11, 3), (14, 0)]);
}

#[test]
fn fewer_than_1_or_more_than_7_divisions_use_the_nearest_row() {
    let checks = [stoppage(0, 0, true, 2, false), stoppage(9, 7, false, 2, false), stoppage(12, 12, true, 2, false)];
    assert_eq!(checks.map(|check| (check.row, check.value)), [(1, 3), (7, 3), (7, 4)]);
}

#[test]
fn a_check_comes_due_only_for_an_attack_under_fire() {
    for (kind, under_fire, due) in
        [(Kind::Attack, true, true), (Kind::Attack, false, false), (Kind::Complex, true, false)]
    {
        let mut table = Table::bragg();
        table.record("Polk", kind, Status::Accepted, "9:00");
        table.play(table.report("Polk", |combat| combat.under_fire = under_fire));
        assert_eq!(owes(&table), due);
    }
    let table = Table::bragg();
    table.refuses(table.stoppage("Polk", 7), Refusal::NotAttacking(typed("Polk")));
}

#[test]
fn a_command_checks_once_a_turn_for_as_long_as_it_is_under_fire() {
    let mut table = attacking("Polk");
    table.play(table.stoppage("Polk", 3));
    table.refuses(table.stoppage("Polk", 3), Refusal::AlreadyChecked(typed("Polk")));
    table.end_turns(1);
    assert!(owes(&table));
    table.play(table.report("Polk", |combat| combat.under_fire = false));
    assert!(!owes(&table));
}

#[test]
fn fire_taken_after_the_command_phase_is_checked_next_turn() {
    let mut table = Table::bragg();
    table.record("Polk", Kind::Attack, Status::Accepted, "9:00");
    table.play(Action::StartMovement);
    table.play(table.report("Polk", |combat| combat.under_fire = true));
    assert!(!owes(&table));
    table.end_turns(1);
    assert!(owes(&table));
}

#[test]
fn night_takes_3_off_the_dice() {
    for (time, dice, status) in
        [("20:00", 3, Status::Accepted), ("21:00", 5, Status::Stopped), ("21:00", 6, Status::Accepted)]
    {
        let mut table = Table::bragg();
        table.record("Polk", Kind::Attack, Status::Accepted, "9:00");
        table.play(Action::CorrectClock { time: at(time), side: table.side });
        table.play(table.report("Polk", |combat| combat.under_fire = true));
        table.play(table.stoppage("Polk", dice));
        assert_eq!(table.status(n(1)), status, "{dice} at {time}");
    }
}

#[test]
fn only_divisions_on_the_map_and_not_out_on_a_goal_count() {
    let mut table = attacking("Polk");
    let row = |table: &Table| table.cwb().stoppage(table.command("Polk"), &[]).row;
    table.add(Level::Unit, "Battery", 2, "Polk");
    assert_eq!(row(&table), 3);
    table.refuses(table.report("Polk", |combat| combat.wrecked = n(4)), Refusal::TooManyWrecked { divisions: 3 });
    table.play(table.corrected("Withers", |division| division.on_map = false));
    assert_eq!(row(&table), 2);
    table.record("Hindman", Kind::Simple, Status::Accepted, "9:00");
    assert_eq!(row(&table), 1);
}

#[test]
fn a_division_on_a_goal_checks_as_a_corps_of_one() {
    let mut table = attacking("Cheatham");
    table.play(table.report("Cheatham", |combat| combat.wrecked = n(1)));
    let check = table.cwb().stoppage(table.command("Cheatham"), &[]);
    assert_eq!((owes(&table), check.row, check.needed), (true, 1, 8));
}

#[test]
fn a_wing_checks_only_with_counts_that_the_player_gives() {
    let mut table = Table::bragg();
    table.add(Level::Wing, "Longstreet", 4, "Bragg");
    table.record("Longstreet", Kind::Attack, Status::Accepted, "9:00");
    table.play(table.report("Longstreet", |combat| combat.under_fire = true));
    table.refuses(table.stoppage("Longstreet", 7), Refusal::WingNeedsCounts);
    assert!(!owes(&table));
    table.play(table.report("Longstreet", |combat| (combat.divisions, combat.wrecked) = (Some(n(6)), n(3))));
    assert_eq!((owes(&table), table.cwb().stoppage(table.command("Longstreet"), &[]).needed), (true, 5));
}

#[test]
fn a_jump_of_the_clock_owes_the_check_of_each_turn_passed_over_by_its_own_light() {
    let mut table = Table::bragg();
    table.play(Action::CorrectClock { time: at("19:30"), side: Side::A });
    table.record("Forrest", Kind::Attack, Status::Accepted, "19:30");
    table.play(table.report("Forrest", |combat| combat.under_fire = true));
    table.play(Action::CorrectClock { time: at("22:00"), side: Side::A });
    for (turn, needed) in [("19:30", 3), ("20:00", 3), ("21:00", 6), ("22:00", 6)] {
        assert_eq!(table.cwb().owed()[0].turn, at(turn));
        assert_eq!(table.cwb().stoppage(table.command("Forrest"), &[]).needed, needed);
        table.play(table.stoppage("Forrest", 12));
    }
    assert!(table.cwb().owed().is_empty());
}

#[test]
fn missed_checks_lapse_when_the_command_was_not_under_fire() {
    let mut table = Table::bragg();
    table.record("Forrest", Kind::Attack, Status::Accepted, "9:00");
    table.play(table.report("Forrest", |combat| combat.under_fire = true));
    table.play(table.stoppage("Forrest", 12));
    table.play(Action::CorrectClock { time: at("11:00"), side: Side::A });
    assert_eq!(table.cwb().owed()[0].turn, at("9:30"));
    table.play(table.report("Forrest", |combat| combat.under_fire = false));
    table.play(table.report("Forrest", |combat| combat.under_fire = true));
    assert_eq!(table.cwb().owed()[0].turn, at("11:00"));
}

#[test]
fn fire_taken_in_an_attack_that_has_ended_calls_for_no_check_in_the_next() {
    let ends: [fn(&mut Table); 3] = [
        |table| table.play(Action::CarryOut(n(1))),
        |table| _ = table.record("Polk", Kind::Simple, Status::Accepted, "9:00"),
        |table| table.anyway(table.initiative("Polk", 2)),
    ];
    for end in ends {
        let mut table = attacking("Polk");
        end(&mut table);
        table.end_turns(1);
        table.record("Polk", Kind::Attack, Status::Accepted, "9:30");
        assert!(!owes(&table));
    }
}

#[test]
fn a_command_that_goes_from_one_attack_order_to_another_stays_under_fire() {
    let mut table = attacking("Polk");
    table.record("Polk", Kind::Attack, Status::Accepted, "9:00");
    assert!(owes(&table));
}

#[test]
fn a_lone_unit_that_gets_its_first_leader_has_lost_none() {
    let mut table = Table::bragg();
    table.add(Level::Unit, "Battery", 2, "Polk");
    let command = table.id("Battery");
    table.play(table.corrected("Battery", |unit| unit.leader = None));
    for (name, needed) in [("Pelham", 3), ("Chew", 9)] {
        let replacement = leader(name, 2);
        table.play(lose_leader(Succession { command, promoted: vec![], replacement, from_another_hex: false }));
        assert_eq!(table.cwb().stoppage(table.command(name), &[]).needed, needed);
    }
}
