//! The result of a battle, and the commander's cover in its rounds.

use crate::engine::{
    Keyword, Side,
    austerlitz::{Action, Arm, ArmyAction, Cause, Deed::*, Outcome, Refusal, Replay, ReportFault, TypedPlan},
    game::{self, Game},
    imports::FileKind,
    testing::{made_up::*, made_up_result::*, support::*},
};
use std::sync::Arc;

fn replay() -> Arc<Replay> {
    Arc::new(only_result(RESULT).replay)
}

fn planned() -> Table {
    let mut table = imported(&only_printout(&MadeUp::mountain().printout()), Side::A);
    table.play(game::Action::for_army(Side::A, ArmyAction::FollowPlan(TypedPlan::read(PLAN).unwrap().plan)));
    table
}

fn cause(text: &str) -> Cause {
    let [Err(ReportFault::At { cause, .. })] = &Outcome::read_all(text, &tables())[..] else { panic!("it was read") };
    cause.clone()
}

#[test]
fn the_file_of_the_browser_tests_is_the_made_up_result() {
    assert!(RESULT == MadeUp::mountain().result());
    assert_eq!(FileKind::of_text(RESULT), Ok(FileKind::Report));
}

#[test]
fn a_result_gives_26_frames_and_its_final_page_and_nothing_private() {
    let outcome = only_result(RESULT);
    assert!(!format!("{outcome:?}").contains(PRIVATE));
    let Outcome { replay, addressee, warnings } = outcome;
    assert_eq!(
        (&*replay.title, addressee, warnings, replay.frames.len()),
        ("AU-901, battle 12", Some(Side::A), vec![], 26)
    );
    let [a, b] = &replay.armies;
    assert_eq!(
        (replay.winner, a.losses, b.losses, b.commander.clone()),
        (Some(Side::B), Some(61200), Some(9000), Some(commander("SULAYMÁN", 17)))
    );
    assert_eq!(
        (b.federations[99].number, b.federations[99].arm, a.federations[5].ef),
        (n(100), Some(Arm::Artillery), typed("11.6"))
    );
    assert_eq!((replay.frames[0].morale_lost, replay.frames[14].morale_lost), (None, Some([n(28), n(7)])));
}

#[test]
fn a_minus_is_fire_and_any_other_sign_is_hand_to_hand() {
    let frame = &replay().frames[18];
    assert_eq!(frame.listed[0][3].deeds, [Some(Fire(Some(n(4)))), None]);
    assert_eq!(frame.listed[1][0].deeds, [Some(HandToHand(Some(n(7)))), Some(HandToHand(Some(n(10))))]);
    assert_eq!(frame.listed[1][1].deeds, [Some(Fire(None)), Some(HandToHand(Some(n(8))))]);
}

#[test]
fn a_federation_with_no_men_or_unlisted_is_gone_and_an_entrenchment_is_kept_from_its_first_round() {
    let replay = replay();
    let counts = [21, 22, 23]
        .map(|round| (replay.frames[round].listed[0].len(), replay.frames[round].standing(Side::A).count()));
    assert_eq!(counts, [(80, 80), (80, 79), (79, 79)]);
    let dug =
        replay.frames.iter().enumerate().flat_map(|(round, frame)| frame.dug.iter().map(move |cell| (round, *cell)));
    assert_eq!(Vec::from_iter(dug), [(5, typed("40/6"))]);
}

#[test]
fn a_result_reads_the_same_as_it_is_pasted_from_a_pdf() {
    let squeezed =
        RESULT.lines().map(|line| format!("  {}\r\n\r\n", Vec::from_iter(line.split_whitespace()).join(" ")));
    let marked = squeezed
        .collect::<String>()
        .replace("\r\n  12 > ", "\r\n  __ __12 > ")
        .replace("$$ $$", "__$$ $$")
        .replace("  Federations of M", "--- Page 9---\nFederations of M");
    assert_eq!(only_result(&marked), only_result(RESULT));
}

#[test]
fn a_result_that_is_cut_or_garbled_is_refused_with_its_cause() {
    let at = |phrase: &str| RESULT.find(phrase).unwrap();
    assert_eq!(cause(&RESULT[..at("Round: 9 ")]), Cause::MissingFrame(9));
    assert_eq!(cause(&RESULT[at("Round: 9 ")..]), Cause::MissingFrame(0));
    assert_eq!(cause(&RESULT.replacen("l 3000  .  .", "l 3000  ?  .", 1)), Cause::BadEntry);
    assert_eq!(cause(&RESULT.replacen(" 7 17/10", " ? 17/10", 1)), Cause::Reappears(n(7)));
    assert_eq!(only_result(&RESULT[..at("Winner")]).warnings.len(), 1);
}

#[test]
fn the_commander_rides_with_the_federation_of_the_plan_and_gives_nothing_while_it_flees() {
    let mut table = planned();
    table.play(Action::KeepResult(replay()));
    let (battle, replay) = (table.battle(), replay());
    let (field, command) = (battle.field_of(&replay), battle.command_in(&replay, Side::A));
    let sway = |round: usize| {
        replay.frames[round]
            .sway(&field, command)
            .map(|it| (it.area.origin().to_string(), it.cover.friends(), it.friends()))
    };
    assert_eq!([sway(0), sway(20)], [Some(("23/9".to_owned(), 8, 8)), Some(("23/18".to_owned(), 8, 0))]);
    assert_eq!((battle.command_in(&replay, Side::B).host, reopened(&table.game) == table.game), (None, true));
}

#[test]
fn with_no_printout_the_ground_is_the_signs_on_the_level_and_the_winners_comc_is_a_guess() {
    let table = Table::of(Game::of_result(typed("fought"), replay(), Side::A).unwrap());
    let field = table.battle().field_of(&replay());
    assert_eq!((field.ground(typed("20/20")).terrain.key(), field.ground(typed("5/20")).altitude), ("wood", n(1)));
    let commands = Side::ALL
        .iter()
        .map(|side| table.battle().command_in(&replay(), *side))
        .map(|it| (it.comc, it.is_comc_guessed));
    assert_eq!(Vec::from_iter(commands), [(Some(n(19)), false), (Some(n(17)), true)]);
}

#[test]
fn the_result_of_another_battle_is_refused() {
    for other in [RESULT.replace("Morocco", "Spain"), RESULT.replace("WW", "bb").replace("$$ ", "## ")] {
        planned().refuses(Action::KeepResult(Arc::new(only_result(&other).replay)), Refusal::OtherBattle);
    }
}
