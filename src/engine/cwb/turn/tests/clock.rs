//! Time, and the sequence of a turn.

use crate::engine::{
    Side,
    cwb::{Action, Daylight, Kind, Method, Refusal, Status, Step, Time},
    game::{self, Game, Rules, Seating, Setup},
    testing::support::*,
};

fn turns_from(first: Time, last: Time) -> usize {
    (0..).map(|turns| Daylight::default().after(first, turns)).take_while(|time| *time <= last).count()
}

fn daylight(first: &str, last: &str) -> Daylight {
    (typed(first), typed(last)).try_into().unwrap()
}

#[test]
fn the_worked_spans_have_9_and_71_turns() {
    assert_eq!(turns_from(at("16:00"), at("20:00")), 9);
    assert_eq!(turns_from(at("4:00"), Time::new(n(2), typed("20:00"))), 71);
}

#[test]
fn day_turns_are_half_hourly_from_5_to_20_and_night_turns_hourly() {
    let day = Daylight::default();
    let next = ["19:30", "20:00", "23:00", "4:00", "5:00"].map(|time| day.after(at(time), 1).to_string());
    assert_eq!(next, ["20:00", "21:00", "0:00, day 2", "5:00", "5:30"]);
    assert_eq!(["4:00", "5:00", "20:00", "21:00"].map(|time| day.is_night(at(time))), [true, false, false, true]);
}

#[test]
fn a_game_sets_its_own_night_hours() {
    let mut table = Table::bragg();
    table.play(Action::SetSchedule { first_player: Side::A, daylight: daylight("5:30", "9:30") });
    table.end_turns(3);
    assert_eq!(table.cwb().now(), at("11:00"));
}

#[test]
fn a_turn_lost_to_new_night_hours_gives_no_second_roll_in_the_next() {
    let mut table = Table::bragg();
    let order = table.send(table.draft("Forrest", Method::Written, Kind::Complex, "10"));
    table.play(Action::SetSchedule { first_player: Side::A, daylight: daylight("5:00", "9:00") });
    table.end_turns(1);
    table.play(acceptance_roll(order, 7));
    table.refuses(delay_roll(order, 1), Refusal::NotDue { order, due: at("11:00") });
}

#[test]
fn a_half_hour_of_the_night_is_not_a_turn() {
    let (time, mut setup) = (at("21:30"), Setup::new(Rules::Cwb, Seating::Solo));
    setup.start = time;
    assert_eq!(Game::new(typed("night"), setup), Err(Refusal::NotATurn(time).into()));
    Table::bragg().refuses(Action::CorrectClock { time, side: Side::A }, Refusal::NotATurn(time));
}

#[test]
fn a_game_turn_is_two_player_turns_the_confederates_first_unless_set_otherwise() {
    assert_eq!(Table::two_sides(Seating::Solo).cwb().active_side(), Side::A);
    for first in [Side::A, Side::B] {
        let mut setup = Setup::new(Rules::Cwb, Seating::Solo);
        setup.first_player = first;
        let mut table = Table::set_up(setup);
        for (time, side) in [("9:00", first), ("9:00", first.other()), ("9:30", first), ("9:30", first.other())] {
            assert_eq!((table.cwb().now(), table.cwb().active_side()), (at(time), side));
            table.side = side.other();
            table.refuses(Action::EndTurn, Refusal::NotYourTurn(side));
            table.side = side;
            table.end_turns(1);
        }
    }
}

#[test]
fn with_one_side_on_the_phone_a_quiet_turn_is_one_tap_to_its_next_command_phase() {
    for side in [Side::A, Side::B] {
        let mut setup = Setup::new(Rules::Cwb, Seating::OneSide);
        setup.side = side;
        let mut table = Table::set_up(setup);
        table.end_turns(1);
        assert_eq!((table.cwb().now(), table.cwb().step()), (at("9:30"), Some(Step::Orders)));
        table.side = side.other();
        table.refuses(game::Action::TakePhone, game::Refusal::NotHolding(side.other()));
    }
}

#[test]
fn the_command_phase_runs_orders_stoppage_initiative_delay_acceptance() {
    let mut table = Table::bragg();
    let arriving = table.record("Hindman", Kind::Simple, Status::UnderWay, "9:00");
    let delayed = table.record("Forrest", Kind::Simple, Status::Delay1, "9:00");
    table.record("Polk", Kind::Attack, Status::Accepted, "9:00");
    table.play(table.report("Polk", |combat| combat.under_fire = true));
    let owed = |name, step| Refusal::RollOwed { name: typed(name), step };
    let steps: Vec<_> = table.cwb().owed().iter().map(|roll| roll.step).collect();
    assert_eq!(steps, [Step::Stoppage, Step::Delay, Step::Acceptance]);

    table.send(table.draft("Withers", Method::Oral, Kind::Simple, "30"));
    table.refuses(table.initiative("Cheatham", 7), owed("Polk", Step::Stoppage));
    table.play(table.stoppage("Polk", 7));
    table.refuses(Action::SendOrder(table.spoken("Polk")), Refusal::StepClosed(Step::Orders));
    table.play(table.initiative("Cheatham", 7));
    table.refuses(acceptance_roll(arriving, 7), owed("Forrest", Step::Delay));
    table.play(delay_roll(delayed, 6));
    table.refuses(table.initiative("Forrest", 7), Refusal::StepClosed(Step::Initiative));
    for action in [Action::EndTurn, Action::StartMovement, table.move_hq()] {
        table.refuses(action, owed("Hindman", Step::Acceptance));
    }
    table.play(acceptance_roll(arriving, 7));
    table.play(Action::StartMovement);
    assert_eq!(table.cwb().step(), Some(Step::Movement));
}
