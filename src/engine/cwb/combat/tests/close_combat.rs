//! Close combat (23.0), step by step.

use crate::engine::{
    Side,
    cwb::combat::{Morale::*, MoraleState::*, *},
    testing::{fighting::*, support::*},
};

/// An A of 11 boxes attacks a B of 6, and both have morale A.
fn combat(change: impl FnOnce(&mut CloseCombat)) -> Fight {
    let sides = CloseCombat::new(Stack::of(Side::B, unit(A, 11, 9)), Stack::of(Side::A, unit(A, 6, 6)));
    Fight::CloseCombat(changed(sides, change))
}

/// The defender misses, and the attacker takes nothing but a check for stragglers.
const FIRES: &str = "defender-fire.roll=2 attacker-fire.roll=2 attacker-fire.half=1 attacker-fire.straggle=1";
const BOTH_STAND: &str = "attacker.check=22 defender.check=22";

fn place(report: &Report, throw: &str) -> String {
    line(report, throw).place().unwrap()
}

#[test]
fn if_the_attackers_check_at_minus_6_calls_for_a_retreat_it_is_over() {
    let report = resolved(&combat(|_| ()), &format!("{FIRES} attacker.check=45"));
    assert_eq!(terms(line(&report, "attacker.check").working()), "−6 attacking");
    assert_eq!(fates(&report), "shaken, back 1 | holds the hex");
}

#[test]
fn if_the_defenders_check_at_minus_4_calls_for_a_retreat_he_makes_the_additional_check_without_it() {
    let report = resolved(&combat(|_| ()), &format!("{FIRES} attacker.check=22 defender.check=54 beaten.check=66"));
    let workings = ["defender.check", "beaten.check"].map(|throw| terms(line(&report, throw).working()));
    assert_eq!(workings, ["−4 defending", "−1 shaken"]);
    assert_eq!(fates(&report), "takes the hex | 1 straggler, disorganized, back 3");
}

#[test]
fn if_both_stand_a_losing_attacker_goes_back_1_and_a_losing_defender_2_with_the_additional_check() {
    let end = |odds| end_of(&combat(|_| ()), &format!("{FIRES} {BOTH_STAND} {odds}"));
    let (held, taken) = ("back 1 | holds the hex", "takes the hex | back 2");
    assert_eq!([end("melee.odds=3"), end("melee.odds=4 melee.again=3")], [held; 2]);
    assert_eq!([end("melee.odds=5 beaten.check=22"), end("melee.odds=4 melee.again=4 beaten.check=22")], [taken; 2]);
}

#[test]
fn the_attacker_fires_and_counts_at_the_level_that_he_has_left() {
    let combat = combat(|it| it.attacker.brigades = vec![unit(A, 7, 2)]);
    let dice = "defender-fire.roll=7 defender-fire.straggle=6 attacker-fire.roll=2 attacker.check=14 defender.check=22 melee.odds=6";
    let report = resolved(&combat, dice);
    assert_eq!(
        [place(&report, "attacker-fire.roll"), place(&report, "melee.odds")],
        ["4 points, column 3–4", "2 to 2, column 1:1"]
    );
    assert_eq!(terms(line(&report, "melee.odds").working()), "−2 attacker wrecked");
}

#[test]
fn a_flank_attack_weakens_the_defenders_fire_and_flanks_him_until_he_has_fallen_back() {
    let dice = "defender-fire.roll=2 attacker-fire.roll=2 attacker-fire.straggle=1 attacker.check=22 defender.check=35 beaten.check=22";
    let report = resolved(&combat(|it| it.defender.flanked = true), dice);
    let throws = ["defender-fire.roll", "attacker-fire.roll", "defender.check", "beaten.check"];
    assert_eq!(
        throws.map(|throw| terms(line(&report, throw).working())),
        ["−3 attacked in flank", "+2 flanked", "−4 defending, −6 flanked", "−1 shaken"]
    );
}

#[test]
fn a_trench_doubles_the_capped_points_and_lets_the_defender_stay_unless_he_gives_way() {
    let entrenched = |it: &mut CloseCombat| (it.defender.trench, it.attacker.trench) = (true, true);
    let dice = format!("{FIRES} attacker.check=22 defender.check=63");
    let report = resolved(&combat(entrenched), &format!("{dice} melee.odds=1"));
    assert_eq!(
        (&*place(&report, "melee.odds"), &*fates(&report)),
        ("4 to 4, column 1:1", "back 1 | shaken, holds the hex")
    );
    let yielding = combat(|it| (it.defender.trench, it.gives_way, it.rows_after_retreat) = (true, true, n(1)));
    let report = resolved(&yielding, &format!("{dice} beaten.check=22"));
    assert_eq!(terms(line(&report, "beaten.check").working()), "−1 shaken, +1 other");
    assert_eq!(fates(&report), "takes the hex | shaken, back 1");
}

