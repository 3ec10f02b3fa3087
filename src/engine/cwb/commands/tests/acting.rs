//! A corps leader who acts for the army.

use crate::engine::{
    cwb::{Action, Arrival, Expectation, Handover, HqRefusal, HqState, Kind, Level, Method, Refusal, Succession, Way},
    testing::support::*,
};

/// Bragg 0 and his HQ are off the map, and Forrest 4 acts for him.
fn forrest_acting() -> Table {
    let mut table = Table::bragg();
    table.play(table.corrected("Bragg", |army| army.on_map = false));
    table.play(Action::SetActing(table.id("Bragg"), Some(table.id("Forrest"))));
    table
}

fn acting(table: &Table) -> Option<String> {
    table.cwb().acting(table.first_army()).map(|command| command.short_name().to_string())
}

#[test]
fn an_acting_commander_keeps_his_corps_and_writes_with_his_own_rating_and_points() {
    let mut table = forrest_acting();
    assert_eq!(table.history()[0], "Forrest is acting commander of Bragg's army");
    let order = table.send(table.draft("Polk", Method::Written, Kind::Simple, "10"));
    assert_eq!((table.points_left(), table.value(order), &*table.order(order).dispatch.sender), (10, 5, "Forrest"));
    table.play(table.corrected("Forrest", |corps| corps.leader = leader("Forrest", 3)));
    assert_eq!((table.value(order), table.command("Forrest").profile.level), (4, Level::Corps));
}

#[test]
fn with_no_hq_there_is_no_minus_2_and_with_a_moving_one_there_is() {
    for (has_hq, value) in [(false, 7), (true, 5)] {
        let mut table = Table::bragg();
        let army = table.id("Bragg");
        table.play(Action::CorrectHq { army, state: HqState::Moving, hex: None, is_since_orders: false });
        table.play(table.corrected("Bragg", |army| (army.on_map, army.leader) = (has_hq, None)));
        table.play(Action::SetActing(army, Some(table.id("Forrest"))));
        let order = table.send(table.spoken("Polk"));
        assert_eq!(table.value(order), value);
    }
}

#[test]
fn nobody_acts_for_a_commander_who_is_there_or_for_another_army() {
    let mut table = Table::bragg();
    let forrest = Some(table.id("Forrest"));
    table.refuses(Action::SetActing(table.id("Bragg"), forrest), Refusal::HasCommander(typed("Bragg")));
    table.refuses(Action::SetActing(table.id("Polk"), forrest), HqRefusal::NotAnArmy);
    table.add(Level::Army, "Smith", 2, "");
    table.play(table.corrected("Smith", |army| army.on_map = false));
    table.refuses(Action::SetActing(table.id("Smith"), forrest), Refusal::CannotAct);
}

#[test]
fn he_is_lost_once_for_both_posts() {
    let mut table = forrest_acting();
    let mut alone = table.clone();
    alone.play(lose_leader(table.succession("Forrest", &[], leader("Pegram", 1))));
    assert_eq!((acting(&alone), alone.cwb().points(alone.first_army())), (None, None));
    assert!(alone.history()[0].ends_with("Bragg's army no longer has an acting commander"));

    table.play(Action::HandOver(Handover::new(
        table.succession("Forrest", &[], leader("Pegram", 1)),
        Some(table.id("Polk")),
    )));
    assert_eq!((acting(&table), table.points_left()), (Some("Polk".to_owned()), 12));
}

#[test]
fn a_fallen_commanders_place_can_go_to_one_who_keeps_his_corps() {
    let mut table = Table::bragg();
    table.play(Action::HandOver(Handover::new(table.succession("Bragg", &[], None), Some(table.id("Polk")))));
    assert_eq!((acting(&table), table.command("Polk").combat.leader_lost), (Some("Polk".to_owned()), false));
}

#[test]
fn he_is_relieved_when_his_senior_arrives() {
    let mut table = forrest_acting();
    let mut arrival = Arrival::at(at("9:00"));
    arrival.takes_command = true;
    table.play(Action::Expect(Expectation::new(table.id("Polk"), Some(arrival))));
    table.play(Action::Arrive(table.id("Polk")));
    assert_eq!((acting(&table), table.points_left()), (Some("Polk".to_owned()), 12));
    table.play(Action::Arrive(table.id("Bragg")));
    assert_eq!((acting(&table), table.points_left()), (None, 8));
    table.play(table.corrected("Bragg", |army| army.on_map = false));
    assert_eq!(acting(&table), None);
}

#[test]
fn with_no_hq_riding_there_is_compared_without_the_minus_2_or_settling() {
    let table = forrest_acting();
    let ways = table.cwb().ways(&table.draft("Polk", Method::Written, Kind::Simple, "20")).unwrap();
    let values: Vec<_> = ways.iter().map(|way| (way.way, way.acceptance.value.total())).collect();
    assert_eq!(values, [(Way::Written, 5), (Way::Oral, 4), (Way::Ride, 7)]);
}

#[test]
fn an_acting_successor_in_another_hex_turns_the_hq_moving() {
    let mut table = Table::bragg();
    let succession = Succession { from_another_hex: true, ..table.succession("Bragg", &[], None) };
    table.play(Action::HandOver(Handover::new(succession, Some(table.id("Polk")))));
    assert_eq!(table.hq().state, HqState::Moving);
}
