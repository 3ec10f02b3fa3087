//! One fire from start to end, and the checks that stand alone.

use crate::engine::{
    Rule, Side,
    cwb::combat::{Morale::*, MoraleState::*, *},
    testing::{fighting::*, support::*},
};

fn at(target: Stack) -> Fight {
    fire(volley(&[muskets(FireLevel::A, 1), muskets(FireLevel::B, 1)]), target)
}

fn c_with(change: impl FnOnce(&mut Stack)) -> Stack {
    changed(stack(C), change)
}

fn of(units: &[Unit]) -> Stack {
    changed(Stack::new(Side::A), |stack| stack.brigades = units.to_vec())
}

fn rows(change: impl FnOnce(&mut Stack)) -> String {
    terms(line(&resolved(&Fight::MoraleCheck(c_with(change)), "check=33"), "check").working())
}

fn on_the_die(desk: Desk, stack: Stack) -> String {
    terms(resolved_at(desk, &Fight::Stragglers(stack, Strain::Other), "straggle=1").lines[0].working())
}

#[test]
fn an_a_and_a_b_at_range_1_go_from_points_to_morale() {
    let report = resolved(&at(of(&[unit(C, 11, 5)])), "roll=8 half=2 straggle=4 check=62");
    assert_eq!(
        report.to_string(),
        "Fire at a brigade of morale C: 1 casualty, 2 stragglers, disorganized, back 1. Rolled 8, 2, 4, 62"
    );
    assert_eq!(
        working(&report),
        "fire 8 (6 points, column 5–6): 1½; rounding 2: 1; \
         stragglers 4 (morale C, loss 1½ or more): 2 stragglers; morale 62 (morale C, row 6): disorganized, back 1*"
    );
}

#[test]
fn an_m_result_brings_only_a_morale_check_moved_up() {
    let report = resolved(&fire(volley(&[muskets(FireLevel::A, 1)]), of(&[unit(C, 7, 3)])), "roll=3 check=46");
    assert_eq!((&*fates(&report), &*line(&report, "check").place().unwrap()), ("shaken", "morale C, row 5"));
    assert_eq!(terms(resolved(&fire(points("2"), stack(C)), "roll=3 check=33").lines[1].working()), "+2 fire result");
}

#[test]
fn a_dash_brings_nothing() {
    assert_eq!(end_of(&fire(points("1"), stack(E)), "roll=2"), "no effect");
}

#[test]
fn a_half_rounds_down_on_1_to_3_and_up_on_4_to_6() {
    assert_eq!(end_of(&at(stack(A)), "roll=8 half=3 straggle=1 check=33"), "1 casualty");
    assert_eq!(end_of(&at(stack(A)), "roll=8 half=4 straggle=1 check=33"), "2 casualties");
}

#[test]
fn a_half_that_rounds_to_0_still_brings_both_checks_but_no_leader_roll() {
    let led = c_with(|it| it.leaders = vec![n(1)]);
    assert_eq!(end_of(&at(led), "roll=2 half=1 straggle=3 check=43"), "1 straggler, shaken");
}

#[test]
fn an_11_or_12_on_the_bare_dice_leaves_small_arms_low_but_never_guns() {
    let (low, dice) = ("the small-arms firers are low on ammunition", "roll=11 straggle=1 check=33");
    assert!(end_of(&at(stack(A)), dice).ends_with(low));
    assert_eq!(end_of(&fire(volley(&[guns(5, 1)]), stack(A)), dice), "2 casualties");
    let covered = c_with(|it| it.other.dice = n(-1));
    assert!(end_of(&at(covered), "roll=11 half=1 straggle=1 check=33").ends_with(low));
    assert_eq!(
        end_of(&at(changed(stack(A), |it| it.other.dice = n(9))), "roll=10 straggle=1 check=33"),
        "2 casualties"
    );
}

#[test]
fn every_leader_has_a_roll_and_one_who_is_hit_is_no_help_to_morale() {
    let report =
        resolved(&at(c_with(|it| it.leaders = vec![n(4), n(0)])), "roll=5 leader=11 leader2=7 straggle=1 check=22");
    assert_eq!(
        (&*fates(&report), &*terms(line(&report, "check").working())),
        ("1 casualty, leader wounded", "−1 leader")
    );
}

