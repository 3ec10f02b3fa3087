//! What the player is asked before an action is played, and who gains after a victory.

use crate::engine::{
    Side,
    austerlitz::{self, ArmyAction, Post, Refusal},
    cwb::{self, HqState, Level},
    game::{Action, HqMove, Question, Rules, Seating},
    testing::support::*,
};

fn hq_move(table: &Table, side: Side, action: ArmyAction) -> Option<HqMove> {
    match table.game.view(table.side).question(&for_army(side, action))? {
        Question::MovesHq(hq_move) => Some(hq_move),
        other => panic!("{other:?}"),
    }
}

fn to(cell: &str) -> ArmyAction {
    ArmyAction::Move(n(1), Some(typed(cell)))
}

/// The Union's HQ is with its federation 1, and the Confederate holds the phone in his own turn.
fn union_in_the_field(seating: Seating, has_hq: bool) -> Table {
    let mut table = Table::empty(Rules::Both, seating);
    table.hand_to(Side::B);
    if has_hq {
        table.add(Level::Army, "Meade", 2, "");
    }
    table.army_does(ArmyAction::Raise(vec![federation(1, 5, "5/5")]));
    table.army_does(ArmyAction::AddCommander(commander("Meade", 12)));
    table.army_does(ArmyAction::Post(Post::With(n(1))));
    table.hand_to(Side::A);
    table
}

#[test]
fn however_the_hq_would_change_its_cell_the_player_is_asked_and_its_move_turns_it_moving() {
    let ways: [(&[ArmyAction], ArmyAction); 5] = [
        (&[], to("19/32")),
        (&[], ArmyAction::Post(Post::With(n(2)))),
        (&[], ArmyAction::Muster(vec![federation(1, 8, "1/1")])),
        (&[ArmyAction::Move(n(1), None)], to("19/32")),
        (&[ArmyAction::Post(Post::Absent(n(0)))], ArmyAction::Post(Post::With(n(2)))),
    ];
    for (first, action) in ways {
        let mut table = Table::both_systems();
        first.iter().for_each(|action| table.army_does(action.clone()));
        let asked = hq_move(&table, Side::A, action).unwrap();
        table.play(Action::MoveHqBy(asked.clone()));
        let (army, federation) = table.game.view(Side::A).hq_on_field().unwrap();
        assert_eq!((army.hq.state, federation.cell), (HqState::Moving, Some(asked.to())));
    }
}

#[test]
fn nothing_is_asked_where_the_hq_keeps_its_cell_or_the_move_is_refused() {
    let mut table = Table::both_systems();
    for action in [ArmyAction::Move(n(2), Some(typed("1/1"))), ArmyAction::Move(n(1), None), to("15/29")] {
        assert_eq!(hq_move(&table, Side::A, action), None);
    }
    table.army_does(ArmyAction::Move(n(1), None));
    assert_eq!(hq_move(&table, Side::A, to("19/33")), None);
}

#[test]
fn the_other_sides_hq_is_asked_about_too_and_is_displaced_outside_its_turn() {
    for seating in [Seating::Solo, Seating::Shared] {
        let mut table = union_in_the_field(seating, true);
        table.play(Action::MoveHqBy(hq_move(&table, Side::B, to("6/6")).unwrap()));
        table.hand_to(Side::B);
        assert_eq!((table.hq().state, table.cwb().step()), (HqState::Moving, None::<cwb::Step>));
    }
}

#[test]
fn behind_a_curtain_the_question_does_not_tell_whether_the_other_side_has_an_hq() {
    let [with, without] = [true, false].map(|has_hq| {
        let mut table = union_in_the_field(Seating::Shared, has_hq);
        table.play(Action::MoveHqBy(hq_move(&table, Side::B, to("6/6")).unwrap()));
        table.history()
    });
    assert_eq!(with, without);
    assert_eq!(hq_move(&union_in_the_field(Seating::Solo, false), Side::B, to("6/6")), None);
}

#[test]
fn the_next_battle_asks_about_checks_that_are_owed_and_about_a_missing_winner() {
    let next = austerlitz::Action::NextBattle { carry: vec![Side::A], keep_terrain: false }.into();
    let mut table = Table::napoleon();
    let asked = |table: &Table| table.game.view(Side::A).question(&next);
    assert_eq!(asked(&table), Some(Question::NoWinner));
    table.army_does(ArmyAction::ShotAt(rolled(0)));
    table.play(for_army(Side::B, ArmyAction::Win));
    assert_eq!(asked(&table), Some(Question::ChecksOwed(4)));
    table.army_does(ArmyAction::RollTheRest);
    assert_eq!(asked(&table), None);
}

#[test]
fn the_gain_stays_with_him_who_led_whatever_is_corrected_after_the_victory() {
    let mut won = Table::napoleon();
    won.army_does(ArmyAction::CorrectCommander(0, commander("Soult", 10)));
    won.army_does(ArmyAction::AddCommander(commander("Ney", 12)));
    won.army_does(ArmyAction::Win);
    won.army_refuses(ArmyAction::RemoveCommander(1), Refusal::GainOwed);
    for (correction, gained) in [
        (ArmyAction::CorrectCommander(0, commander("Soult", 15)), 14),
        (ArmyAction::CorrectCommander(0, commander("Soult", 12)), 14),
        (ArmyAction::CorrectCommander(1, commander("Ney", 5)), 7),
        (ArmyAction::RemoveCommander(0), 14),
        (ArmyAction::Disband(n(1)), 14),
    ] {
        let mut table = won.clone();
        table.army_does(correction);
        table.army_does(ArmyAction::RollGain(rolled(1)));
        assert_eq!(table.army().commanders.last(), Some(&commander("Ney", gained)));
    }
}

#[test]
fn nobody_inherits_the_gain_of_a_victor_who_is_removed() {
    let mut table = Table::napoleon();
    table.army_does(ArmyAction::AddCommander(commander("Ney", 12)));
    table.army_does(ArmyAction::Win);
    table.army_does(ArmyAction::RemoveCommander(0));
    table.army_refuses(ArmyAction::RollGain(rolled(1)), Refusal::AlreadyGained);
}
