//! The victory sheet, the end of the game, and the chronicle.

use crate::engine::{
    Side,
    cwb::{self, Action as Cwb, Time},
    game::{Action, Chronicle, Refusal, Seating},
    testing::{fighting::*, scenario_support::*, support::*},
};

fn points(table: &Table, title: &str) -> Option<i32> {
    table.claim(title).points()
}

fn told(chronicle: &Chronicle, side: Side) -> Vec<String> {
    let passages = chronicle.turns.iter().flat_map(|turn| turn.passages(side).iter().map(move |it| (turn.time, it)));
    passages.map(|(time, it)| format!("{time} {} [{}] {}", it.title, it.text, it.details.join(" | "))).collect()
}

#[test]
fn only_the_highest_step_of_casualties_scores_and_stragglers_do_not_count() {
    let mut table = started(&sample(), Seating::Solo, Side::B);
    for (casualties, scored, working) in
        [(1, 0, "3 points at 2"), (2, 3, "3 points at 2, 10 points at 5"), (6, 10, "10 points at 5")]
    {
        table.set_marks("1-9", casualties, 4);
        assert_eq!(
            (points(&table, "Union casualties"), &*table.claim("Union casualties").working()),
            (Some(scored), working)
        );
    }
}

#[test]
fn a_wreck_counts_stragglers_unless_the_table_says_by_casualties_alone() {
    let mut table = started(&sample(), Seating::Solo, Side::B);
    table.set_marks("1-9", 0, 5);
    assert_eq!(points(&table, "9th Division wrecked"), Some(0));
    table.set_marks("2-9", 1, 2);
    assert_eq!(points(&table, "9th Division wrecked"), Some(4));
    table.hand_to(Side::A);
    for (casualties, scored) in [(3, 0), (4, 3)] {
        table.set_marks("1-1", casualties, 2);
        assert_eq!(points(&table, "1st Division wrecked by casualties alone"), Some(scored));
    }
}

#[test]
fn a_lone_cavalry_brigade_scores_when_it_is_wrecked() {
    let mut table = started(&built_in("gaines-mill-6-2"), Seating::Solo, Side::B);
    for (stragglers, scored) in [(2, 0), (3, 1)] {
        table.set_marks("Cav-5", 0, stragglers);
        assert_eq!(points(&table, "Farnsworth's cavalry wrecked"), Some(scored));
    }
}

#[test]
fn a_leader_scores_when_he_falls_and_not_when_he_is_promoted() {
    let mut table = started(&built_in("in-their-quiet-fields-5-5"), Seating::Solo, Side::A);
    table.play(lose_leader(table.succession("Lee", &["Longstreet"], leader("Anderson II", 1))));
    assert_eq!(
        ["Lee", "Longstreet"].map(|name| points(&table, &format!("{name} killed or wounded"))),
        [Some(35), Some(0)]
    );
    table.hand_to(Side::B);
    table.play(lose_leader(table.succession("Mansfield", &["Williams"], leader("Crawford", 1))));
    assert_eq!(points(&table, "Union corps leaders killed or wounded"), Some(2));
}

#[test]
fn no_ground_is_held_by_both_sides() {
    let mut table = started(&sample(), Seating::Shared, Side::A);
    table.play(table.figure("Fords, held by the Confederate", 2));
    table.refuses(
        table.figure("Fords, held by the Union", 2),
        cwb::Refusal::FigureTooHigh { name: typed("Fords"), most: n(3) },
    );
    table.play(table.figure("Fords, held by the Union", 1));
    table.hand_to(Side::B);
    assert_eq!(
        ["Confederate", "Union"].map(|side| points(&table, &format!("Fords, held by the {side}"))),
        [Some(4), Some(2)]
    );
}