#[test]
fn a_brigade_wrecked_by_casualties_is_wrecked_for_stragglers_and_one_wrecked_by_those_for_morale() {
    let report = resolved(&at(of(&[unit(A, 9, 1)])), "roll=5 straggle=4 check=22");
    assert_eq!(
        (&*terms(line(&report, "straggle").working()), &*fates(&report)),
        ("+2 wrecked", "1 casualty, 1 straggler, wrecked")
    );
    let report = resolved(&at(of(&[unit(C, 9, 2)])), "roll=5 straggle=3 check=21");
    assert_eq!(
        [terms(line(&report, "straggle").working()), terms(line(&report, "check").working())],
        ["", "−4 wrecked"]
    );
}

#[test]
fn casualties_beyond_the_top_brigades_boxes_are_ignored_and_the_next_unit_checks() {
    let report = resolved(&at(of(&[unit(A, 1, 1), unit(E, 9, 5)])), "roll=12 straggle=1 check=11");
    assert_eq!(line(&report, "straggle").place().unwrap(), "morale E, loss 1½ or more");
    assert!(fates(&report).starts_with("1 casualty, 2 stragglers, "));
}

#[test]
fn stragglers_that_destroy_a_brigade_pass_to_the_next_which_checks_morale() {
    let report = resolved(&at(of(&[unit(E, 2, 9), unit(A, 9, 5)])), "roll=5 straggle=4 check=33");
    assert_eq!(line(&report, "check").place().unwrap(), "morale A, row 2");
    assert_eq!(fates(&report), "1 casualty, 2 stragglers, a brigade is eliminated");
}

#[test]
fn a_unit_that_the_morale_tables_stragglers_destroy_does_not_retreat() {
    assert_eq!(
        end_of(&Fight::MoraleCheck(of(&[unit(C, 2, 9)])), "check=66"),
        "2 stragglers, nothing is left in the hex"
    );
}

#[test]
fn guns_lose_gun_points_up_to_those_in_the_hex_and_never_straggle() {
    let shot = |stack| Fight::Fire(fire_at(Mark::Guns, points("21"), stack));
    let report = resolved(&shot(batteries(&[5])), "roll=9 check=66");
    assert_eq!(line(&report, "check").place().unwrap(), "morale C, row 6");
    assert!(fates(&report).starts_with("3 gun points lost, routed, back 2, the guns limber"));
    assert_eq!(end_of(&shot(batteries(&[1, 1])), "roll=9"), "2 gun points lost, nothing is left in the hex");
}

#[test]
fn when_guns_on_top_are_hit_the_highest_brigade_straggles_and_the_stack_checks_as_c() {
    let target = changed(stack(E), |it| (it.batteries, it.guns_on_top, it.leaders) = (vec![n(4)], true, vec![n(1)]));
    let report =
        resolved(&Fight::Fire(fire_at(Mark::Guns, points("6"), target)), "roll=5 leader=7 straggle=1 check=22");
    assert_eq!(line(&report, "check").place().unwrap(), "morale C, row 6");
    assert_eq!(fates(&report), "1 gun point lost, 1 straggler");
}

#[test]
fn a_wagon_has_one_step_and_lone_leaders_roll_on_a_result_of_1_or_more() {
    let shot = |mark, leaders| {
        Fight::Fire(fire_at(mark, points("6"), changed(Stack::new(Side::A), |it| it.leaders = leaders)))
    };
    assert_eq!(end_of(&shot(Mark::Wagon, vec![]), "roll=8"), "the wagon is destroyed");
    assert_eq!(end_of(&shot(Mark::Wagon, vec![]), "roll=2 half=3"), "no effect");
    assert_eq!(end_of(&shot(Mark::Leaders, vec![n(2)]), "roll=5 leader=2"), "leader killed");
    assert_eq!(refused(&shot(Mark::Leaders, vec![])), Refusal::NoTarget(Mark::Leaders));
    assert_eq!(refused(&Fight::Fire(fire_at(Mark::Leaders, points("6"), stack(C)))), Refusal::LeadersNotAlone);
}

