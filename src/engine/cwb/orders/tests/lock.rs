//! The distortion lock.

use crate::engine::{
    Side,
    cwb::{Action, Draft, HqRefusal, HqRule, Kind, Method, OrderNumber, Refusal, SeriesAct, Status},
    testing::{fighting::changed, support::*},
};

/// An order to Polk is distorted at 9:00.
fn locked() -> (Table, OrderNumber) {
    let mut table = Table::bragg();
    table.choose(|options| options.distortion_lock = true);
    let order = table.send(table.spoken("Polk"));
    table.play(acceptance_roll(order, 2));
    (table, order)
}

fn is_locked(table: &Table, name: &str) -> bool {
    table.command(name).is_locked()
}

#[test]
fn a_dt_in_one_turn_gets_its_first_die_in_the_next_and_a_6_allows_an_order_in_the_turn_after() {
    let (mut table, order) = locked();
    table.refuses(delay_roll(order, 6), Refusal::NotDue { order, due: at("9:30") });
    table.end_turns(1);
    table.refuses(Action::SendOrder(table.spoken("Polk")), Refusal::Locked(typed("Polk")));
    assert!(changed(table.clone(), |table| table.play(delay_roll(order, 5))).history()[0].ends_with("still locked"));
    table.play(delay_roll(order, 6));
    table.end_turns(1);
    table.send(table.spoken("Polk"));
}

#[test]
fn it_binds_only_that_receiver_allows_initiative_and_outlasts_a_change_of_leader() {
    let (mut table, _) = locked();
    table.end_turns(1);
    table.send(table.spoken("Cheatham"));
    table.play(table.initiative("Polk", 12));
    table.play(lose_leader(table.succession("Polk", &[], leader("Hill", 1))));
    assert_eq!([is_locked(&table, "Hill"), is_locked(&table, "Cheatham")], [true, false]);
}

#[test]
fn an_order_under_way_is_still_rolled_for_and_a_second_dt_adds_nothing() {
    let mut table = Table::bragg();
    table.choose(|options| options.distortion_lock = true);
    let [first, second] = ["0", "10"].map(|mp| table.send(table.draft("Polk", Method::Oral, Kind::Simple, mp)));
    table.play(acceptance_roll(first, 2));
    table.end_turns(1);
    table.play(delay_roll(first, 1));
    table.play(acceptance_roll(second, 2));
    table.end_turns(1);
    table.play(delay_roll(first, 6));
    assert!(!is_locked(&table, "Polk") && table.cwb().owed().is_empty());
}

#[test]
fn a_correction_makes_and_lifts_it_and_so_does_giving_the_option_up() {
    let (mut table, order) = locked();
    table.correct_status(order, Status::Accepted);
    assert!(!is_locked(&table, "Polk"));
    table.correct_status(order, Status::Distorted);
    assert!(is_locked(&table, "Polk"));
    table.choose(|options| options.distortion_lock = false);
    assert!(!is_locked(&table, "Polk"));
}

#[test]
fn its_dice_of_the_turns_passed_over_are_owed() {
    let (mut table, _) = locked();
    table.play(Action::CorrectClock { time: at("11:00"), side: Side::A });
    assert_eq!(table.cwb().missed_rolls(), 3);
    table.play(Action::WaiveMissed);
    assert_eq!(table.cwb().owed()[0].turn, at("11:00"));
}

#[test]
fn under_10_6_it_binds_the_hq_too_and_a_locked_leader_is_left_out_of_a_conference() {
    let (mut table, order) = locked();
    table.choose(|options| options.hq_rule = HqRule::Series);
    table.end_turns(1);
    let (army, kind) = (table.id("Bragg"), Kind::Simple);
    table.refuses(
        Action::Series(army, SeriesAct::Confer { attending: vec![table.id("Polk")], kind, text: typed("") }),
        HqRefusal::NobodyAttends,
    );
    let moving = table.send(Draft::hq_move(army, kind, typed("A1.1")));
    table.play(delay_roll(order, 1));
    table.play(acceptance_roll(moving, 2));
    table.end_turns(1);
    table.refuses(Action::SendOrder(Draft::hq_move(army, kind, typed("A1.1"))), Refusal::Locked(typed("Army HQ")));
}
