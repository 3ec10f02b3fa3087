//! What each event does to the orders that a corps has.

use crate::engine::{
    cwb::{Action, Kind, Status, Status::*, Target},
    testing::support::*,
};

/// The fate of Polk's accepted attack, his delayed order, one under way, and a division's goal.
fn after(event: impl FnOnce(&mut Table)) -> [Status; 4] {
    let mut table = Table::bragg();
    let orders = [
        table.record("Polk", Kind::Attack, Accepted, "9:00"),
        table.record("Polk", Kind::Simple, Delay2, "9:30"),
        table.record("Polk", Kind::Simple, UnderWay, "12:00"),
        table.record("Cheatham", Kind::Simple, Accepted, "9:00"),
    ];
    event(&mut table);
    orders.map(|order| table.status(order))
}

/// Value 4, which the held orders shift to the column of 2 and 3.
fn new_order(table: &mut Table, dice: i32, result: Status) {
    let mut draft = table.spoken("Polk");
    draft.modifiers.push(modifier(Target::Value, 1));
    let order = table.send(draft);
    table.play(acceptance_roll(order, dice));
    assert_eq!(table.status(order), result);
}

#[test]
fn a_new_order_delayed_cancels_only_the_delayed_one() {
    assert_eq!(after(|table| new_order(table, 7, Delay1)), [Accepted, Cancelled, UnderWay, Accepted]);
    assert_eq!(after(|table| new_order(table, 4, Delay2)), [Accepted, Cancelled, UnderWay, Accepted]);
}

#[test]
fn a_new_order_accepted_replaces_the_accepted_and_cancels_the_delayed() {
    assert_eq!(after(|table| new_order(table, 6, Accepted)), [Replaced, Cancelled, UnderWay, Accepted]);
}

#[test]
fn a_distorted_order_cancels_nothing() {
    assert_eq!(after(|table| new_order(table, 2, Distorted)), [Accepted, Delay2, UnderWay, Accepted]);
}

#[test]
fn a_delayed_order_replaces_the_accepted_one_when_its_die_accepts_it() {
    let accept = |table: &mut Table| {
        table.end_turns(1);
        table.play(delay_roll(n(2), 1));
    };
    assert_eq!(after(accept), [Replaced, Accepted, UnderWay, Accepted]);
}

#[test]
fn initiative_replaces_the_accepted_and_cancels_the_delayed() {
    assert_eq!(after(|table| table.play(table.initiative("Polk", 11))), [Replaced, Cancelled, UnderWay, Accepted]);
}

#[test]
fn initiative_may_just_cancel() {
    let cancel = |table: &mut Table| {
        table.play(Action::Venture(table.attempt("Polk", None), rolled(11)));
        assert_eq!(table.cwb().orders().count(), 4);
    };
    assert_eq!(after(cancel), [Cancelled, Cancelled, UnderWay, Accepted]);
}

#[test]
fn a_failed_initiative_and_a_passed_stoppage_check_cancel_nothing() {
    assert_eq!(after(|table| table.play(table.initiative("Polk", 10))), [Accepted, Delay2, UnderWay, Accepted]);
    assert_eq!(after(|table| table.play(table.stoppage("Polk", 3))), [Accepted, Delay2, UnderWay, Accepted]);
}

#[test]
fn a_failed_stoppage_check_ends_only_the_attack() {
    assert_eq!(after(|table| table.play(table.stoppage("Polk", 2))), [Stopped, Delay2, UnderWay, Accepted]);
}

#[test]
fn an_emergency_retreat_or_a_loose_cannon_cancels_both_held_orders() {
    let lost = [Cancelled, Cancelled, UnderWay, Accepted];
    assert_eq!(after(|table| table.play(Action::EmergencyRetreat(table.id("Polk")))), lost);
    assert_eq!(after(|table| table.play(table.initiative("Polk", 2))), lost);
}
