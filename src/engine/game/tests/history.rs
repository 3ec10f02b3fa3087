//! Undo, redo, the hand-over, and the marks of the history.

use crate::engine::{
    Side,
    cwb::{Action as Cwb, HqState, Progress, Status},
    game::{Action, Line, Refusal, Rules, Seating},
    testing::{random_general::owed_roll, support::*},
};

fn label(line: Option<Line>) -> Option<String> {
    line?.sentences().next()
}

#[test]
fn undo_names_what_it_takes_back_and_redo_restores_it() {
    let mut table = Table::both_systems();
    table.play(Cwb::MoveHq { army: table.id("Bragg"), hex: Some(typed("A29.17")) });
    let moved = Some("HQ moved to A29.17".to_owned());
    assert_eq!(label(table.game.view(Side::A).undo()), moved);
    table.play(Action::Undo);
    assert_eq!((table.hq().state, label(table.game.view(Side::A).redo())), (HqState::Stationary, moved));
    table.play(Action::Redo);
    assert_eq!(table.hq().state, HqState::Moving);
    table.refuses(Action::Redo, Refusal::NothingToRedo);
}

#[test]
fn an_undone_roll_stays_in_the_history_struck_out_and_a_new_tap_ends_redo() {
    let mut table = Table::both_systems();
    let order = table.send(table.spoken("Forrest"));
    table.play(acceptance_roll(order, 2));
    table.play(Action::Undo);
    table.play(acceptance_roll(order, 9));
    table.refuses(Action::Redo, Refusal::NothingToRedo);
    let game = reopened(&table.game);
    let rolls = game.view(Side::A).history().filter(|line| line.is_roll());
    let rolls: Vec<_> = rolls.map(|line| (label(Some(line)).unwrap(), line.is_undone())).collect();
    let (second, first) = ("#1 Forrest: rolled 9, Accepted", "#1 Forrest: rolled 2, Distorted");
    assert_eq!(rolls, [(second.to_owned(), false), (first.to_owned(), true)]);
}

#[test]
fn redo_brings_back_the_apps_roll_and_throws_no_new_one() {
    let mut table = Table::both_systems();
    let order = table.send(table.spoken("Forrest"));
    table.play(owed_roll(table.cwb()).unwrap());
    let rolled = table.order(order).clone();
    for _ in 0..10 {
        table.play(Action::Undo);
        assert_eq!(table.status(order), Status::UnderWay);
        table.play(Action::Redo);
        assert_eq!(table.order(order), &rolled);
    }
}

#[test]
fn undo_and_redo_run_through_hundreds_of_taps() {
    let mut table = Table::both_systems();
    let mut times = Vec::new();
    for _ in 0..300 {
        times.push(table.cwb().now());
        table.end_turns(1);
    }
    for time in times.iter().rev() {
        table.play(Action::Undo);
        assert_eq!(table.cwb().now(), *time);
    }
    table.refuses(Action::Undo, Refusal::NothingToUndo);
    for time in &times {
        assert_eq!(table.cwb().now(), *time);
        table.play(Action::Redo);
    }
}

#[test]
fn undo_and_redo_stop_at_the_hand_over() {
    let mut table = Table::two_sides(Seating::Shared);
    table.end_turns(1);
    table.play(Action::Rename(typed("Stones River")));
    table.play(Action::Undo);
    table.hand_to(Side::B);
    table.refuses(Action::Undo, Refusal::NothingToUndo);
    table.refuses(Action::Redo, Refusal::NothingToRedo);
    table.hand_to(Side::A);
    table.refuses(Action::Undo, Refusal::NothingToUndo);
}

#[test]
fn behind_the_curtain_only_the_holder_acts_whoever_is_to_move() {
    let mut table = Table::two_sides(Seating::Shared);
    table.play(table.move_hq());
    table.side = Side::B;
    table.refuses(Action::Undo, Refusal::NotHolding(Side::B));
    assert_eq!(label(table.game.view(Side::B).undo()), None);
    table.hand_to(Side::B);
    assert_eq!((reopened(&table.game).holder(), table.cwb().active_side()), (Side::B, Side::A));
}