#[test]
fn behind_a_curtain_none_of_the_other_sides_figures_shows_before_the_game_is_over() {
    let mut table = started(&sample(), Seating::Shared, Side::A);
    let seen = |table: &Table| (table.game.view(Side::A).score(), table.game.view(Side::A).history().count());
    let before = seen(&table);
    table.refuses(table.figure("Delay points", 9), cwb::Refusal::OpponentsFigure);
    table.hand_to(Side::B);
    table.play(table.figure("Delay points", 7));
    table.set_marks("1-9", 5, 0);
    table.play(lose_leader(table.succession("Elm", &[], leader("Oak", 1))));
    assert_eq!(seen(&table), before);
    assert_eq!((before.0.total(Side::A), before.0.total(Side::B), before.0.lead()), (None, Some(6), None));
    assert_eq!(table.game.view(Side::B).chronicle(), Err(Refusal::NotOver));

    table.play(Cwb::EndGame);
    table.hand_to(Side::A);
    assert_eq!((seen(&table).0.total(Side::A), table.level()), (Some(10 + 2 + 7), "Confederate victory".to_owned()));
    assert_eq!(table.history()[0], "The game is declared over");
    table.refuses(Cwb::EndGame, Refusal::NoChange);
}

#[test]
fn with_a_phone_each_the_opponents_figures_are_typed_in() {
    let mut table = started(&sample(), Seating::OneSide, Side::A);
    let score = table.game.view(Side::A).score();
    let entered: Vec<_> =
        score.claims().iter().filter(|claim| claim.is_entered).map(|claim| claim.id.title()).collect();
    let ground = ["Fords, held by the Confederate", "Fords, held by the Union"];
    let told = ["Union casualties", "9th Division wrecked", "Union corps leaders killed or wounded", "Delay points"];
    assert_eq!(entered, [&told[..], &ground].concat());
    table.play(table.figure("9th Division wrecked", 1));
    assert_eq!(table.game.view(Side::A).score().lead(), None);
    table.settle_the_score();
    assert_eq!(table.game.view(Side::A).score().lead(), Some(4 - 6));
}

#[test]
fn the_last_turn_and_the_end_of_the_game_stop_the_clock_unless_the_players_play_on() {
    let mut table = started(&sample(), Seating::OneSide, Side::A);
    table.play(Cwb::CorrectClock { time: Time::new(n(2), typed("6:00")), side: Side::A });
    table.play(Cwb::WaiveMissed);
    table.play(table.corrected("Ash", |profile| profile.rate(n(3))));
    table.play(acceptance_roll(n(2), 2));
    table.play(Cwb::Arrive(table.id("Cedar")));
    table.refuses(Cwb::EndTurn, cwb::Refusal::LastTurn);
    table.anyway(Cwb::EndTurn);
    table.end_turns(1);
    table.play(Cwb::EndGame);
    table.refuses(Cwb::EndTurn, cwb::Refusal::GameOver);
}

/// The Union's delay is rolled twice, and a Confederate brigade is fired on. One mark is undone.
fn two_turns(seating: Seating) -> Table {
    let mut table = started(&sample(), seating, Side::B);
    table.play(delay_roll(n(1), 5));
    table.play(Cwb::EndTurn);
    table.hand_to(Side::A);
    table.play(table.initiative("Birch", 5));
    table.play(Cwb::EndTurn);
    table.hand_to(Side::B);
    table.play(delay_roll(n(1), 1));
    table.play(Cwb::MarkBox(table.brigade_id("2-9"), cwb::sheets::Loss::Casualty));
    table.play(crate::engine::game::Action::Undo);
    table.hand_to(Side::A);
    table.play(resolve(
        fire(crate::engine::testing::fighting::points("6"), table.stack_of("1-1")),
        "roll=7 straggle=1 check=11",
    ));
    table
}

