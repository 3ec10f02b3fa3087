//! Send an aide, or ride there: the exact sums, and the same ways really played.

use crate::engine::{
    Dice, Roll,
    cwb::{Action, Charts, Forecast, HqRule, HqState, Kind, Level, Method, Options, Status, Target, Way, Way::*},
    game::{Rules, Seating},
    testing::{random_general::owed_roll, support::*},
};

fn bragg(hq: HqState) -> Table {
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    table.add(Level::Army, "Bragg", 0, "");
    table.add(Level::Corps, "Forrest", 4, "Bragg");
    table.play(Action::CorrectHq {
        army: table.id("Bragg"),
        state: hq,
        hex: Some(typed("A1.1")),
        is_since_orders: false,
    });
    table
}

fn ways(table: &Table, mp: i32) -> Vec<Forecast> {
    table.cwb().ways(&table.draft("Forrest", Method::Written, Kind::Complex, &mp.to_string())).unwrap()
}

fn first_rolls(table: &Table, mp: i32) -> Vec<(Way, i32)> {
    ways(table, mp).iter().map(|forecast| (forecast.way, forecast.first_roll.value)).collect()
}

#[test]
fn the_worked_table_for_24_mp_comes_out() {
    let ways = ways(&bragg(HqState::Stationary), 24);
    let by = |turn| ways.iter().map(|forecast| forecast.by_turn(turn).to_string()).collect::<Vec<_>>();
    assert_eq!(by(1), ["0.0", "0.0", "0.0", "0.0"]);
    assert_eq!(by(2), ["0.0", "0.0", "13.9", "0.0"]);
    assert_eq!(by(4), ["33.8", "21.8", "48.1", "34.0"]);
    assert_eq!(by(6), ["58.4", "49.2", "66.0", "62.6"]);
    assert_eq!(ways.iter().map(|forecast| forecast.cost.value).collect::<Vec<_>>(), [8, 6, 6, 6]);
}

#[test]
fn riding_needs_a_distance_speaking_needs_none_and_settling_first_needs_a_moving_hq() {
    let (still, moving) = (bragg(HqState::Stationary), bragg(HqState::Moving));
    assert_eq!(first_rolls(&still, 0), [(Written, 0), (Oral, 0), (InPerson, 0)]);
    assert_eq!(first_rolls(&still, 26), [(Written, 3), (Oral, 3), (Ride, 2), (RideSettle, 3)]);
    assert_eq!(first_rolls(&moving, 0)[3..], [(SettleWritten, 1), (SettleOral, 1), (SettleInPerson, 1)]);
    assert_eq!(first_rolls(&moving, 27)[2..], [(Ride, 3), (RideSettle, 4), (SettleWritten, 4), (SettleOral, 4)]);
}

#[test]
fn with_the_hq_rule_off_nobody_settles_and_riding_takes_no_penalty() {
    let (mut table, mut charts) = (bragg(HqState::Moving), Charts::default());
    charts.set_options(Options { hq_rule: HqRule::Off, ..Options::default() });
    table.play(Action::SetCharts(charts));
    let values: Vec<_> = ways(&table, 24).iter().map(|way| (way.way, way.acceptance.value.total())).collect();
    assert_eq!(values, [(Written, 2), (Oral, 1), (Ride, 4)]);
}

#[test]
fn a_delivery_modifier_delays_aides_and_not_the_commander() {
    let table = bragg(HqState::Stationary);
    let mut draft = table.draft("Forrest", Method::Written, Kind::Complex, "24");
    draft.modifiers.push(modifier(Target::Delivery, 1));
    let turns: Vec<_> = table.cwb().ways(&draft).unwrap().iter().map(|way| way.first_roll.value).collect();
    assert_eq!(turns, [4, 4, 2, 3]);
}

/// The turn in which the order is accepted, if that is by turn 6.
fn played(mut table: Table, way: Way, mp: i32) -> Option<i32> {
    let mut to_ride = if way.rides() { mp } else { 0 };
    let waits = !way.is_now() && way != Ride;
    let mut order = None;
    for turn in 0..=6 {
        let is_moving = table.hq().state == HqState::Moving;
        if order.is_none() && to_ride <= 0 && !(waits && is_moving) {
            order = Some(table.send(table.draft("Forrest", way.method(), Kind::Complex, &mp.to_string())));
        }
        while let Some(roll) = owed_roll(table.cwb()) {
            table.play(roll);
        }
        if order.is_some_and(|order| table.status(order) == Status::Accepted) {
            return Some(turn);
        }
        if to_ride > 0 {
            table.play(table.move_hq());
            to_ride -= 13;
        } else if is_moving {
            table.play(Action::RollToSettle { army: table.first_army().id, roll: Roll::App });
        }
        table.end_turns(1);
    }
    None
}

#[test]
fn every_forecast_agrees_with_games_played_through_the_engine() {
    const GAMES: u64 = 2000;
    for (hq, mp) in [(HqState::Stationary, 24), (HqState::Moving, 12), (HqState::Moving, 0)] {
        let table = bragg(hq);
        for forecast in ways(&table, mp) {
            let game = |seed| played(Table { dice: Dice::seeded(seed), ..table.clone() }, forecast.way, mp);
            let accepted: Vec<_> = (0..GAMES).filter_map(game).collect();
            for turn in 0..=6 {
                let exact = f64::from(forecast.by_turn(turn).per_mille()) / 1000.0;
                let seen = accepted.iter().filter(|when| **when <= turn).count() as f64 / GAMES as f64;
                let four_sigma = 4.0 * (exact * (1.0 - exact) / GAMES as f64).sqrt();
                assert!((seen - exact).abs() <= four_sigma, "{} by {turn}: {seen}, not {exact}", forecast.way);
            }
        }
    }
}
