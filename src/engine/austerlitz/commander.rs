//! What the commander does for his army: the checks that he sways, his death and his gain.

use super::{Battle, Check, ComC, Condition, Federation, Influence, Morale, MoraleModifier, Refusal, Situation};
use crate::engine::{Bounded, Side};

/// One line of the checklist after the commander's death.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChecklistLine<'a> {
    pub federation: &'a Federation,
    /// `None` until its EF is given.
    pub morale: Option<Morale>,
    /// `None` while the check is owed.
    pub passed: Option<bool>,
    pub roll: Option<i32>,
}

impl Battle {
    /// The chance of `check`, as its roll will use it.
    ///
    /// # Errors
    /// If the federation does not exist, is gone or has no EF yet, or the check is for another arm or belongs on the checklist.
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
        Ok(Morale::of(federation.require_ef()?, bonus, army.morale_lost, check.situation, check.modifier))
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
                morale: federation.ef.map(|ef| {
                    Morale::of(ef, false, death.morale_lost, Situation::CommanderKilled, MoraleModifier::nearest(0))
                }),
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

    /// Whether the commander can be shot at now.
    ///
    /// # Errors
    /// The reason that he cannot.
    pub fn may_be_shot_at(&self, side: Side) -> Result<(), Refusal> {
        match self.army(side).in_the_field()?.1 {
            _ if self.winner().is_some() => Err(Refusal::FightingOver),
            host if host.condition == Condition::Gone => Err(Refusal::Gone(host.number)),
            _ => Ok(()),
        }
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
}