#[test]
fn odds_round_down_and_each_battery_counts_1_up_to_6_in_all() {
    let odds = |attack, defence: &[i32], guns: &[i32]| {
        let combat = combat(|it| {
            (it.attacker.brigades, it.attacker.formation) = (vec![unit(A, attack, 9)], Formation::Column);
            (it.defender.brigades, it.defender.formation) =
                (defence.iter().map(|it| unit(A, *it, 9)).collect(), Formation::Mounted);
            (it.defender.batteries, it.defender.limbered) = (batteries(guns).batteries, true);
        });
        place(&resolved(&combat, "defender.check=22 melee.odds=1"), "melee.odds")
    };
    assert_eq!(odds(12, &[4], &[5]), "5 to 3, column 1:1");
    assert_eq!(odds(7, &[12], &[]), "4 to 5, column 1:2");
    assert_eq!(odds(30, &[7, 7], &[1, 1]), "6 to 6, column 1:1");
    assert_eq!(odds(30, &[1], &[]), "6 to 1, column 4:1");
}

#[test]
fn a_wrecked_defender_adds_1_to_the_odds_die_and_2_in_a_wrecked_division() {
    for (division_wrecked, working) in [(false, "+1 wrecked"), (true, "+2 wrecked division")] {
        let wreck = changed(Described::new(A), |it| {
            (it.strength, it.to_wreck, it.division_wrecked) = (Some(n(6)), Some(n(0)), division_wrecked)
        });
        let combat = combat(|it| it.defender.brigades = vec![Unit::Described(wreck)]);
        let report = resolved(&combat, &format!("{FIRES} attacker.check=22 defender.check=13 melee.odds=1"));
        assert_eq!(terms(line(&report, "melee.odds").working()), working);
    }
}

#[test]
fn a_routed_defender_has_no_shot_and_no_roll_and_the_attacker_is_excused_his_check() {
    let combat = combat(|it| (it.defender.state, it.defender.brigades) = (Routed, vec![unit(A, 20, 20)]));
    let dice = "attacker-fire.roll=2 attacker-fire.straggle=1 defender.check=14 beaten.check=22";
    assert_eq!(end_of(&combat, dice), "takes the hex | 1 casualty, 3 stragglers, still routed, back 2");
}

#[test]
fn the_attacker_checks_even_if_no_defender_is_left() {
    let combat = combat(|it| it.defender.brigades = vec![unit(A, 1, 1)]);
    let end = |check| end_of(&combat, &format!("defender-fire.roll=2 attacker-fire.roll=5 attacker.check={check}"));
    assert_eq!(end(22), "takes the hex | 1 casualty, nothing is left in the hex");
    assert_eq!(end(45), "shaken, back 1 | 1 casualty, nothing is left in the hex");
}

#[test]
fn an_attacker_destroyed_by_the_defenders_fire_ends_the_combat() {
    let combat = combat(|it| it.attacker.brigades = vec![unit(A, 1, 1)]);
    assert_eq!(end_of(&combat, "defender-fire.roll=7"), "1 casualty, nothing is left in the hex | holds the hex");
}

#[test]
fn an_11_leaves_the_firer_low_for_his_own_morale_check() {
    let dice = "defender-fire.roll=11 defender-fire.half=1 defender-fire.straggle=1 \
                attacker-fire.roll=2 attacker-fire.half=1 attacker-fire.straggle=1 attacker.check=22 defender.check=22 melee.odds=1";
    let report = resolved(&combat(|_| ()), dice);
    assert_eq!(terms(line(&report, "defender.check").working()), "−1 low ammo, −4 defending");
    assert_eq!(fates(&report), "1 casualty, back 1 | holds the hex, low on ammunition");
}

#[test]
fn beaten_guns_roll_for_loss_battery_by_battery_and_check_as_limbered() {
    let dice = "defender-fire.roll=2 defender-fire.straggle=1 attacker-fire.roll=3 attacker.check=22 defender.check=41 \
                beaten.gun-loss=6 beaten.gun-loss2=3 beaten.check=13";
    let report = resolved(&combat(|it| it.defender = batteries(&[2, 4])), dice);
    assert_eq!(place(&report, "defender-fire.roll"), "10 points, column 9–11");
    assert_eq!(terms(line(&report, "beaten.check").working()), "−1 shaken, −6 limbered");
    assert_eq!(fates(&report), "1 casualty, takes the hex | 3 gun points lost, shaken, back 1");
}

#[test]
fn the_attacker_must_be_normal_or_in_blood_lust_not_wrecked_and_not_artillery() {
    for state in [Shaken, Disorganized, Routed] {
        assert_eq!(refused(&combat(|it| it.attacker.state = state)), Refusal::UnfitToAttack(state));
    }
    assert_eq!(refused(&combat(|it| it.attacker.brigades = vec![unit(A, 5, 0)])), Refusal::WreckedAttacker);
    assert_eq!(refused(&combat(|it| it.attacker.batteries = vec![n(1)])), Refusal::GunsAttack);
    assert_eq!(refused(&combat(|it| it.defender = stack(A))), Refusal::StrengthNeeded);
    assert_eq!(refused(&combat(|it| it.defender.side = Side::B)), Refusal::SameSide);
    assert_eq!(refused(&combat(|it| it.defender.brigades.clear())), Refusal::NoDefender);
    assert_eq!(
        end_of(
            &combat(|it| it.attacker.state = BloodLust),
            &format!("{FIRES} attacker.check=66 defender.check=22 melee.odds=1")
        ),
        "normal, back 1 | holds the hex"
    );
}
