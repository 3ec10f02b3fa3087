//! The sample game, the one link between the systems, and new games from old armies.

use crate::engine::{
    Side,
    austerlitz::{ArmyAction, Condition, Post, Terrain},
    cwb::{self, HqState, Kind, Method, Status, Step},
    game::{Action, Game, Question, Refusal, Rules, Seating, Setup},
    rosters::LeaderRoster,
    testing::support::*,
};

fn ride_to(cell: &str) -> Action {
    let ride = for_army(Side::A, ArmyAction::Move(n(1), Some(typed(cell))));
    let Some(Question::MovesHq(hq_move)) = Table::both_systems().game.held().question(&ride) else { panic!() };
    Action::MoveHqBy(hq_move)
}

#[test]
fn the_sample_is_ready_to_play() {
    let table = Table::both_systems();
    let (view, cwb) = (table.game.view(Side::A), table.cwb());
    assert_eq!((cwb.now(), cwb.step(), table.hq().state), (at("9:00"), Some(Step::Orders), HqState::Stationary));
    let leaders: Vec<_> = cwb.commands().iter().map(|command| command.profile.leader.clone()).collect();
    assert_eq!((leaders, cwb.orders().count()), (vec![leader("Bragg", 0), leader("Polk", 1), leader("Forrest", 4)], 0));
    let (commander, with) = table.army().in_the_field().unwrap();
    assert_eq!((commander.comc, with.number, with.cell), (n(20), n(1), Some(typed("19/33"))));
    assert_eq!(table.battle().federations().count(), 13);
    assert!(table.battle().field().features().any(|(_, ground)| ground.terrain == Terrain::Wood));
    assert!(view.setup().illustrative);
    table.refuses(Action::Undo, Refusal::NothingToUndo);
}

#[test]
fn the_sample_plays_the_rulebooks_order_from_writing_to_acceptance() {
    let mut table = Table::both_systems();
    let draft = table.draft("Forrest", Method::Written, Kind::Complex, "20");
    let quoted = |table: &Table| table.cwb().quote(&draft).unwrap().acceptance.value.total();
    let order = table.send(draft.clone());
    table.play(table.move_hq());
    table.end_turns(1);
    assert_eq!([quoted(&table), table.value(order)], [0, 2]);
    table.play(table.settle(4));
    table.end_turns(1);
    assert_eq!(quoted(&table), 2);
    table.play(acceptance_roll(order, 7));
    assert_eq!(table.status(order), Status::Delay1);
    table.end_turns(1);
    table.play(delay_roll(order, 2));
    let story: Vec<_> = table.order(order).story().iter().map(|(time, what)| format!("{time} {what}")).collect();
    let rolled = "10:00 rolled 7, D1 (value +0 sender +4 receiver +0 written −2 complex = 2; column 2, 3)";
    assert_eq!(story, ["9:00 sent, arrives 10:00; cost 8", rolled, "10:30 rolled 2, Accepted"]);
}

#[test]
fn moving_the_commanders_federation_is_exactly_the_hqs_move_and_one_tap() {
    let (mut linked, mut plain) = (Table::both_systems(), Table::both_systems());
    linked.play(ride_to("19/32"));
    plain.play(plain.move_hq());
    assert_eq!(linked.cwb(), plain.cwb());
    assert_eq!(linked.game.view(Side::A).hq_on_field().unwrap().1.cell, Some(typed("19/32")));
    linked.play(Action::Undo);
    assert_eq!((linked.cwb(), linked.battle()), (Table::both_systems().cwb(), Table::both_systems().battle()));
}

#[test]
fn moving_it_as_a_correction_leaves_the_hq_stationary() {
    let mut table = Table::both_systems();
    table.army_does(ArmyAction::Move(n(1), Some(typed("19/32"))));
    assert_eq!(table.cwb(), Table::both_systems().cwb());
}

#[test]
fn that_move_obeys_the_turn_sequence() {
    let mut table = Table::both_systems();
    table.send(table.spoken("Polk"));
    table.refuses(ride_to("19/32"), cwb::Refusal::RollOwed { name: typed("Polk"), step: Step::Acceptance });
    table.anyway(ride_to("19/32"));
    assert_eq!(table.hq().state, HqState::Moving);
}

#[test]
fn with_the_commander_absent_or_dead_or_his_federation_gone_the_hq_is_just_not_drawn() {
    let gone = ArmyAction::SetCondition(n(1), Condition::Gone);
    for action in [ArmyAction::Post(Post::Absent(n(0))), ArmyAction::ShotAt(rolled(0)), gone] {
        let mut table = Table::both_systems();
        table.army_does(action);
        assert_eq!((table.game.view(Side::A).hq_on_field(), table.cwb()), (None, Table::both_systems().cwb()));
    }
}

#[test]
fn a_game_of_one_system_refuses_the_others_actions() {
    Table::bragg().refuses(for_army(Side::A, ArmyAction::Win), Refusal::OtherRules);
    Table::napoleon().refuses(cwb::Action::EndTurn, Refusal::OtherRules);
}

#[test]
fn a_new_game_starts_from_an_earlier_games_armies_without_its_play() {
    let mut old = Table::both_systems();
    old.send(old.spoken("Polk"));
    old.army_does(ArmyAction::SetCondition(n(9), Condition::Gone));
    let setup = Setup::new(Rules::Both, Seating::Shared);
    let new = Table::of(Game::prepared(typed("new"), setup, &old.game.armies_for(Rules::Both)).unwrap());
    assert_eq!((LeaderRoster::of(new.cwb()), new.cwb().orders().count()), (LeaderRoster::of(old.cwb()), 0));
    assert_eq!((&new.army().commanders, new.army().federations.len()), (&old.army().commanders, 8));
    assert!(new.battle().federations().all(|(_, federation)| federation.cell.is_none()));
}
