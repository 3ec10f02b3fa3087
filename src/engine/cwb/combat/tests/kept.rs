//! The states that the app keeps, the front, and what a player is told of the opponent's turn.

use crate::engine::{
    Keyword, Side,
    cwb::{
        self, Action as Cwb, Kind, Status,
        combat::{Morale, MoraleState::*, *},
        sheets::BrigadeId,
    },
    game::{Action, Seating},
    save,
    testing::{fighting::*, random_player::Player, support::*},
};
use std::collections::BTreeMap;

const DISORGANIZES: &str = "roll=7 straggle=1 check=63";
const ROUTS: &str = "roll=7 straggle=1 check=66";

impl Table {
    /// With the state that is kept for it.
    fn shoot(&mut self, label: &str, dice: &str) {
        let mut target = self.stack_of(label);
        target.state = self.kept(label).unwrap();
        self.play(resolve(fire(points("4"), target), dice));
    }

    fn kept(&self, label: &str) -> Kept {
        self.cwb().kept_state(self.brigade_id(label))
    }
}

fn two_brigades() -> Table {
    let mut table = Table::bragg();
    table.enrol("S", "", Morale::B, 30, 20);
    table.enrol("T", "", Morale::B, 30, 20);
    table
}

#[test]
fn a_brigade_that_was_routed_is_still_routed_in_the_next_turn() {
    let mut table = two_brigades();
    table.shoot("S", ROUTS);
    table.end_turns(1);
    assert_eq!((table.kept("S"), table.kept("T")), (Some(Routed), Some(Normal)));
    assert_eq!(table.cwb().rally_list().rolling, [(table.brigade_id("S"), Routed)]);
}

#[test]
fn shaken_and_disorganized_brigades_improve_one_step_a_turn_even_if_rally_is_skipped() {
    let mut table = two_brigades();
    table.shoot("S", DISORGANIZES);
    assert_eq!(table.cwb().rally_list().improving, [(table.brigade_id("S"), Disorganized, Shaken)]);
    let after_each = [(); 2].map(|()| {
        table.end_turns(1);
        table.kept("S")
    });
    assert_eq!(after_each, [Some(Shaken), Some(Normal)]);
}

#[test]
fn only_the_phasing_side_rallies() {
    let mut table = Table::two_sides(Seating::Solo);
    table.hand_to(Side::B);
    table.enrol("U", "", Morale::B, 30, 20);
    table.shoot("U", DISORGANIZES);
    table.game.play(Side::A, &Cwb::EndTurn.into(), &mut table.dice).unwrap();
    assert_eq!(table.kept("U"), Some(Disorganized));
    table.end_turns(1);
    assert_eq!(table.kept("U"), Some(Shaken));
}

#[test]
fn a_brigade_that_rallies_from_rout_does_not_improve_twice() {
    let mut table = two_brigades();
    table.shoot("S", ROUTS);
    let rally = Rally { brigades: vec![table.brigade_id("S")], ..Rally::new(Side::A, Routed) };
    table.play(resolve(Fight::Rally(rally), "rally=2"));
    assert_eq!(table.cwb().rally_list(), RallyList::default());
    table.end_turns(1);
    assert_eq!(table.kept("S"), Some(Disorganized));
}

#[test]
fn a_result_is_kept_for_every_brigade_of_the_stack_and_a_stack_takes_its_worst_state() {
    let mut table = two_brigades();
    let both = changed(table.stack_of("S"), |it| it.brigades.push(Unit::OnSheet(table.brigade_id("T"))));
    table.play(Cwb::SetState(Side::A, vec![table.brigade_id("T")], Shaken));
    assert_eq!(table.history()[0], "T: shaken");
    assert_eq!(table.desk().kept_state(&both), Some(Shaken));
    table.play(resolve(fire(points("4"), both), DISORGANIZES));
    assert_eq!([table.kept("S"), table.kept("T")], [Some(Disorganized); 2]);
}

#[test]
fn the_result_of_a_part_of_an_extended_line_is_not_kept_unless_it_routs() {
    for (dice, kept) in [(DISORGANIZES, None), (ROUTS, Some(Routed))] {
        let mut table = two_brigades();
        table.play(resolve(fire(points("4"), changed(table.stack_of("S"), |it| it.extended = true)), dice));
        assert_eq!(table.kept("S"), kept);
    }
}

