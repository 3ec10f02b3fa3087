//! Other and standing modifiers, and house charts.

use crate::engine::{
    Figure, Keyword,
    cwb::{Action, Charts, Column, HqState, Kind, Method, Outcome, Refusal, Setting, Standing, Status, Target, Way},
    testing::support::*,
};

/// For Cheatham: acceptance value, delivery turns, initiative points, then the totals that
/// initiative and stoppage need.
fn numbers(table: &Table, kind: Kind) -> [i32; 5] {
    let view = table.cwb();
    let quote = view.quote(&table.draft("Cheatham", Method::Written, kind, "20")).unwrap();
    let initiative = view.initiative(&table.attempt("Cheatham", Some(kind))).unwrap();
    let stoppage = view.stoppage(table.command("Cheatham"), &[]);
    [quote.acceptance.value.total(), quote.turns.total(), initiative.points.total(), initiative.needed, stoppage.needed]
}

fn standing(target: Target, command: Option<&str>, attacks_only: bool) -> Table {
    let mut table = Table::bragg();
    let command = command.map(|name| table.id(name));
    table.play(Action::AddStanding(Standing { modifier: modifier(target, -1), command, attacks_only }));
    table
}

fn house(settings: &[(Setting, i32)]) -> Table {
    let (mut table, mut charts) = (Table::bragg(), Charts::default());
    settings.iter().for_each(|(setting, value)| charts.set(*setting, *value).unwrap());
    table.play(Action::SetCharts(charts));
    table
}

fn starred(value: i32) -> Figure {
    Figure { value, house: true }
}

#[test]
fn a_modifier_acts_on_its_one_target() {
    assert_eq!(numbers(&Table::bragg(), Kind::Simple), [3, 2, 3, 10, 3]);
    for (target, expected) in [
        (Target::Value, [2, 2, 3, 10, 3]),
        (Target::Delivery, [3, 1, 3, 10, 3]),
        (Target::InitiativePoints, [3, 2, 2, 11, 3]),
        (Target::InitiativeDice, [3, 2, 3, 11, 3]),
        (Target::StoppageDice, [3, 2, 3, 10, 4]),
    ] {
        assert_eq!(numbers(&standing(target, None, false), Kind::Simple), expected, "{target}");
    }
}

#[test]
fn a_standing_modifier_can_hold_for_one_formation_or_for_attacks_only() {
    let value = |command| numbers(&standing(Target::Value, Some(command), false), Kind::Simple)[0];
    assert_eq!(["Cheatham", "Polk", "Forrest", "Hindman"].map(value), [2, 2, 3, 3]);
    let table = standing(Target::InitiativePoints, None, true);
    assert_eq!([Kind::Simple, Kind::Complex, Kind::Attack].map(|kind| numbers(&table, kind)[2]), [3, 3, 2]);
}

#[test]
fn a_standing_modifier_can_be_removed() {
    let mut table = standing(Target::Value, None, false);
    table.refuses(Action::RemoveStanding(1), Refusal::NoSuchModifier);
    table.play(Action::RemoveStanding(0));
    assert_eq!(numbers(&table, Kind::Simple)[0], 3);
}

#[test]
fn modifiers_on_the_order_the_roll_and_the_side_each_count_once_and_never_on_the_dice() {
    let mut table = standing(Target::Value, None, false);
    let mut draft = table.spoken("Forrest");
    draft.modifiers.push(modifier(Target::Value, -1));
    let order = table.send(draft);
    let modifiers = vec![modifier(Target::Value, -2)];
    table.play(Action::RollAcceptance { order, roll: rolled(6), modifiers, out_of_radius: vec![] });
    let story = &table.order(order).story()[1].1;
    assert!(story.contains("−1 special rule −1 special rule −2 special rule = 2"), "{story}");
    assert_eq!(table.status(order), Status::Accepted);
}

#[test]
fn a_faster_delivery_never_arrives_before_it_is_sent() {
    let mut table = standing(Target::Delivery, None, false);
    let order = table.send(table.draft("Polk", Method::Oral, Kind::Simple, "0"));
    assert_eq!(table.order(order).dispatch.arrives, at("9:00"));
}

#[test]
fn house_numbers_are_used_and_marked() {
    use Setting::*;
    let mut table =
        house(&[(PointsLow, 20), (OralCost, 2), (MovingHq, -3), (AidePace, 6), (LeaderPace, 8), (Settle, 2)]);
    table.play(Action::DisplaceHq { army: table.id("Bragg"), hex: None });
    let draft = table.draft("Forrest", Method::Oral, Kind::Simple, "24");
    let quote = table.cwb().quote(&draft).unwrap();
    let figures = [quote.points.total, quote.cost.figure(), quote.acceptance.value.figure(), quote.turns.figure()];
    assert_eq!(figures, [20, 3, 0, 4].map(starred));
    let ride = table.cwb().ways(&draft).unwrap().into_iter().find(|way| way.way == Way::Ride).unwrap();
    assert_eq!((ride.first_roll, ride.is_house()), (starred(3), true));
    table.play(table.settle(3));
    assert_eq!(table.hq().state, HqState::Moving);
}

#[test]
fn a_house_cell_changes_the_odds_and_the_roll_and_a_reset_rewrites_no_result() {
    let (mut table, mut charts) = (Table::bragg(), Charts::default());
    charts.set_cell(n(7), Column::Two, Outcome::Accepted);
    table.play(Action::SetCharts(charts));
    let order = table.send(table.draft("Forrest", Method::Written, Kind::Complex, "0"));
    let acceptance = table.cwb().acceptance(table.order(order), &[]).unwrap();
    assert_eq!((acceptance.chance(Outcome::Accepted).of_36(), acceptance.house), (11, true));
    table.play(acceptance_roll(order, 7));
    assert_eq!(table.history()[0], "#1 Forrest: rolled 7, Accepted*");
    table.play(Action::SetCharts(Charts::default()));
    assert_eq!(Table::of(reopened(&table.game)).status(order), Status::Accepted);
}

#[test]
fn a_number_set_back_to_the_printed_one_is_no_change() {
    let mut charts = Charts::default();
    for &setting in Setting::ALL {
        charts.set(setting, setting.printed() + 1).unwrap();
        assert!(charts.has_changes());
        charts.set(setting, setting.printed()).unwrap();
        assert_eq!(charts, Charts::default());
    }
    assert_eq!(
        charts.set(Setting::AidePace, 0).unwrap_err().to_string(),
        "A pace must be a whole number from 1 to 99."
    );
}
