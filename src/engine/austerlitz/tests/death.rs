//! The commander is shot at, and what follows his death.

use crate::engine::{
    Side,
    austerlitz::{Answer, ArmyAction::*, Check, Condition, Post::With, Refusal, Situation},
    testing::support::*,
};

fn killed() -> Table {
    let mut table = Table::napoleon();
    table.army_does(SetMorale(n(40)));
    table.army_does(SetCondition(n(4), Condition::Fleeing));
    table.army_does(ShotAt(rolled(0)));
    table
}

fn checklist(table: &Table) -> Vec<(String, i32, Option<bool>)> {
    let lines = table.battle().checklist(Side::A);
    lines
        .iter()
        .map(|line| (line.federation.number.to_string(), line.morale.as_ref().unwrap().chance, line.passed))
        .collect()
}

#[test]
fn exactly_one_of_the_100_rolls_kills_him() {
    let kills = |roll: &i32| {
        let mut table = Table::napoleon();
        table.army_does(ShotAt(rolled(*roll)));
        table.army().fallen().is_some()
    };
    assert_eq!((0..100).filter(kills).collect::<Vec<_>>(), [0]);
}

#[test]
fn his_armys_steady_federations_check_at_minus_10_with_no_bonus() {
    let table = killed();
    assert_eq!(checklist(&table), ["1", "2", "3"].map(|number| (number.to_owned(), 55, None)));
    assert_eq!(table.battle().checklist(Side::B), []);
    table.army_refuses(AnswerDeathCheck(n(4), Answer::Passed), Refusal::NoCheckOwed(n(4)));
    table.army_refuses(CheckMorale(Check::new(n(2), Situation::CommanderKilled), rolled(1)), Refusal::UseChecklist);
}

#[test]
fn a_federation_that_fails_flees_and_each_checks_once() {
    let mut table = killed();
    for (number, answer) in [(1, Answer::Roll(rolled(54))), (2, Answer::Roll(rolled(55))), (3, Answer::Failed)] {
        table.army_does(AnswerDeathCheck(n(number), answer));
        table.army_refuses(AnswerDeathCheck(n(number), Answer::Passed), Refusal::NoCheckOwed(n(number)));
    }
    let conditions = [1, 2, 3].map(|number| table.federation(number).condition);
    assert_eq!(conditions, [Condition::Steady, Condition::Fleeing, Condition::Fleeing]);
}

#[test]
fn the_checklist_survives_a_reload_and_the_app_rolls_the_rest() {
    let mut table = killed();
    table.army_does(AnswerDeathCheck(n(2), Answer::Passed));
    let mut table = Table::of(reopened(&table.game));
    table.army_does(RollTheRest);
    let lines = table.battle().checklist(Side::A);
    assert_eq!(lines.iter().map(|line| line.roll.is_some()).collect::<Vec<_>>(), [true, false, true]);
    for line in lines {
        let passed = line.roll.is_none_or(|roll| roll < 55);
        assert_eq!((line.passed, line.federation.condition == Condition::Steady), (Some(passed), passed));
    }
    table.army_refuses(RollTheRest, Refusal::NoChecksLeft);
}

#[test]
fn morale_lost_through_his_death_applies_after_those_checks() {
    let mut table = killed();
    table.army_does(SetMorale(n(60)));
    assert_eq!(checklist(&table), checklist(&killed()));
    assert_eq!(table.battle().morale(Side::A, &Check::new(n(2), Situation::Attack)).unwrap().chance, 60);
}

#[test]
fn nobody_takes_over_in_that_battle() {
    let mut table = killed();
    table.army_does(AddCommander(commander("Davout", 20)));
    assert_eq!(table.battle().area(Side::A), None);
    for action in [Post(With(n(2))), ShotAt(rolled(0)), RemoveCommander(0)] {
        table.army_refuses(action, Refusal::CommanderDead);
    }
}

#[test]
fn the_morale_that_his_death_costs_is_added_once_however_often_it_is_entered() {
    let mut table = Table::napoleon();
    table.army_refuses(Mourn(n(10)), Refusal::CommanderAlive);
    table.army_does(SetMorale(n(40)));
    table.army_does(ShotAt(rolled(0)));
    for (cost, total) in [(10, 50), (15, 55), (0, 40)] {
        table.army_does(Mourn(n(cost)));
        assert_eq!((table.army().morale_lost, checklist(&table)[0].1), (n(total), 55));
    }
    table.army_refuses(Mourn(n(61)), Refusal::MoraleSpent);
}

#[test]
fn nobody_is_shot_at_once_the_battle_is_won() {
    for winner in [Side::A, Side::B] {
        let mut table = Table::napoleon();
        table.play(for_army(winner, Win));
        table.army_refuses(ShotAt(rolled(0)), Refusal::FightingOver);
    }
}

#[test]
fn a_winners_gain_is_rolled_before_his_army_goes_to_a_new_game() {
    let mut table = Table::napoleon();
    table.army_does(StepComC(-6));
    table.army_does(Win);
    let carried = |table: &Table| table.game.held().carried_into(typed("next"), table.game.setup().clone());
    assert_eq!(carried(&table).err(), Some(crate::engine::game::Refusal::GainOwed(typed("Austerlitz battle"))));
    table.army_does(RollGain(rolled(5)));
    assert_eq!(Table::of(carried(&table).unwrap()).army().commanders, [commander("Napoleon", 18)]);
}