#[test]
fn a_jump_of_the_clock_ages_what_needs_no_roll_and_forgets_the_rest() {
    let mut table = two_brigades();
    table.shoot("S", DISORGANIZES);
    table.shoot("T", ROUTS);
    table.play(Cwb::CorrectClock { time: at("10:00"), side: Side::A });
    assert_eq!((table.kept("S"), table.kept("T")), (Some(Normal), None));
}

#[test]
fn a_game_of_format_2_starts_with_nothing_kept() {
    let games = save::read_backup(include_bytes!("../../../../../tests/saves/v2/loss-sheets.json")).unwrap();
    let table = Table::of(games[0].clone().unwrap());
    assert!(table.game.held().history().any(|line| line.report().is_some()));
    assert!(table.cwb().sheets().brigades().all(|(id, _)| table.cwb().kept_state(id) == Some(Normal)));
}

#[test]
fn one_fire_is_one_short_line_of_the_history_and_one_undo() {
    let mut table = two_brigades();
    let before = table.history().len();
    table.shoot("S", DISORGANIZES);
    assert_eq!(
        table.history()[..table.history().len() - before],
        ["Fire at S: 1 casualty, disorganized, back 1. Rolled 7, 1, 63"]
    );
    table.play(Action::Undo);
    assert_eq!((table.kept("S"), table.marks("S")), (Some(Normal), (0, 0)));
}

#[test]
fn a_recovery_marker_needs_the_normal_state_and_is_lost_to_fire() {
    let mut table = two_brigades();
    let [s, t] = ["S", "T"].map(|label| table.brigade_id(label));
    table.refuses(Cwb::MarkForRecovery(s, true), cwb::Refusal::from(Refusal::NoStragglers(typed("S"))));
    table.set_marks("S", 0, 2);
    table.set_marks("T", 0, 2);
    table.play(Cwb::SetState(Side::A, vec![t], Shaken));
    table.refuses(Cwb::MarkForRecovery(t, true), cwb::Refusal::from(Refusal::UnfitToRecover(typed("T"))));
    table.play(Cwb::MarkForRecovery(s, true));
    assert_eq!(table.cwb().rally_list().recovering, [s]);
    table.shoot("S", "roll=2 check=21");
    assert_eq!(table.cwb().rally_list().recovering, []);
}

#[test]
fn a_brigade_keeps_its_place_on_the_front_and_a_newcomer_takes_that_of_the_one_who_has_rested_longest() {
    let mut table = Table::bragg();
    let labels: Vec<_> = (0..=FRONT).map(|number| format!("B{number}")).collect();
    labels.iter().for_each(|label| table.enrol(label, "", Morale::A, 30, 20));
    let front = |table: &Table| {
        Vec::from_iter(table.desk().front(Side::A, None).into_iter().flatten().map(|it| it.label.to_string()))
    };
    for label in labels[..FRONT].iter().chain([&labels[0]]) {
        table.shoot(label, "roll=2 check=21");
    }
    assert_eq!(front(&table), labels[..FRONT]);
    table.shoot("B11", "roll=2 check=21");
    assert_eq!(front(&table)[..3], ["B0", "B11", "B2"]);
    assert!(table.desk().recent(Side::A).iter().all(|counter| counter.is_fired_at));
    table.end_turns(1);
    assert!(table.desk().recent(Side::A).iter().all(|counter| !counter.is_fired_at));
}

#[test]
fn a_player_is_told_what_the_opponents_turn_did_to_his_brigades_until_his_own_has_ended() {
    let mut table = Table::two_sides(Seating::Shared);
    table.hand_to(Side::B);
    table.enrol("U", "", Morale::B, 7, 1);
    let target = table.stack_of("U");
    table.hand_to(Side::A);
    table.play(resolve(fire(points("4"), target), DISORGANIZES));
    table.end_turns(1);
    table.hand_to(Side::B);
    table.shoot("U", "roll=7 straggle=1 check=11");
    let [Blow { was, is, .. }] = &table.cwb().blows()[..] else { panic!() };
    assert_eq!(
        (was.level(), is.level(), is.strength(), is.is_wrecked()),
        (Some(FireLevel::A), Some(FireLevel::B), 5, true)
    );
    table.end_turns(1);
    assert_eq!(table.cwb().blows(), []);
}

