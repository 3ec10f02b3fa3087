//! Doing it anyway, corrections, recorded orders and the clock jump.

use crate::engine::{
    Side,
    cwb::{Action, HqState, Kind, Method, Progress, Refusal, Status, Step},
    game::{self, Seating},
    testing::support::*,
};

#[test]
fn a_closed_step_can_be_done_anyway_at_its_cost_and_stays_closed() {
    let mut table = Table::bragg();
    table.play(Action::StartMovement);
    let late = Action::SendOrder(table.spoken("Forrest"));
    table.refuses(late.clone(), Refusal::StepClosed(Step::Orders));
    table.anyway(late);
    assert_eq!((table.points_left(), table.cwb().step()), (4, Some(Step::Movement)));
    table.refuses(Action::EndTurn, Refusal::RollOwed { name: typed("Forrest"), step: Step::Acceptance });
    table.play(acceptance_roll(n(1), 9));
    assert_eq!(table.status(n(1)), Status::Accepted);
}

#[test]
fn an_order_logged_late_takes_the_players_word_for_the_hqs_state() {
    let mut table = Table::bragg();
    table.play(table.move_hq());
    let mut draft = table.spoken("Forrest");
    table.anyway(Action::SendOrder(draft.clone()));
    draft.hq = Some(HqState::Moving);
    table.anyway(Action::SendOrder(draft));
    assert_eq!([table.value(n(1)), table.value(n(2))], [6, 4]);
}

#[test]
fn an_order_logged_in_the_opponents_turn_is_dated_from_ones_own() {
    let mut table = Table::two_sides(Seating::Solo);
    table.end_turns(1);
    table.side = Side::B;
    table.end_turns(1);
    let late = Action::SendOrder(table.draft("Thomas", Method::Oral, Kind::Simple, "10"));
    table.refuses(late.clone(), Refusal::NotYourTurn(Side::A));
    table.anyway(late);
    assert_eq!((table.cwb().now(), table.order(n(1)).dispatch.arrives), (at("9:30"), at("9:30")));
}

#[test]
fn doing_it_anyway_gets_past_the_sequence_and_no_other_rule() {
    let mut table = Table::bragg();
    table.play(table.initiative("Polk", 7));
    let again = Refusal::AlreadyTried(typed("Polk"));
    assert_eq!([again.is_of_sequence(), Refusal::StepClosed(Step::Orders).is_of_sequence()], [false, true]);
    table.refuses(game::Action::OutOfSequence(table.initiative("Polk", 12)), again);
}

#[test]
fn a_roll_passed_over_stays_owed() {
    let mut table = Table::bragg();
    table.send(table.spoken("Polk"));
    table.anyway(Action::EndTurn);
    assert_eq!(table.cwb().owed().iter().map(|roll| roll.turn).collect::<Vec<_>>(), [at("9:00")]);
}

#[test]
fn an_existing_order_is_recorded_free_and_at_any_time() {
    for status in [Status::Accepted, Status::Delay1, Status::Delay2, Status::UnderWay] {
        let mut table = Table::two_sides(Seating::Solo);
        table.side = Side::B;
        let order = table.record("Thomas", Kind::Complex, status, "10:00");
        assert_eq!((table.status(order), table.points_left()), (status, 12));
    }
}

#[test]
fn an_order_under_way_is_recorded_with_or_without_its_penalty() {
    let mut table = Table::bragg();
    let mut draft = table.draft("Forrest", Method::Written, Kind::Complex, "0");
    for (hq, value) in [(HqState::Moving, 0), (HqState::Stationary, 2)] {
        draft.hq = Some(hq);
        let progress = Progress { status: Status::UnderWay, due: at("11:00") };
        table.play(Action::RecordOrder { draft: draft.clone(), progress });
        let order = table.last_order();
        assert_eq!((table.value(order), table.order(order).dispatch.arrives), (value, at("11:00")));
    }
    let progress = Progress { status: Status::UnderWay, due: at("22:30") };
    table.refuses(Action::RecordOrder { draft, progress }, Refusal::NotATurn(at("22:30")));
}

#[test]
fn recording_or_correcting_leaves_a_command_one_accepted_and_one_delayed_order() {
    let mut table = Table::bragg();
    let orders = [Status::Delay1, Status::Accepted, Status::Delay2, Status::Distorted]
        .map(|status| table.record("Polk", Kind::Simple, status, "9:30"));
    let progress = Progress { status: Status::Accepted, due: at("9:00") };
    table.play(Action::CorrectOrder {
        order: orders[3],
        draft: table.spoken("Polk"),
        progress,
        out_of_radius: vec![],
        is_latest: false,
    });
    let statuses = orders.map(|order| table.status(order));
    assert_eq!(statuses, [Status::Cancelled, Status::Replaced, Status::Cancelled, Status::Accepted]);
}

#[test]
fn a_correction_recomputes_no_roll() {
    let mut table = Table::bragg();
    let order = table.send(table.spoken("Forrest"));
    table.play(acceptance_roll(order, 4));
    let rolled = table.order(order).clone();
    table.play(table.corrected("Forrest", |corps| corps.leader = leader("Forrest", 0)));
    table.play(Action::CorrectHq {
        army: table.id("Bragg"),
        state: HqState::Moving,
        hex: None,
        is_since_orders: false,
    });
    table.play(Action::CorrectOrder {
        order,
        draft: table.spoken("Polk"),
        progress: rolled.progress,
        out_of_radius: vec![],
        is_latest: false,
    });
    assert_eq!((table.status(order), &*table.order(order).dispatch.receiver), (Status::Accepted, "Polk"));
    assert_eq!(table.order(order).story()[..2], rolled.story());
}

#[test]
fn one_tap_corrects_a_move_that_was_not_logged_and_the_hq_may_still_settle() {
    let mut table = Table::bragg();
    table.play(Action::CorrectHq {
        army: table.id("Bragg"),
        state: HqState::Moving,
        hex: None,
        is_since_orders: false,
    });
    let order = table.send(table.draft("Forrest", Method::Written, Kind::Complex, "20"));
    assert_eq!((table.value(order), table.cwb().may_settle(table.first_army())), (0, Ok(())));
}

#[test]
fn jumping_the_clock_leaves_each_missed_turns_rolls_owed_in_their_order() {
    let mut table = Table::bragg();
    let riding = table.send(table.draft("Forrest", Method::Written, Kind::Complex, "20"));
    let delayed = table.record("Polk", Kind::Simple, Status::Delay2, "9:30");
    table.play(Action::CorrectClock { time: at("11:00"), side: Side::A });
    for (turn, roll) in [
        ("9:30", delay_roll(delayed, 6)),
        ("10:00", delay_roll(delayed, 1)),
        ("10:00", acceptance_roll(riding, 7)),
        ("10:30", delay_roll(riding, 6)),
    ] {
        assert_eq!(table.cwb().owed()[0].turn, at(turn));
        table.play(roll);
    }
    assert_eq!((table.cwb().step(), table.points_left()), (Some(Step::Orders), 8));
    assert_eq!(table.cwb().owed().iter().map(|roll| roll.turn).collect::<Vec<_>>(), [at("11:00")]);
}

#[test]
fn setting_the_clock_to_this_very_turn_hands_nothing_back() {
    let table = Table::bragg();
    table.refuses(Action::CorrectClock { time: at("9:00"), side: table.side }, crate::engine::game::Refusal::NoChange);
}
