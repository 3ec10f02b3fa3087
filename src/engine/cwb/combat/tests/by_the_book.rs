//! The finer points of fire, close combat and arrival.

use crate::engine::{
    Side,
    cwb::{
        self, Action as Cwb, Arrival, Expectation, Kind, Probability, Status,
        combat::{Morale::*, *},
    },
    game::Seating,
    testing::{fighting::*, scenario_support::*, support::*},
};

/// An A of 11 boxes attacks an A of 11, and both have morale A.
fn assault(change: impl FnOnce(&mut CloseCombat)) -> Fight {
    let sides = CloseCombat::new(Stack::of(Side::B, unit(A, 11, 9)), Stack::of(Side::A, unit(A, 11, 9)));
    Fight::CloseCombat(changed(sides, change))
}

/// With the lowest die wherever `dice` has none, and 22 for morale.
fn played_out(fight: &Fight, dice: &str) -> Report {
    let mut dice = throws(dice);
    loop {
        let Progress { report, wanted, .. } = Desk::default().resolve(fight, &dice).unwrap();
        let Some(throw) = wanted else { return report };
        dice = [22, 1, 2].into_iter().find_map(|roll| dice.clone().with(throw, roll).ok()).unwrap();
    }
}

#[test]
fn night_adds_2_to_the_straggler_die_on_top_of_a_wreck() {
    let check = Fight::Stragglers(Stack::of(Side::A, unit(C, 5, 0)), Strain::Retreat);
    let report = resolved_at(Desk::default().at_night(true), &check, "straggle=3");
    assert_eq!(line(&report, "straggle").working().total(), 4);
    assert_eq!(report.fates[0].losses_in_words(), "2 stragglers");
}

#[test]
fn in_close_combat_a_slope_counts_for_the_defenders_fire_too() {
    let report = played_out(&assault(|it| it.attacker.up_slope = true), "");
    assert_eq!(
        ["defender-fire.roll", "attacker-fire.roll"].map(|throw| line(&report, throw).working().total()),
        [-1, 0]
    );
}

#[test]
fn a_column_may_form_line_before_its_morale_check_and_so_sheds_its_minus_6() {
    let rows = |forms_line| {
        let combat = assault(|it| (it.attacker.formation, it.attacker.forms_line) = (Formation::Column, forms_line));
        let report = played_out(&combat, "");
        (line(&report, "defender-fire.roll").working().total(), line(&report, "attacker.check").working().total())
    };
    assert_eq!([rows(false), rows(true)], [(2, -12), (2, -6)]);
}

#[test]
fn part_of_an_extended_line_fires_and_counts_for_the_odds_at_its_own_share() {
    let report = played_out(&assault(|it| it.defender.share = Some(FireLevel::B)), "");
    let places = ["defender-fire.roll", "melee.odds"].map(|throw| line(&report, throw).place().unwrap());
    assert_eq!(places, ["4 points, column 3–4", "4 to 2, column 2:1"]);
}

#[test]
fn an_extended_line_is_shared_again_after_its_losses() {
    let combat = assault(|it| (it.defender.brigades, it.defender.share) = (vec![unit(A, 7, 7)], Some(FireLevel::B)));
    let report = played_out(&combat, "attacker-fire.roll=3");
    assert_eq!(line(&report, "melee.odds").place().unwrap(), "4 to 1, column 4:1");
}

#[test]
fn any_arm_may_fire_at_guns_that_unlimber_wherever_they_lie_in_the_stack() {
    let screened = changed(stack(C), |it| it.batteries = vec![n(5)]);
    let lay = |target| Desk::default().lay(&fire_at(Mark::Guns, volley(&[muskets(FireLevel::A, 2)]), target));
    assert_eq!(lay(screened.clone()).err(), Some(Refusal::GunsScreened));
    let laid = lay(changed(screened, |it| it.unlimbering = true)).unwrap();
    assert_eq!((laid.weight.points.to_string(), laid.column.to_string()), ("2".to_owned(), "5–6".to_owned()));
}