#[test]
fn small_arms_fire_on_an_attack_is_noted_for_its_stoppage_check() {
    let mut table = Table::bragg().with_small_brigades();
    table.record("Polk", Kind::Attack, Status::Accepted, "9:00");
    table.play(resolve(fire(volley(&[guns(5, 1)]), table.stack_of("T")), "roll=2 half=1 straggle=1 check=21"));
    assert!(!table.cwb().fire_taken(table.command("Polk")).this_turn);
    table.shoot("T", "roll=2 check=21");
    assert!(table.cwb().fire_taken(table.command("Polk")).this_turn);
}

#[test]
fn the_dice_that_are_thrown_together_are_asked_for_together_and_a_leaders_roll_after_them() {
    let fight = fire(points("6"), changed(stack(Morale::C), |it| it.leaders = vec![n(2)]));
    let asked =
        |dice| Vec::from_iter(Desk::default().handful(&fight, &throws(dice)).iter().map(Throw::to_string)).join(" ");
    assert_eq!(asked(""), "roll");
    assert_eq!([asked("roll=8"), asked("roll=8 check=62 half=2")], ["half straggle check"; 2]);
    assert_eq!(asked("roll=5"), "straggle check");
    assert_eq!(asked("roll=8 half=2 straggle=4 check=62"), "leader");
    assert_eq!(asked("roll=8 half=2 straggle=4 check=62 leader=7"), "");
}

/// The states as a player would keep them on the map: the last result, aged by the rules.
#[derive(Default)]
struct Map {
    states: BTreeMap<(Side, BrigadeId), MoraleState>,
    rallied: Vec<(Side, BrigadeId)>,
}

impl Map {
    fn follow(&mut self, report: Report) {
        for fate in report.fates {
            for &id in &fate.brigades {
                self.states.insert((fate.side, id), fate.state);
                self.rallied.extend((report.kind == FightKind::Rally).then_some((fate.side, id)));
            }
        }
    }

    fn rally(&mut self, side: Side) {
        for (brigade, state) in &mut self.states {
            match state {
                _ if brigade.0 != side || self.rallied.contains(brigade) => {}
                Disorganized => *state = Shaken,
                Shaken => *state = Normal,
                _ => {}
            }
        }
        self.rallied.clear();
    }
}

#[test]
fn in_random_play_a_kept_state_always_equals_the_last_result_aged_by_the_rules() {
    for (seed, &seating) in (0..30).zip(Seating::ALL.iter().cycle()) {
        let (mut player, mut map) = (Player::seeded(seed), Map::default());
        let mut table = Table::empty(crate::engine::game::Rules::Cwb, seating);
        let sides = if seating == Seating::OneSide { &Side::ALL[..1] } else { Side::ALL };
        for &side in sides.iter().rev() {
            table.hand_to(side);
            ["1", "2", "3"].into_iter().for_each(|label| table.enrol(label, "", player.word(), 99, 60));
        }
        for _ in 0..80 {
            let (side, phasing) = (sides[player.below(sides.len())], table.side);
            let mut target = Stack::of(side, Unit::OnSheet(player.between(0, 2)));
            target.state = table.desk().kept_state(&target).unwrap();
            let fight = match (player.below(6), table.cwb().rally_list().rolling.first()) {
                (0, _) => {
                    table.end_turns(1);
                    map.rally(phasing);
                    table.hand_to(table.cwb().active_side());
                    None
                }
                (1, Some(&(id, state))) => Some(Fight::Rally(Rally {
                    brigades: vec![id],
                    enemy_adjacent: player.one_in(2),
                    ..Rally::new(phasing, state)
                })),
                (2, _) => Some(Fight::MoraleCheck(target)),
                _ => Some(fire(points("2"), target)),
            };
            if let Some(fight) = fight {
                table.play(resolve(fight, ""));
                map.follow(table.last_report());
            }
            for (&(side, id), &state) in &map.states {
                assert_eq!(table.desk().counter(side, id).unwrap().state, Some(state), "seed {seed}");
            }
        }
    }
}
