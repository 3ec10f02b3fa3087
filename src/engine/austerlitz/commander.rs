//! What the commander does for his army: his area, his best place, and the checks that he sways.

use super::{
    Area, Army, Battle, Check, ComC, Condition, Federation, FederationNumber, Influence, Morale, MoraleModifier,
    Refusal, Situation,
};
use crate::engine::{Bounded, Side};
use std::cmp::Reverse;

/// A federation that the commander could join, and how many friends would then have the +1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate<'a> {
    pub federation: &'a Federation,
    pub friends: usize,
    /// From 1; candidates that serve equally many share a rank.
    pub rank: usize,
}

/// One line of the checklist after the commander's death.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChecklistLine<'a> {
    pub federation: &'a Federation,
    pub morale: Morale,
    /// `None` while the check is owed.
    pub passed: Option<bool>,
    pub roll: Option<i32>,
}

impl Battle {
    /// The commander's area now. He has none while absent or dead, or while his federation is off
    /// the field, fleeing or gone.
    pub fn area(&self, side: Side) -> Option<Area<'_>> {
        self.area_with(side, self.army(side).in_the_field().ok()?.1)
    }

    /// The area that he would have with `federation`.
    pub fn area_with(&self, side: Side, federation: &Federation) -> Option<Area<'_>> {
        let army = self.army(side);
        let cell = federation.cell.filter(|_| federation.condition == Condition::Steady)?;
        Some(Area::new(self.field(), army.commanders[army.leader().ok()?].comc, cell, army.facing))
    }

    /// The federations on the field, best place for the commander first, then by number.
    pub fn ranking(&self, side: Side) -> Vec<Candidate<'_>> {
        let army = self.army(side);
        let candidate = |federation| Candidate {
            federation,
            friends: army.friends_with_bonus(self.area_with(side, federation)),
            rank: 0,
        };
        let mut ranking: Vec<_> =
            army.federations.iter().filter(|federation| federation.cell.is_some()).map(candidate).collect();
        ranking.sort_by_key(|candidate| Reverse(candidate.friends));
        for place in 0..ranking.len() {
            ranking[place].rank = ranking.partition_point(|better| better.friends > ranking[place].friends) + 1;
        }
        ranking
    }

    /// The chance of `check`, as its roll will use it.
    ///
    /// # Errors
    /// If the federation does not exist or is gone, or the check is for another arm or belongs on the checklist.
    pub fn morale(&self, side: Side, check: &Check) -> Result<Morale, Refusal> {
        let army = self.army(side);
        let federation = army.federation(check.federation)?;
        if federation.condition == Condition::Gone {
            return Err(Refusal::Gone(federation.number));
        }
        if check.situation == Situation::CommanderKilled {
            return Err(Refusal::UseChecklist);
        }
        if !check.situation.fits(federation.arm) {
            return Err(Refusal::WrongArm(federation.number));
        }
        let bonus = match federation.influence(self.area(side)) {
            Influence::Bonus => check.in_sight.unwrap_or(true),
            Influence::OutOfSight => check.in_sight.unwrap_or(false),
            Influence::Outside | Influence::Own => false,
        };
        Ok(Morale::of(federation.ef, bonus, army.morale_lost, check.situation, check.modifier))
    }

    /// The checks that the commander's death calls for, made and owed. A federation that has fled
    /// or gone in the meantime owes none.
    pub fn checklist(&self, side: Side) -> Vec<ChecklistLine<'_>> {
        let army = self.army(side);
        let Some(death) = &army.death else { return Vec::new() };
        let lines = death.checks.iter().filter_map(|check| {
            let federation = army.federation(check.federation).ok()?;
            (check.result.is_some() || federation.condition == Condition::Steady).then(|| ChecklistLine {
                federation,
                morale: Morale::of(
                    federation.ef,
                    false,
                    death.morale_lost,
                    Situation::CommanderKilled,
                    MoraleModifier::nearest(0),
                ),
                passed: check.result.map(|(passed, _)| passed),
                roll: check.result.and_then(|(_, roll)| Some(roll?.get())),
            })
        });
        lines.collect()
    }

    /// How many lines of the checklist are still open.
    pub fn checks_owed(&self, side: Side) -> usize {
        self.checklist(side).iter().filter(|line| line.passed.is_none()).count()
    }

    /// Whether the player may choose the commander at `index` to lead.
    ///
    /// # Errors
    /// The reason that he may not.
    pub fn may_lead(&self, side: Side, index: usize) -> Result<(), Refusal> {
        let army = self.army(side);
        match army.leader() {
            _ if !army.best_commanders().contains(&index) => Err(Refusal::NotHighest),
            Err(Refusal::CommanderDead) => Err(Refusal::CommanderDead),
            Ok(_) if self.winner().is_some() => Err(Refusal::BattleOver),
            _ => Ok(()),
        }
    }

    /// The position of the commander who may roll for his gain now.
    ///
    /// # Errors
    /// The reason that nobody of this army may.
    pub fn may_gain(&self, side: Side) -> Result<usize, Refusal> {
        let army = self.army(side);
        if self.winner() != Some(side) {
            return Err(Refusal::NotTheWinner);
        }
        if army.led.is_none() {
            army.in_the_field()?;
        }
        if army.has_gained { Err(Refusal::AlreadyGained) } else { army.leader() }
    }

    /// Whether he may roll for a gain that could still raise his ComC.
    pub fn gain_is_owed(&self, side: Side) -> bool {
        self.may_gain(side).is_ok_and(|index| self.army(side).commanders[index].comc.get() < ComC::BOUNDS.max)
    }

    /// The lowest-numbered federation that is still to be placed.
    pub fn next_to_place(&self, side: Side) -> Option<FederationNumber> {
        let waiting = self
            .army(side)
            .federations
            .iter()
            .find(|federation| federation.cell.is_none() && federation.condition != Condition::Gone);
        waiting.map(|federation| federation.number)
    }
}

impl Army {
    pub fn friends_with_bonus(&self, area: Option<Area>) -> usize {
        self.federations.iter().filter(|friend| friend.influence(area) == Influence::Bonus).count()
    }
}

impl Federation {
    /// What it has from its own commander's `area`.
    pub fn influence(&self, area: Option<Area>) -> Influence {
        area.zip(self.cell).map_or(Influence::Outside, |(area, cell)| area.influence(cell))
    }
}
