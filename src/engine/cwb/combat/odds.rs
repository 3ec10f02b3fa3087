//! Exact chances, summed over every fall of the dice.

use super::{
    CloseCombat, FireResult, LeaderFate, MoraleRow, MoraleState, OddsColumn, OddsResult,
    modifiers::{Occasion, only},
    shot::Shot,
    tables::{after_lust_check, runs_low, tens_and_units},
    troops::{Lost, Troops},
};
use crate::engine::{Bounded, Chance, Source, TwoDice};

/// What a fire or a check may do to a stack. A chance runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    /// The mean loss to fire: strength points, gun points or wagons.
    pub casualties: f64,
    pub stragglers: f64,
    /// A retreat that may be ignored is none.
    pub retreat: f64,
    /// That it ends routed, and was not before.
    pub rout: f64,
    /// That a brigade ends wrecked, and was not before.
    pub wreck: f64,
    pub leader_hit: f64,
}

impl Odds {
    fn count(&mut self, troops: &Troops, retreat: i32, chance: f64) {
        let (toll, Lost { casualties, stragglers }) = (&troops.toll, troops.all_lost());
        let is_routed = toll.state == MoraleState::Routed && !troops.is_gone();
        let share = |holds: bool| if holds { chance } else { 0.0 };
        self.casualties += chance * (f64::from(casualties) + f64::from(toll.guns_lost)) + share(toll.wagon_lost);
        self.stragglers += chance * f64::from(stragglers);
        self.retreat += share(retreat > 0);
        self.rout += share(is_routed && troops.hex.stack.state != MoraleState::Routed);
        self.wreck += share((0..troops.hex.ranks.len()).any(|place| troops.is_newly_wrecked(place)));
        self.leader_hit += share(toll.leaders_hit.contains(&true));
    }
}

/// One way in which a fire can leave its target, before any morale check.
struct Aftermath<'a> {
    troops: Troops<'a>,
    /// All the numbers count as one here, since they bring the same check.
    result: FireResult,
    is_firer_low: bool,
    chance: f64,
}

fn ways(throws: i32, of: i32) -> f64 {
    f64::from(throws) / f64::from(of)
}

/// Each set of leaders that a loss can hit.
fn leader_rolls<'a>(troops: Troops<'a>) -> Vec<(Troops<'a>, f64)> {
    let hit = ways(Chance::of(|dice| LeaderFate::of(dice.get()) != LeaderFate::Unharmed).of_36(), 36);
    troops.leaders().fold(vec![(troops, 1.0)], |before, place| {
        let both = before.into_iter().flat_map(|(spared, chance)| {
            let mut struck = spared;
            struck.toll.leaders_hit[place] = true;
            [(spared, chance * (1.0 - hit)), (struck, chance * hit)]
        });
        both.collect()
    })
}

/// Adds `chance` to that of an equal outcome, or lists a new one.
fn merge<T: PartialEq>(outcomes: &mut Vec<(T, f64)>, outcome: T, chance: f64) {
    match outcomes.iter_mut().find(|(known, _)| *known == outcome) {
        Some((_, known)) => *known += chance,
        None => outcomes.push((outcome, chance)),
    }
}

/// `minds_low_ammo` keeps the fires that leave the firer low apart from the others.
fn aftermaths<'a>(shot: &Shot, target: Troops<'a>, minds_low_ammo: bool) -> Vec<Aftermath<'a>> {
    let mut hits = Vec::new();
    for dice in TwoDice::all() {
        let result = shot.result(dice.get());
        let is_firer_low = minds_low_ammo && shot.weight.has_small_arms && runs_low(dice.get());
        // A low die and a high one stand for the three of each.
        for rounding in [1, 6] {
            let hit =
                (result.min(FireResult::Half), shot.straggler_half(result), result.rounded(rounding), is_firer_low);
            merge(&mut hits, hit, ways(dice.ways(), 72));
        }
    }
    let mut losses = Vec::new();
    for ((result, half, loss, is_firer_low), chance) in hits {
        let mut struck = target;
        struck.take_casualties(shot.mark, loss);
        let checker = struck.highest_brigade().filter(|_| result.halves() > 0 && shot.brings_checks());
        let checker = checker.map(|place| (struck.hex.ranks[place].morale, struck.straggler_modifiers(place).total()));
        for die in 1..=6 {
            let mut troops = struck;
            troops.straggle(checker.map_or(0, |(morale, modifier)| half.read(morale, die + modifier)));
            merge(&mut losses, (troops.toll, result, loss > 0, is_firer_low), chance / 6.0);
        }
    }
    let with_leaders = losses.into_iter().flat_map(|((toll, result, has_lost, is_firer_low), chance)| {
        let troops = Troops { toll, ..target };
        let fates = if has_lost { leader_rolls(troops) } else { vec![(troops, 1.0)] };
        fates.into_iter().map(move |(troops, share)| Aftermath { troops, result, is_firer_low, chance: chance * share })
    });
    with_leaders.collect()
}

