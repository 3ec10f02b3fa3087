//! A leader gives himself an order.

use crate::engine::{
    Side,
    cwb::{Action, Initiative, InitiativeResult, Kind, Level, Origin, Refusal, Status, Succession, Target},
    game::Seating,
    testing::support::*,
};

fn needed(table: &Table, name: &str) -> i32 {
    table.cwb().initiative(&table.attempt(name, None)).unwrap().needed
}

#[test]
fn points_of_0_to_4_need_12_11_11_10_and_9() {
    assert_eq!([0, 1, 2, 3, 4].map(|rating| Initiative::of(n(rating), &[], &[]).needed), [12, 11, 11, 10, 9]);
}

#[test]
fn rating_2_under_minus_1_needs_11_and_points_under_0_need_12() {
    assert_eq!([-1, -2, -5].map(|anti| Initiative::of(n(2), &[n(anti)], &[]).needed), [11, 12, 12]);
}

#[test]
fn the_odds_are_shown_out_of_36() {
    let results = [InitiativeResult::Success, InitiativeResult::Failure, InitiativeResult::LooseCannon];
    assert_eq!(results.map(|result| Initiative::of(n(4), &[], &[]).chance(result).of_36()), [10, 25, 1]);
}

#[test]
fn the_anti_initiative_of_every_leader_above_counts_and_his_own_does_not() {
    let mut table = Table::bragg();
    table.play(table.corrected("Polk", |corps| corps.anti_initiative = n(-2)));
    assert_eq!(["Polk", "Cheatham", "Forrest"].map(|name| needed(&table, name)), [11, 11, 9]);
    table.play(table.corrected("Bragg", |army| army.anti_initiative = n(-1)));
    assert_eq!(["Polk", "Cheatham", "Forrest"].map(|name| needed(&table, name)), [12, 12, 10]);
}

#[test]
fn anti_initiative_outlives_its_leader() {
    let mut table = Table::bragg();
    table.play(table.corrected("Bragg", |army| army.anti_initiative = n(-1)));
    let (command, replacement) = (table.id("Bragg"), leader("Lee", 4));
    table.play(lose_leader(Succession { command, promoted: vec![], replacement, from_another_hex: false }));
    assert_eq!(needed(&table, "Forrest"), 10);
}

#[test]
fn a_success_is_accepted_at_once_and_free() {
    for dice in 3..=12 {
        let mut table = Table::bragg();
        table.play(table.initiative("Forrest", dice));
        let order = table.cwb().accepted(table.id("Forrest"));
        let facts = order.map(|order| (order.dispatch.origin, &*order.dispatch.sender));
        assert_eq!(facts, (dice >= 9).then_some((Origin::Initiative, "Forrest")));
        assert_eq!(table.points_left(), 8);
    }
}

#[test]
fn only_a_wing_corps_or_division_leader_may_try() {
    let mut table = Table::bragg();
    table.add(Level::Unit, "Wheeler", 4, "Bragg");
    table.add(Level::Wing, "Longstreet", 4, "Bragg");
    table.refuses(table.initiative("Bragg", 12), Refusal::NoInitiative);
    table.refuses(table.initiative("Wheeler", 12), Refusal::NoInitiative);
    for name in ["Longstreet", "Forrest", "Withers"] {
        table.play(table.initiative(name, 12));
    }
    assert_eq!(table.cwb().open_orders().count(), 3);
}

#[test]
fn once_a_leader_has_tried_neither_he_nor_anyone_below_him_may_until_next_turn() {
    let mut table = Table::bragg();
    table.play(table.initiative("Polk", 7));
    for name in ["Polk", "Cheatham"] {
        table.refuses(table.initiative(name, 12), Refusal::AlreadyTried(typed("Polk")));
    }
    table.end_turns(1);
    assert_eq!(table.cwb().may_try_initiative(table.command("Cheatham")), Ok(()));
}

#[test]
fn a_superiors_try_leaves_out_a_subordinate_who_has_tried() {
    let mut table = Table::bragg();
    table.play(table.initiative("Cheatham", 10));
    table.play(table.initiative("Forrest", 7));
    let left_out: Vec<_> = table.cwb().left_out_of_initiative(table.id("Polk")).map(|below| below.id).collect();
    assert_eq!(left_out, [table.id("Cheatham")]);
    table.play(table.initiative("Polk", 12));
    assert_eq!(table.status(n(1)), Status::Accepted);
}

#[test]
fn the_opponent_is_told_of_a_loose_cannon_and_whether_he_held_an_accepted_order() {
    for (status, held) in [(Status::Accepted, true), (Status::Delay1, false)] {
        let mut table = Table::two_sides(Seating::Shared);
        table.record("Polk", Kind::Simple, status, "9:30");
        table.play(table.initiative("Polk", 2));
        table.hand_to(Side::B);
        let told: Vec<_> = table.cwb().loose_cannons().iter().map(|told| (&*told.leader, told.held_order)).collect();
        assert_eq!(told, [("Polk", held)]);
    }
}

#[test]
fn a_loose_cannon_is_read_on_the_bare_dice() {
    for (amount, dice, cannons) in [(9, 2, 1), (-1, 3, 0), (-2, 4, 0)] {
        let mut table = Table::bragg();
        let mut attempt = table.attempt("Forrest", Some(Kind::Simple));
        attempt.modifiers.push(modifier(Target::InitiativeDice, amount));
        table.play(Action::Venture(attempt, rolled(dice)));
        assert_eq!((table.cwb().loose_cannons().len(), table.cwb().orders().count()), (cannons, 0));
    }
}