#[test]
fn the_chronicle_lays_both_sides_orders_rolls_and_losses_side_by_side_by_turn() {
    let mut table = two_turns(Seating::Shared);
    table.play(Cwb::EndGame);
    let chronicle = table.game.view(Side::A).chronicle().unwrap();
    assert_eq!(
        told(&chronicle, Side::B),
        [
            "19:00 #1 Elm to Elm: Attack, written [Take the hill] 19:00 recorded as D1 | 19:00 rolled 5, still D1 | 19:30 rolled 1, Accepted"
        ]
    );
    let confederate = told(&chronicle, Side::A);
    let starts = [
        "19:00 Earlier losses [] 1-1: casualties 0 → 1, stragglers 0 → 2",
        "19:00 #1 Grey to Ash: Simple, written [",
        "19:00 #2 Grey to Ash: Attack, oral, HQ moving [",
        "19:00 Birch, initiative: rolled 5",
        "19:30 Fire · 1-1: 1 casualty",
    ];
    assert!(confederate.iter().zip(starts).all(|(told, start)| told.starts_with(start)), "{confederate:#?}");
    assert_eq!(confederate[5..], ["19:30 Losses [] 1-1: casualties 1 → 2, wrecked"]);
    assert_eq!([Side::A, Side::B].map(|side| chronicle.casualties(side)), [[6, 7], [0, 0]]);
}

#[test]
fn the_chronicle_tells_of_the_hqs_move() {
    let mut table = started(&sample(), Seating::Solo, Side::B);
    table.play(Cwb::EnterMap(table.first_army().id));
    table.play(Action::from(Cwb::MoveHq { army: table.first_army().id, hex: None }).anyway());
    table.play(Cwb::EndGame);
    let told = told(&table.game.view(Side::B).chronicle().unwrap(), Side::B);
    assert!(told.contains(&"19:00 HQ moved [] ".to_owned()), "{told:#?}");
}

#[test]
fn with_a_phone_each_the_chronicle_takes_the_opponents_exported_side() {
    let mut both = two_turns(Seating::Shared);
    let unfinished = both.game.one_side(Side::B, typed("union")).unwrap();
    both.play(Cwb::EndGame);
    let union = both.game.one_side(Side::B, typed("union")).unwrap();
    let own = both.game.one_side(Side::A, typed("own")).unwrap();
    let view = own.view(Side::A);
    assert_eq!(view.chronicle().unwrap().sides, [Side::A]);
    assert_eq!(view.hear(&own, 0), Err(Refusal::LacksSide(Side::B)));
    assert_eq!(view.hear(&both.game, 0), Err(Refusal::LacksSide(Side::B)));
    assert_eq!(view.hear(&unfinished, 0), Err(Refusal::OpponentPlaysOn));
    let mut phone = Table::of(own.clone());
    phone.play(Action::HearOpponent(Box::new(view.hear(&union, 0).unwrap())));
    assert_eq!(reopened(&phone.game).held().chronicle(), both.game.view(Side::A).chronicle());
}

#[test]
fn a_long_chronicle_is_written_in_stretches_and_not_across_a_change_of_the_game() {
    let mut table = started(&sample(), Seating::Solo, Side::B);
    for loss in 0..150 {
        let id = table.brigade_id("2-9");
        table.play(Cwb::MarkBox(id, cwb::sheets::Loss::Casualty));
        if loss > 0 {
            table.play(Cwb::ClearBox(id, cwb::sheets::Loss::Casualty));
        }
    }
    table.play(Cwb::EndGame);
    let view = table.game.view(Side::B);
    let (mut chronicler, mut overtaken) = (view.chronicler().unwrap(), view.chronicler().unwrap());
    let stretches = std::iter::from_fn(|| chronicler.write_on(view).unwrap().then_some(())).count();
    assert!(stretches > 1, "{stretches}");
    let chronicle = chronicler.finish(view);
    assert_eq!((chronicle.casualties(Side::B), chronicle.turns.len()), (vec![1], 1));
    assert_eq!(told(&chronicle, Side::B).last().unwrap(), "19:00 Losses [] 2-9: casualties 0 → 1");

    table.play(Action::Undo);
    assert_eq!(overtaken.write_on(table.game.view(Side::B)), Err(Refusal::Stale));
}
