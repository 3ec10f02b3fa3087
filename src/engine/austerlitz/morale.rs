//! The chance of passing a morale check (7.2.9.1–2).

use super::{Arm, Ef};
use crate::engine::{
    Bounded, Source, Sum,
    input::{bounded, keywords},
};

bounded!(
    /// The percentage of its morale that an army has lost; 0 when fresh.
    MoraleLost, "Morale lost", 0..=100
);
bounded!(
    /// A modifier to a morale check, in percentage points.
    MoraleModifier, "The modifier", -100..=100
);

keywords! {
    Situation, "The situation" {
        Attack = "attack" "Infantry attacks infantry; cavalry attacks anything",
        AttackArtillery = "attack-artillery" "Infantry attacks artillery",
        AttackCavalry = "attack-cavalry" "Infantry attacks cavalry",
        FormSquare = "form-square" "Infantry forms square against cavalry",
        ChargeSquare = "charge-square" "Cavalry charges a square",
        CommanderKilled = "commander-killed" "The commander is killed",
        Other = "other" "Any other: heavy losses, reforming",
    }
}

impl Situation {
    /// 0 for [`Self::Other`], whose modifier the player gives.
    pub fn modifier(self) -> i32 {
        match self {
            Self::Attack | Self::Other => 0,
            Self::AttackArtillery | Self::FormSquare | Self::CommanderKilled => -10,
            Self::AttackCavalry => -20,
            Self::ChargeSquare => -35,
        }
    }

    /// Whether the player may call for this check on a federation of this arm.
    pub fn fits(self, arm: Arm) -> bool {
        match self {
            Self::Attack => arm != Arm::Artillery,
            Self::AttackArtillery | Self::AttackCavalry | Self::FormSquare => arm == Arm::Infantry,
            Self::ChargeSquare => arm == Arm::Cavalry,
            Self::CommanderKilled => false,
            Self::Other => true,
        }
    }

    pub fn on_failure(self) -> &'static str {
        match self {
            Self::Attack | Self::AttackArtillery | Self::AttackCavalry => "does not move this half-round",
            Self::FormSquare => "no square",
            Self::ChargeSquare | Self::CommanderKilled => "flees",
            Self::Other => "the player's choice",
        }
    }
}

/// A morale check's chance, with its working in percentage points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Morale {
    pub working: Sum,
    /// From 0 to 100. A roll of 00–99 passes if it is below this.
    pub chance: i32,
    /// In quarter points.
    unrounded: Option<[i32; 2]>,
}

impl Morale {
    /// For an EF with a tenth: what it gives and what morale takes, before the total is rounded.
    pub fn unrounded(&self) -> Option<[f64; 2]> {
        self.unrounded.map(|quarters| quarters.map(|it| f64::from(it.abs()) / 4.0))
    }

    pub fn of(ef: Ef, bonus: bool, lost: MoraleLost, situation: Situation, modifier: MoraleModifier) -> Self {
        let mut working = Sum::default();
        working.add(Source::Base, 50);
        // 5 × EF and 5 × M ÷ 20 are whole in quarter points. Only their sum is rounded up, and EF's term shows it.
        let quarters = [2 * ef.tenths(), -lost.get()];
        let (rounded, for_morale) = ((quarters[0] + quarters[1] + 3).div_euclid(4), -(lost.get() / 4));
        working.add(Source::Experience, rounded - for_morale);
        let extras = [
            (Source::Commander, 5 * i32::from(bonus)),
            (Source::MoraleLost, for_morale),
            (Source::Situation, situation.modifier()),
            (Source::Other, modifier.get()),
        ];
        for (source, points) in extras.into_iter().filter(|(_, points)| *points != 0) {
            working.add(source, points);
        }
        Self { chance: working.total().clamp(0, 100), working, unrounded: (!ef.is_whole()).then_some(quarters) }
    }
}