/// Calls `each` with every end of a morale check: the stack, the hexes that the result names, those
/// that it must go, and the chance.
fn checks<'a>(troops: Troops<'a>, occasion: Occasion, mut each: impl FnMut(Troops<'a>, [i32; 2], f64)) {
    if troops.toll.state == MoraleState::BloodLust {
        let kept = tens_and_units().filter(|roll| after_lust_check(*roll) == MoraleState::BloodLust).count() as i32;
        for (state, throws) in [(MoraleState::BloodLust, kept), (MoraleState::Normal, 36 - kept)] {
            let mut after = troops;
            after.toll.state = state;
            each(after, [0, 0], ways(throws, 36));
        }
        return;
    }
    for (result, throws) in MoraleRow::of(troops.morale(), troops.morale_modifiers(occasion).total()).ways() {
        let mut after = troops;
        let retreat = after.take_result(result);
        each(after, [result.retreat(), retreat], ways(throws, 36));
    }
}

pub(super) fn of_fire(shot: &Shot, target: Troops) -> Odds {
    let mut odds = Odds::default();
    for Aftermath { troops, result, chance, .. } in aftermaths(shot, target, false) {
        if result == FireResult::Miss || troops.is_gone() || !shot.brings_checks() {
            odds.count(&troops, 0, chance);
        } else {
            checks(troops, Occasion::Fire(result), |after, [_, retreat], share| {
                odds.count(&after, retreat, chance * share)
            });
        }
    }

    odds
}

pub(super) fn of_check(troops: Troops) -> Odds {
    let mut odds = Odds::default();
    checks(troops, Occasion::Alone, |after, [_, retreat], chance| odds.count(&after, retreat, chance));
    odds
}

/// What a side brings to the odds roll: its points, and what it adds to the die.
type Strength = (i32, Option<(Source, i32)>);

/// How the defender may come out of the attacker's fire and his own check.
#[derive(Default)]
struct Defence {
    /// The chance that he is beaten without an odds roll.
    broken: f64,
    standing: Vec<(Strength, f64)>,
}

impl Defence {
    fn count(&mut self, defender: Troops, gives_way: bool, chance: f64) {
        if defender.is_gone() {
            self.broken += chance;
            return;
        }
        let mut holds = 0.0;
        checks(defender, Occasion::Defending, |after, [named, retreat], share| {
            let leaves = retreat > 0 || (gives_way && named > 0);
            let is_beaten = leaves || after.is_gone() || after.toll.state == MoraleState::Routed;
            holds += if is_beaten { 0.0 } else { share };
        });
        // Only a retreat costs stragglers, so he who holds is as strong as before his check.
        merge(&mut self.standing, (defender.odds_points(), defender.odds_as_defender()), chance * holds);
        self.broken += chance * (1.0 - holds);
    }

    fn falls_to(&self, (points, modifier): Strength) -> f64 {
        let on_the_odds = self.standing.iter().map(|((defence, other), chance)| {
            let (column, modifier) = (OddsColumn::of(points, *defence), only([modifier, *other]).total());
            let halves = (1..=6).map(|die| match column.read(die + modifier) {
                OddsResult::Defender => 0,
                OddsResult::Undecided => 1,
                OddsResult::Attacker => 2,
            });
            chance * ways(halves.sum(), 12)
        });
        self.broken + on_the_odds.sum::<f64>()
    }
}

/// The ends of a close combat's fire, or the one end of no fire.
fn after_close_fire<'a>(shot: Option<&Shot>, target: Troops<'a>) -> Vec<Aftermath<'a>> {
    let untouched = || vec![Aftermath { troops: target, result: FireResult::Miss, is_firer_low: false, chance: 1.0 }];
    shot.map_or_else(untouched, |shot| aftermaths(shot, target, true))
}

/// The chance that the attacker takes the hex.
pub(super) fn of_close_combat(combat: &CloseCombat, attacker: Troops, defender: Troops) -> f64 {
    let first_shot = Shot::in_close_combat(&defender, &attacker);
    // Most of the attacker's fates leave him the same shot, so the defender's are worked out once for each.
    let mut defences = Vec::new();
    let mut taken = 0.0;
    for first in after_close_fire(first_shot.as_ref(), attacker).into_iter().filter(|first| !first.troops.is_gone()) {
        let mut defender = defender;
        defender.toll.is_low |= first.is_firer_low;
        let reply = Shot::in_close_combat(&first.troops, &defender);
        let key = (reply.map(|shot| shot.column), defender.toll.is_low);
        let place = defences.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            let mut by_low_ammo = <[Defence; 2]>::default();
            for second in after_close_fire(reply.as_ref(), defender) {
                by_low_ammo[usize::from(second.is_firer_low)].count(second.troops, combat.gives_way, second.chance);
            }
            defences.push((key, by_low_ammo));
            defences.len() - 1
        });
        let strength = (first.troops.odds_points(), first.troops.odds_as_attacker());
        for (is_low, defence) in [false, true].into_iter().zip(&defences[place].1) {
            let mut attacker = first.troops;
            attacker.toll.is_low |= is_low;
            let mut stands = 1.0;
            if first_shot.is_some() {
                checks(attacker, Occasion::Attacking, |after, [_, retreat], share| {
                    stands -= if retreat > 0 || after.is_gone() { share } else { 0.0 };
                });
            }
            taken += first.chance * stands * defence.falls_to(strength);
        }
    }
    taken.clamp(0.0, 1.0)
}