#[test]
fn a_solo_player_takes_back_what_he_did_for_the_other_side() {
    let mut table = Table::two_sides(Seating::Solo);
    table.play(table.move_hq());
    table.side = Side::B;
    assert_eq!(label(table.game.view(Side::B).undo()).unwrap(), "HQ moved");
    table.play(Action::Undo);
    table.side = Side::A;
    assert_eq!(table.hq().state, HqState::Stationary);
}

#[test]
fn the_history_marks_corrections_taps_out_of_sequence_the_hq_and_rolls() {
    let mut table = Table::both_systems();
    let (army, progress) = (table.id("Bragg"), Progress { status: Status::Accepted, due: at("9:00") });
    for (action, expected) in [
        (Cwb::CorrectHq { army, state: HqState::Moving, hex: None, is_since_orders: false }, "correction hq"),
        (table.settle(5), "hq roll"),
        (table.move_hq(), "hq"),
        (Cwb::SendOrder(table.spoken("Polk")), "anyway"),
        (table.initiative("Forrest", 7), "anyway roll"),
        (
            Cwb::CorrectOrder {
                order: n(1),
                draft: table.spoken("Polk"),
                progress,
                out_of_radius: vec![],
                is_latest: false,
            },
            "correction",
        ),
        (table.corrected("Polk", |corps| corps.on_map = false), "correction"),
        (Cwb::CorrectClock { time: at("12:00"), side: Side::A }, "correction"),
    ] {
        table.anyway(action);
        let line = table.game.view(Side::A).history().next().unwrap();
        let marks = [line.is_correction(), line.is_out_of_sequence(), line.concerns_hq(), line.is_roll()];
        let marks: Vec<_> =
            ["correction", "anyway", "hq", "roll"].into_iter().zip(marks).filter(|mark| mark.1).collect();
        assert_eq!(marks.iter().map(|mark| mark.0).collect::<Vec<_>>().join(" "), expected);
        assert_eq!(line.at(), Some(at(if line.begins_turn() { "12:00" } else { "9:00" })));
    }
}

#[test]
fn a_proposal_changes_nothing_until_committed_and_goes_stale() {
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    let proposal = table.game.propose(Side::A, &Cwb::EndTurn.into(), &mut table.dice).unwrap();
    assert_eq!((table.cwb().now(), table.game.record_count()), (at("9:00"), 1));
    assert_eq!(table.game.commit(proposal.clone()), Ok(()));
    assert_eq!(table.game.records()[1], proposal.record());
    assert_eq!(table.game.commit(proposal), Err(Refusal::Stale));
}

#[test]
fn a_proposal_of_another_game_is_refused_even_if_the_logs_are_equally_long() {
    let (mut one, mut other) = (Table::bragg(), Table::bragg());
    let order = one.send(one.spoken("Polk"));
    other.end_turns(1);
    let proposal = one.game.propose(Side::A, &acceptance_roll(order, 7).into(), &mut one.dice).unwrap();
    assert_eq!(one.game.record_count(), other.game.record_count());
    assert_eq!(other.game.commit(proposal.clone()), Err(Refusal::Stale));
    assert_eq!(one.game.clone().with_id(typed("copy")).commit(proposal.clone()), Err(Refusal::Stale));
    assert_eq!(reopened(&one.game).commit(proposal), Ok(()));

    let [mut cwb, battle] = [Rules::Cwb, Rules::Austerlitz].map(|rules| Table::empty(rules, Seating::Solo).game);
    let proposal = battle.propose(Side::A, &Action::Rename(typed("Ulm")), &mut one.dice).unwrap();
    assert_eq!(cwb.commit(proposal), Err(Refusal::Stale));
}

#[test]
fn a_struck_out_roll_still_names_its_own_receiver_when_the_number_is_used_again() {
    let mut table = Table::bragg();
    let order = table.send(table.spoken("Polk"));
    table.play(acceptance_roll(order, 2));
    table.play(Action::Undo);
    table.play(Action::Undo);
    assert_eq!(table.send(table.spoken("Forrest")), order);
    let struck = table.game.view(Side::A).history().find(|line| line.is_roll());
    assert_eq!(label(struck).unwrap(), "#1 Polk: rolled 2, Distorted");
}