#[test]
fn each_line_of_the_straggler_modifiers_counts_once_and_the_lines_add() {
    let (day, night) = (Desk::default(), Desk::default().at_night(true));
    assert_eq!(on_the_die(day, c_with(|it| it.formation = Formation::Column)), "");
    assert_eq!(on_the_die(day, c_with(|it| it.formation = Formation::Mounted)), "+1 mounted");
    assert_eq!(on_the_die(day, c_with(|it| it.state = Routed)), "+2 routed");
    assert_eq!(on_the_die(night, c_with(|it| it.flanked = true)), "+1 flanked, +2 night");
    let worst = changed(of(&[unit(C, 9, 0)]), |it| (it.state, it.flanked) = (Disorganized, true));
    assert_eq!(on_the_die(night, worst.clone()), "+1 disorganized, +2 wrecked, +2 night");
    assert_eq!(end_of(&Fight::Stragglers(worst, Strain::Other), "straggle=6"), "2 stragglers, still disorganized");
}

#[test]
fn each_line_of_the_morale_modifiers_counts_once() {
    assert_eq!(
        rows(|it| (it.trench, it.batteries, it.leaders) = (true, vec![n(2)], vec![n(3), n(4)])),
        "+3 trench, +1 with guns, +2 leader"
    );
    assert_eq!(rows(|it| (it.batteries, it.limbered) = (vec![n(2)], true)), "");
    assert_eq!(
        rows(|it| (it.leaders, it.low_ammo, it.state) = (vec![n(0)], true, Shaken)),
        "−1 leader, −1 low ammo, −1 shaken"
    );
    assert_eq!([rows(|it| it.state = Disorganized), rows(|it| it.state = Routed)], ["−3 disorganized", "−6 routed"]);
    assert_eq!(
        rows(|it| (it.formation, it.flanked, it.batteries) = (Formation::Column, true, vec![n(2)])),
        "−6 in column"
    );
    assert_eq!([rows(|it| it.formation = Formation::Mounted), rows(|it| it.flanked = true)], ["", "−6 flanked"]);
    assert_eq!(rows(|it| (it.batteries, it.limbered, it.guns_on_top) = (vec![n(2)], true, true)), "−6 limbered");
    let night = resolved_at(Desk::default().at_night(true), &Fight::MoraleCheck(stack(C)), "check=33");
    assert_eq!(terms(night.lines[0].working()), "−3 night");
}

#[test]
fn a_wrecked_division_costs_only_its_wrecked_brigades_and_6_instead_of_4() {
    let in_wrecked_division = |to_wreck| {
        Unit::Described(changed(Described::new(C), |it| (it.to_wreck, it.division_wrecked) = (Some(n(to_wreck)), true)))
    };
    assert_eq!(rows(|it| it.brigades = vec![in_wrecked_division(0)]), "−6 wrecked division");
    assert_eq!(rows(|it| it.brigades = vec![in_wrecked_division(1)]), "");
}

#[test]
fn troops_with_unlimbered_guns_or_in_a_trench_may_ignore_a_back_1_but_never_a_back_2() {
    let end = |stack, dice| end_of(&Fight::MoraleCheck(stack), dice);
    assert_eq!(end(c_with(|it| it.batteries = vec![n(1)]), "check=56"), "shaken, may go back 1, or stay");
    assert_eq!(end(c_with(|it| it.trench = true), "check=65"), "disorganized, may go back 1, or stay");
    assert_eq!(end(c_with(|it| it.other.may_stay = true), "check=54"), "shaken, may go back 1, or stay");
    assert_eq!(end(c_with(|it| it.trench = true), "check=66"), "1 straggler, disorganized, back 2");
    assert!(end(batteries(&[2, 2]), "check=54").starts_with("shaken, back 1"));
}

#[test]
fn disorganized_on_disorganized_routs_with_the_retreat_and_stragglers_of_the_result() {
    assert_eq!(end_of(&Fight::MoraleCheck(c_with(|it| it.state = Disorganized)), "check=55"), "routed, back 1");
}

#[test]
fn blood_lust_takes_its_losses_and_rolls_with_no_modifiers_and_no_retreat() {
    let raging = at(changed(stack(E), |it| (it.state, it.low_ammo) = (BloodLust, true)));
    assert_eq!(end_of(&raging, "roll=5 straggle=1 check=43"), "1 casualty, 1 straggler, still blood lust");
    assert_eq!(end_of(&raging, "roll=5 straggle=1 check=44"), "1 casualty, 1 straggler, normal");
}

