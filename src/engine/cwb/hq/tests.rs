//! The moving-HQ variant, V1 to V6.

use crate::engine::{
    Side,
    cwb::{Action, Charts, HqRefusal, HqRule, HqState::*, Kind, Method, Options, Refusal, Step},
    game::Seating,
    testing::support::*,
};

/// At 9:30, after a move at 9:00.
fn on_the_move() -> Table {
    let mut table = Table::bragg();
    table.play(table.move_hq());
    table.end_turns(1);
    table
}

/// Of a complex order to Forrest.
fn quoted(table: &Table, method: Method) -> i32 {
    table.cwb().quote(&table.draft("Forrest", method, Kind::Complex, "40")).unwrap().acceptance.value.total()
}

#[test]
fn v1_v2_an_army_has_one_hq_for_it_and_its_commander_and_it_starts_stationary() {
    let table = Table::bragg();
    assert_eq!(table.hq().state, Stationary);
    table.refuses(Action::MoveHq { army: table.id("Polk"), hex: None }, HqRefusal::NotAnArmy);
}

#[test]
fn v3_a_moving_hq_settles_on_1_to_4() {
    let states = [1, 2, 3, 4, 5, 6].map(|die| {
        let mut table = on_the_move();
        table.play(table.settle(die));
        table.hq().state
    });
    assert_eq!(states, [Stationary, Stationary, Stationary, Stationary, Moving, Moving]);
}

#[test]
fn v3_it_settles_only_before_it_has_moved() {
    let mut table = on_the_move();
    table.play(table.move_hq());
    table.refuses(table.settle(1), HqRefusal::HqHasMoved);
}

#[test]
fn v3_correcting_the_hex_of_a_move_gives_no_settling_roll() {
    let mut table = on_the_move();
    table.play(table.move_hq());
    table.play(Action::CorrectHq {
        army: table.id("Bragg"),
        state: Moving,
        hex: Some(typed("B3.04")),
        is_since_orders: false,
    });
    table.refuses(table.settle(1), HqRefusal::HqHasMoved);
}

#[test]
fn v3_it_settles_only_in_its_own_movement_phase_so_too_late_for_that_turns_orders() {
    let mut table = Table::two_sides(Seating::Solo);
    table.end_turns(1);
    table.play(Action::DisplaceHq { army: table.id("Bragg"), hex: None });
    table.refuses(table.settle(1), Refusal::NotYourTurn(Side::B));

    let mut table = on_the_move();
    table.play(table.settle(1));
    table.refuses(Action::SendOrder(table.spoken("Polk")), Refusal::StepClosed(Step::Orders));
}

#[test]
fn there_is_one_settling_roll_a_turn_and_it_is_optional() {
    let mut table = on_the_move();
    table.play(table.settle(5));
    table.refuses(table.settle(1), HqRefusal::AlreadyRolledToSettle);
    table.end_turns(2);
    table.play(table.settle(1));
    table.end_turns(1);
    table.refuses(table.settle(1), HqRefusal::AlreadyStationary);
}

#[test]
fn v4_an_hq_that_moves_turns_moving_at_once_even_after_a_settling_roll() {
    for die in [1, 6] {
        let mut table = on_the_move();
        table.play(table.settle(die));
        table.play(Action::MoveHq { army: table.id("Bragg"), hex: Some(typed("A29.17")) });
        assert_eq!((table.hq().state, &table.hq().hex), (Moving, &Some(typed("A29.17"))));
    }
}

#[test]
fn v5_only_the_state_at_writing_counts() {
    let mut table = Table::bragg();
    let before = table.send(table.draft("Forrest", Method::Written, Kind::Complex, "40"));
    table.play(table.move_hq());
    table.end_turns(1);
    let during = table.send(table.draft("Forrest", Method::Written, Kind::Complex, "40"));
    assert_eq!([table.value(before), table.value(during)], [2, 0]);
    table.play(table.settle(4));
    table.end_turns(1);
    assert_eq!([table.value(before), table.value(during), quoted(&table, Method::Written)], [2, 0, 2]);
}

#[test]
fn v5_an_order_sent_again_takes_the_hqs_present_state() {
    let mut table = on_the_move();
    let mut draft = table.spoken("Forrest");
    draft.hq = Some(Stationary);
    let order = table.send(draft);
    assert_eq!(table.order(order).dispatch.draft.hq, Some(Moving));
}

#[test]
fn v6_an_order_in_person_takes_the_penalty_only_from_a_moving_hq() {
    assert_eq!([quoted(&Table::bragg(), Method::InPerson), quoted(&on_the_move(), Method::InPerson)], [4, 2]);
}

#[test]
fn an_hq_displaced_in_the_opponents_turn_turns_moving_and_may_settle_in_its_own() {
    let mut table = Table::two_sides(Seating::Solo);
    table.play(Action::StartMovement);
    table.end_turns(1);
    table.play(Action::DisplaceHq { army: table.id("Bragg"), hex: None });
    table.side = Side::B;
    table.end_turns(1);
    table.side = Side::A;
    assert_eq!((quoted(&table, Method::Written), table.cwb().may_settle(table.first_army())), (0, Ok(())));
}

#[test]
fn an_hq_that_enters_the_map_is_moving() {
    let mut table = Table::bragg();
    table.refuses(Action::EnterMap(table.id("Bragg")), Refusal::AlreadyOnMap(typed("Bragg's army")));
    table.play(table.corrected("Bragg", |army| army.on_map = false));
    table.refuses(table.move_hq(), HqRefusal::HqOffMap);
    table.play(Action::EnterMap(table.id("Bragg")));
    assert_eq!(table.hq().state, Moving);
}

#[test]
fn with_the_rule_off_the_hqs_state_has_no_effect() {
    let mut table = on_the_move();
    let order = table.send(table.draft("Forrest", Method::Written, Kind::Complex, "40"));
    let mut charts = Charts::default();
    charts.set_options(Options { hq_rule: HqRule::Off, ..Options::default() });
    table.play(Action::SetCharts(charts));
    assert_eq!([table.value(order), quoted(&table, Method::Written)], [2, 2]);
    table.refuses(table.settle(1), HqRefusal::HqRuleOff);
}

#[test]
fn an_hq_cannot_settle_in_the_turn_in_which_it_enters_the_map() {
    let mut table = Table::bragg();
    table.play(table.corrected("Bragg", |profile| profile.on_map = false));
    table.play(Action::EnterMap(table.id("Bragg")));
    table.refuses(table.settle(1), HqRefusal::HqHasMoved);
}
