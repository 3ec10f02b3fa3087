//! What the engine says may be done next, so that no screen has to know a rule.

use crate::engine::{
    Side,
    austerlitz::{self, ArmyAction, Post},
    cwb::{Action as Cwb, Charts, HqRule, HqState, Level, NextStep, Options},
    game::{Rules, Seating},
    testing::support::*,
};

#[test]
fn a_turn_pauses_at_movement_only_for_an_hq_that_may_settle() {
    let mut table = Table::bragg();
    assert_eq!(table.cwb().next_step(), NextStep::EndTurn);
    table.play(table.move_hq());
    table.end_turns(1);
    assert_eq!(table.cwb().next_step(), NextStep::StartMovement);
    table.play(Cwb::StartMovement);
    assert_eq!(table.cwb().next_step(), NextStep::Settle(table.first_army()));
    table.play(table.settle(6));
    assert_eq!(table.cwb().next_step(), NextStep::EndTurn);
}

#[test]
fn a_side_waits_in_the_opponents_turn() {
    let mut table = Table::two_sides(Seating::Solo);
    table.end_turns(1);
    assert_eq!(table.cwb().next_step(), NextStep::Wait);
}

#[test]
fn with_no_hq_rule_there_is_no_penalty_and_nothing_to_settle() {
    let (mut table, mut charts, mut options) = (Table::bragg(), Charts::default(), Options::default());
    assert_eq!(charts.hq_penalty(HqState::Moving), Some((-2).into()));
    options.hq_rule = HqRule::Off;
    charts.set_options(options);
    assert_eq!((charts.options().hq_rule, charts.hq_penalty(HqState::Moving)), (HqRule::Off, None));
    table.play(Cwb::SetCharts(charts));
    table.play(table.move_hq());
    table.end_turns(1);
    assert_eq!((table.cwb().options(), table.cwb().next_step()), (options, NextStep::EndTurn));
}

#[test]
fn a_moving_hq_may_have_settled_in_the_turns_that_the_clock_jumped_over() {
    let mut table = Table::bragg();
    table.play(table.move_hq());
    table.end_turns(1);
    assert!(table.game.view(Side::A).missed_settling().is_empty());
    table.play(Cwb::CorrectClock { time: at("12:00"), side: Side::A });
    assert_eq!(table.game.view(Side::A).missed_settling(), [table.first_army()]);
    table.play(Cwb::StartMovement);
    assert!(table.game.view(Side::A).missed_settling().is_empty());
}

#[test]
fn a_post_is_filled_by_the_leader_of_a_smaller_command() {
    let mut table = Table::bragg();
    let mut guns = table.profile(Level::Unit, "", 0, "Polk");
    (guns.name, guns.leader) = (typed("Guns"), None);
    table.play(Cwb::AddCommand(guns));
    let juniors =
        table.cwb().commands().into_iter().filter(|junior| junior.may_be_promoted_to(table.command("Forrest")));
    assert_eq!(juniors.map(|junior| &**junior.short_name()).collect::<Vec<_>>(), ["Cheatham", "Hindman", "Withers"]);
}

#[test]
fn a_battle_waits_for_federations_then_a_leader_then_his_post() {
    use austerlitz::{NextStep::*, Refusal::*};
    let mut table = Table::empty(Rules::Austerlitz, Seating::Solo);
    let steps = [
        (AddFederations, ArmyAction::Raise(vec![federation(1, 5, "19/33")])),
        (PostCommander, ArmyAction::AddCommander(commander("Soult", 9))),
        (PostCommander, ArmyAction::AddCommander(commander("Ney", 12))),
        (PostCommander, ArmyAction::AddCommander(commander("Lannes", 12))),
        (BreakTie, ArmyAction::BreakTie(1)),
        (PostCommander, ArmyAction::Post(Post::With(n(1)))),
    ];
    for (step, action) in steps {
        assert_eq!(table.battle().next_step(Side::A), Some(step));
        table.army_does(action);
    }
    assert_eq!(table.battle().next_step(Side::A), None);
    assert_eq!([0, 2].map(|index| table.battle().may_lead(Side::A, index)), [Err(NotHighest), Ok(())]);

    let mut won = table.clone();
    won.army_does(ArmyAction::Win);
    assert_eq!((won.battle().next_step(Side::A), won.battle().may_lead(Side::A, 2)), (Some(RollGain), Err(BattleOver)));
    table.army_does(ArmyAction::ShotAt(rolled(0)));
    assert_eq!(table.battle().next_step(Side::A), Some(DeathChecks));
    table.army_refuses(ArmyAction::BreakTie(2), CommanderDead);
}