#[test]
fn a_column_may_form_line_once_the_fire_is_resolved() {
    assert_eq!(
        end_of(&fire(points("0.5"), c_with(|it| it.formation = Formation::Column)), "roll=2"),
        "may form line for free"
    );
}

#[test]
fn a_morale_roll_is_tens_and_units() {
    assert!(Throws::default().with(Cast::Check, 64).is_ok());
    for roll in [17, 10, 7, 70, -11] {
        let refusal = Throws::default().with(Cast::Check, roll).unwrap_err();
        assert_eq!(
            refusal.to_string(),
            "A morale roll is a tens die and a units die, 11 to 66, each digit from 1 to 6."
        );
        assert_eq!(refusal.rule(), Rule::MoraleTable);
    }
    assert_eq!(Throws::default().with(Cast::Fire, 1), Err(Refusal::BadRoll(Cast::Fire)));
    assert_eq!(Throws::default().with(Cast::Half, 7), Err(Refusal::BadRoll(Cast::Half)));
}

#[test]
fn a_forced_march_rolls_on_the_light_half_and_a_second_on_the_heavy_with_no_morale_check() {
    let march = |strain| Fight::Stragglers(c_with(|it| it.leaders = vec![n(1)]), strain);
    assert_eq!(end_of(&march(Strain::FirstMarch), "straggle=6"), "1 straggler, 2 extra MP");
    assert_eq!(end_of(&march(Strain::SecondMarch), "straggle=6"), "3 stragglers, 2 extra MP");
    assert_eq!(end_of(&march(Strain::Retreat), "straggle=6"), "1 straggler");
}

#[test]
fn only_infantry_that_is_neither_disorganized_nor_routed_can_force_a_march() {
    let cavalry = of(&[Unit::Described(changed(Described::new(C), |it| it.arm = Arm::Cavalry))]);
    for unfit in [cavalry, c_with(|it| it.state = Disorganized), c_with(|it| it.state = Routed)] {
        assert_eq!(refused(&Fight::Stragglers(unfit, Strain::FirstMarch)), Refusal::UnfitToMarch);
    }
}

#[test]
fn fatigue_can_put_every_check_on_the_heavy_half() {
    let exhausted = c_with(|it| (it.other.straggler_half, it.other.straggler_die) = (Some(StragglerHalf::Heavy), n(1)));
    assert_eq!(end_of(&at(exhausted.clone()), "roll=5 straggle=5 check=22"), "1 casualty, 3 stragglers");
    assert_eq!(end_of(&Fight::Stragglers(exhausted, Strain::Retreat), "straggle=5"), "3 stragglers");
}

#[test]
fn a_rally_improves_a_stack_by_one_state_and_a_routed_one_needs_2_or_less_after_its_leaders_rating() {
    let rally = |state, enemy_adjacent, leader: Option<i32>| {
        Fight::Rally(changed(Rally::new(Side::A, state), |it| {
            (it.enemy_adjacent, it.leader) = (enemy_adjacent, leader.map(n))
        }))
    };
    assert_eq!(end_of(&rally(BloodLust, false, None), ""), "normal");
    assert_eq!(end_of(&rally(BloodLust, true, None), "check=43"), "still blood lust");
    assert_eq!(end_of(&rally(Shaken, true, None), ""), "normal");
    assert_eq!(end_of(&rally(Disorganized, false, None), ""), "shaken");
    assert_eq!(end_of(&rally(Routed, false, Some(3)), "rally=5"), "disorganized");
    assert!(end_of(&rally(Routed, false, None), "rally=3").starts_with("still routed, retreats until 6 hexes"));
    assert_eq!(refused(&rally(Normal, false, None)), Refusal::NothingToRally);
}

#[test]
fn a_battery_that_limbers_loses_at_most_its_own_guns() {
    assert_eq!(end_of(&Fight::GunLoss(Side::A, n(5)), "gun-loss=6"), "3 gun points lost");
    assert_eq!(end_of(&Fight::GunLoss(Side::A, n(1)), "gun-loss=5"), "1 gun point lost");
    assert_eq!(refused(&Fight::GunLoss(Side::A, n(6))), Refusal::BatteryTooLarge(6));
}
