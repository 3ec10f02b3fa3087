//! Morale checks.

use crate::engine::{
    Side,
    austerlitz::{
        Arm, ArmyAction, Check, Condition, Condition::*, Federation, Morale, Refusal, Situation, Situation::*, Stake,
        Terrain,
    },
    testing::support::*,
};

fn chance(ef: i32, bonus: bool, lost: i32, situation: Situation, modifier: i32) -> i32 {
    Morale::of(typed(&ef.to_string()), bonus, n(lost), situation, n(modifier)).chance
}

/// Federation 4 of both armies is of this arm.
fn with_arm(arm: Arm) -> Table {
    let mut table = Table::napoleon();
    for (side, cell) in [(Side::A, "19/34"), (Side::B, "19/35")] {
        let mut troops = federation(4, 5, cell);
        (troops.arm, troops.name) = (arm, typed("Guard"));
        table.play(for_army(side, ArmyAction::Muster(vec![troops])));
    }
    table
}

/// The state of federation 4, whose chance is 75 before the situation, and of the enemy.
fn after(check: Check, was: Condition, roll: i32) -> [Condition; 2] {
    let mut table = with_arm(if check.situation == ChargeSquare { Arm::Cavalry } else { Arm::Infantry });
    table.army_does(ArmyAction::SetCondition(n(4), was));
    table.army_does(ArmyAction::CheckMorale(check, rolled(roll)));
    [table.federation(4).condition, table.battle().army(Side::B).federations[0].condition]
}

#[test]
fn the_worked_chances_are_65_70_55_and_63() {
    assert_eq!(chance(5, false, 40, Attack, 0), 65);
    assert_eq!(chance(5, true, 40, Attack, 0), 70);
    assert_eq!(chance(5, false, 40, CommanderKilled, 0), 55);
    assert_eq!(chance(5, false, 50, Attack, 0), 63);
}

#[test]
fn it_is_the_final_percentage_that_is_rounded_up() {
    for (ef, lost) in (1..=10).flat_map(|ef| (0..=100).map(move |lost| (ef, lost))) {
        let twentieths = 20 * 50 + 5 * 20 * ef as u32 - 5 * lost as u32;
        assert_eq!(chance(ef, false, lost, Attack, 0), twentieths.div_ceil(20) as i32, "EF {ef}, lost {lost}");
    }
}

#[test]
fn each_situation_has_its_modifier_in_percentage_points() {
    let situations = [Attack, AttackArtillery, AttackCavalry, FormSquare, ChargeSquare, CommanderKilled];
    assert_eq!(situations.map(|situation| chance(5, false, 0, situation, 0) - 75), [0, -10, -20, -10, -35, -10]);
    assert_eq!(chance(5, false, 0, Other, -7), 68);
}

#[test]
fn the_chance_stays_within_0_and_100_and_is_cut_only_at_the_end() {
    assert_eq!([chance(10, true, 0, Attack, 0), chance(1, false, 100, ChargeSquare, 0)], [100, 0]);
    assert_eq!(chance(10, true, 0, FormSquare, 0), 95);
}

#[test]
fn the_bonus_is_1_ef_for_a_friend_in_the_area_and_in_sight_which_the_player_can_overrule() {
    let mut table = Table::napoleon();
    table.paint(Terrain::Wood, "17/31");
    let chances = |side, number| {
        [None, Some(true), Some(false)].map(|in_sight| {
            let mut check = Check::new(n(number), Attack);
            check.in_sight = in_sight;
            table.battle().morale(side, &check).unwrap().chance
        })
    };
    assert_eq!(chances(Side::A, 3), [80, 80, 75]);
    assert_eq!(chances(Side::A, 2), [75, 80, 75], "behind the wood");
    assert_eq!(chances(Side::A, 1), [75; 3], "his own federation");
    assert_eq!(chances(Side::A, 4), [75; 3], "behind him");
    assert_eq!(chances(Side::B, 1), [75; 3], "an enemy");
}

#[test]
fn a_check_passes_on_a_roll_below_the_chance_and_these_failures_make_nobody_flee() {
    for (situation, roll, result) in [
        (Attack, 74, "passed"),
        (Attack, 75, "failed, does not move this half-round"),
        (AttackArtillery, 65, "failed, does not move this half-round"),
        (AttackCavalry, 55, "failed, does not move this half-round"),
        (FormSquare, 65, "failed, no square"),
    ] {
        let mut table = Table::napoleon();
        table.army_does(ArmyAction::CheckMorale(Check::new(n(4), situation), rolled(roll)));
        let told = &table.history()[0];
        assert!(told.starts_with(&format!("Federation 4: rolled {roll}, {result}.")), "{told}");
        assert_eq!(table.federation(4).condition, Steady);
    }
}

#[test]
fn when_cavalry_charges_a_square_one_of_the_two_flees() {
    let mut check = Check::new(n(4), ChargeSquare);
    check.square = Some(n(1));
    assert_eq!([after(check, Steady, 39), after(check, Steady, 40)], [[Steady, Fleeing], [Fleeing, Steady]]);
}

#[test]
fn in_any_other_check_the_player_chooses_what_is_at_stake() {
    for (stake, was, passed, failed) in [
        (Stake::Nothing, Steady, Steady, Steady),
        (Stake::Flight, Steady, Steady, Fleeing),
        (Stake::Reforming, Fleeing, Steady, Fleeing),
    ] {
        let mut check = Check::new(n(4), Other);
        check.stake = stake;
        assert_eq!([after(check, was, 74)[0], after(check, was, 75)[0]], [passed, failed]);
    }
}

#[test]
fn a_federation_that_is_gone_makes_no_check() {
    let mut table = Table::napoleon();
    table.army_does(ArmyAction::SetCondition(n(4), Gone));
    table.army_refuses(ArmyAction::CheckMorale(Check::new(n(4), Attack), rolled(1)), Refusal::Gone(n(4)));
}

#[test]
fn a_situation_is_only_for_the_arm_that_it_names() {
    for (arm, situation) in [(Arm::Infantry, ChargeSquare), (Arm::Cavalry, FormSquare), (Arm::Artillery, Attack)] {
        let check = ArmyAction::CheckMorale(Check::new(n(4), situation), rolled(1));
        with_arm(arm).army_refuses(check, Refusal::WrongArm(n(4)));
    }
}

#[test]
fn only_infantry_stands_in_square() {
    let mut table = with_arm(Arm::Cavalry);
    table.play(for_army(Side::B, ArmyAction::Raise(vec![Federation::new(n(7), Arm::Artillery, Some(typed("5")))])));
    let mut check = Check::new(n(4), ChargeSquare);
    check.square = Some(n(7));
    table.army_refuses(ArmyAction::CheckMorale(check, rolled(1)), Refusal::WrongArm(n(7)));
}

#[test]
fn an_efs_tenth_is_kept_and_only_the_final_percentage_is_rounded_up() {
    assert_eq!(Morale::of(typed("6,7"), false, n(18), Other, n(0)).chance, 79);
    for (tenths, lost) in (10..=90).flat_map(|tenths| (0..=100).map(move |lost| (tenths, lost))) {
        let morale = Morale::of(crate::engine::austerlitz::Ef::from_tenths(tenths), true, n(lost), Other, n(0));
        assert_eq!(f64::from(morale.chance), (55.0 + f64::from(tenths) / 2.0 - f64::from(lost) / 4.0).ceil());
    }
}