#[test]
fn a_second_fire_finds_the_guns_and_the_leaders_that_the_first_left() {
    let target = changed(stack(C), |it| (it.batteries, it.leaders) = (vec![n(4)], vec![n(4), n(1)]));
    let at_guns = Fight::Fire(fire_at(Mark::Guns, points("4"), target.clone()));
    let after = |dice| target.after(&played_out(&at_guns, dice).fates[0]);
    let stood = after("roll=7 leader=12 leader2=7");
    assert_eq!((stood.batteries, stood.leaders, stood.limbered), (vec![n(3)], vec![n(1)], false));
    assert!(after("roll=7 leader=7 leader2=7 check=66").limbered);
}

#[test]
fn a_second_forced_march_needs_a_first_and_a_third_is_refused() {
    let mut table = started(&sample(), Seating::Solo, Side::A);
    let (id, name) = table.cwb().sheets().brigades().map(|(id, it)| (id, it.title().clone())).next().unwrap();
    let march = |strain| {
        let column = changed(Stack::of(Side::A, Unit::OnSheet(id)), |it| it.formation = Formation::Column);
        resolve(Fight::Stragglers(column, strain), "straggle=1")
    };
    let refused = |refusal: Refusal| cwb::Refusal::from(refusal);
    table.refuses(march(Strain::SecondMarch), refused(Refusal::NoFirstMarch(name.clone())));
    table.play(march(Strain::FirstMarch));
    table.refuses(march(Strain::FirstMarch), refused(Refusal::HasMarchedOnce(name.clone())));
    table.play(march(Strain::SecondMarch));
    table.refuses(march(Strain::SecondMarch), refused(Refusal::HasMarchedTwice(name)));
    table.anyway(Cwb::EndTurn);
    table.anyway(Cwb::EndTurn);
    table.play(march(Strain::FirstMarch));
}

#[test]
fn a_reinforcement_may_not_be_put_off_unless_its_game_says_so() {
    let mut table = Table::bragg();
    let (polk, mut arrival) = (table.id("Polk"), Arrival::at(at("9:00")));
    table.play(Cwb::Expect(Expectation::new(polk, Some(arrival.clone()))));
    for action in [Cwb::PutOff(polk), Cwb::EndTurn] {
        table.refuses(action, cwb::Refusal::MayNotWait(typed("Polk")));
    }
    arrival.may_wait = true;
    table.play(Cwb::Expect(Expectation::new(polk, Some(arrival))));
    table.play(Cwb::PutOff(polk));
    table.end_turns(2);
}

#[test]
fn no_roll_uses_a_rating_until_the_player_has_said_which_leader_was_hit() {
    let mut table = Table::bragg();
    table.record("Cheatham", Kind::Attack, Status::Accepted, "9:00");
    let delayed = table.record("Forrest", Kind::Simple, Status::Delay2, "9:00");
    table.play(table.fire("Cheatham", false, true));
    let target = changed(stack(A), |it| it.leaders = vec![n(3)]);
    table.play(resolve(fire(points("4"), target), "roll=7 leader=2"));
    table.play(Cwb::CorrectClock { time: at("10:30"), side: Side::A });
    for action in [table.stoppage("Cheatham", 7), table.initiative("Polk", 7), Cwb::SendOrder(table.spoken("Polk"))] {
        table.refuses(action, cwb::Refusal::SuccessorOwed);
    }

    table.play(Cwb::RollMissed);
    assert_eq!((table.order(delayed).story().len(), table.cwb().owed()[0].step), (2, cwb::Step::Stoppage));
    table.refuses(Cwb::RollMissed, cwb::Refusal::SuccessorOwed);
    table.play(lose_leader(table.succession("Cheatham", &[], leader("Smith", 0))));
    table.play(Cwb::RollMissed);
    assert_eq!(table.cwb().missed_rolls(), 0);
}

#[test]
fn a_chance_that_can_happen_never_shows_as_0_nor_one_that_can_fail_as_100() {
    let shown = [0.0, 0.0004, 0.0005, 0.9994, 0.9996, 1.0].map(|chance| Probability::from(chance).to_string());
    assert_eq!(shown, ["0.0", "<0.1", "0.1", "99.9", ">99.9", "100.0"]);
}
