//! The dice of a fight, each known by what it is thrown for.

use super::{Refusal, tables::tens_and_units};
use crate::engine::{
    BadInput, Bounded, Dice, Keyword, Roll, Rule,
    dice::{Fallen, Rolled},
    input::{bounded, digits, keywords},
};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

keywords! {
    /// What dice are thrown for.
    Cast, "The roll" {
        Fire = "roll" "Fire",
        Half = "half" "Rounding",
        Leader = "leader" "Leader loss",
        Straggle = "straggle" "Stragglers",
        Check = "check" "Morale",
        Odds = "odds" "Odds",
        Again = "again" "Second odds roll",
        GunLoss = "gun-loss" "Gun loss",
        Recovery = "recover" "Recovery",
        Rally = "rally" "Rally",
    }
}

/// How dice are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Faces {
    One,
    TwoAdded,
    TensAndUnits,
}

impl Cast {
    pub fn faces(self) -> Faces {
        match self {
            Self::Fire | Self::Leader => Faces::TwoAdded,
            Self::Check => Faces::TensAndUnits,
            _ => Faces::One,
        }
    }

    pub fn rule(self) -> Rule {
        match self {
            Self::Fire | Self::Half => Rule::FireTable,
            Self::Leader => Rule::LeaderHit,
            Self::Straggle => Rule::Stragglers,
            Self::Check => Rule::MoraleTable,
            Self::Odds | Self::Again => Rule::CloseCombat,
            Self::GunLoss => Rule::GunLoss,
            Self::Recovery => Rule::Recovery,
            Self::Rally => Rule::Rally,
        }
    }

    /// The rule that lists what modifies it.
    pub fn rule_of_modifiers(self) -> Rule {
        if self == Self::Fire { Rule::ColumnShifts } else { self.rule() }
    }

    pub(super) fn mildest(self) -> i32 {
        match self.faces() {
            Faces::One => 1,
            Faces::TwoAdded => 7,
            Faces::TensAndUnits => 11,
        }
    }

    /// All that its dice can show.
    pub fn readings(self) -> impl Iterator<Item = i32> {
        (1..=66).filter(move |value| self.can_show(*value))
    }

    fn can_show(self, value: i32) -> bool {
        match self.faces() {
            Faces::One => (1..=6).contains(&value),
            Faces::TwoAdded => (2..=12).contains(&value),
            Faces::TensAndUnits => tens_and_units().any(|reading| reading == value),
        }
    }

    pub(super) fn throw(self, dice: &mut Dice) -> Rolled {
        match self.faces() {
            Faces::One => dice.one(Roll::App),
            Faces::TwoAdded => dice.two(Roll::App),
            Faces::TensAndUnits => {
                let total = dice.one(Roll::App).get() * 10 + dice.one(Roll::App).get();
                Rolled { total: Fallen::nearest(total), by_app: true }
            }
        }
    }
}

keywords! {
    /// A step of a close combat.
    Stage, "The step" {
        DefenderFires = "defender-fire" "The defender fires",
        AttackerFires = "attacker-fire" "The attacker fires",
        AttackerChecks = "attacker" "The attacker's morale",
        DefenderChecks = "defender" "The defender's morale",
        Odds = "melee" "The odds",
        Beaten = "beaten" "The defender falls back",
    }
}

bounded!(Nth, "The leader or battery", 1..=10);

/// One roll of a fight. It reads and displays as in a link: `roll`, `leader2`, `defender-fire.half`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Throw {
    pub(super) stage: Option<Stage>,
    pub(super) cast: Cast,
    pub(super) nth: Nth,
}

impl Throw {
    pub fn stage(self) -> Option<Stage> {
        self.stage
    }

    pub fn cast(self) -> Cast {
        self.cast
    }

    /// `Morale`, or `Leader loss 2` for the second leader.
    pub fn title(self) -> String {
        if self.nth.0 == 1 { self.cast.to_string() } else { format!("{} {}", self.cast, self.nth) }
    }
}

impl From<Cast> for Throw {
    fn from(cast: Cast) -> Self {
        Self { stage: None, cast, nth: Nth(1) }
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.stage.map_or(Ok(()), |stage| write!(out, "{}.", stage.key()))?;
        out.write_str(self.cast.key())?;
        if self.nth.0 == 1 { Ok(()) } else { self.nth.fmt(out) }
    }
}

impl FromStr for Throw {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let (stage, rest) = text.split_once('.').map_or((None, text), |(stage, rest)| (Some(stage), rest));
        let cast = rest.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let nth = Nth::new(digits(&rest[cast.len()..]).unwrap_or(1))?;
        Ok(Self { stage: stage.map(str::parse).transpose()?, cast: cast.parse()?, nth })
    }
}

/// The dice that a player has thrown, in the order that he gave them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Throws(Vec<(Throw, i32)>);

impl Throws {
    /// # Errors
    /// If those dice cannot show `value`.
    pub fn with(mut self, throw: impl Into<Throw>, value: i32) -> Result<Self, Refusal> {
        let throw = throw.into();
        if !throw.cast.can_show(value) {
            return Err(Refusal::BadRoll(throw.cast));
        }
        self.0.retain(|(kept, _)| *kept != throw);
        self.0.push((throw, value));
        Ok(self)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Throw, i32)> {
        self.0.iter().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[must_use]
    pub fn without(&self, is_dropped: impl Fn(&Throw) -> bool) -> Self {
        Self(self.iter().filter(|(throw, _)| !is_dropped(throw)).collect())
    }

    pub fn value(&self, throw: Throw) -> Option<i32> {
        self.get(throw).map(Rolled::get)
    }

    pub(super) fn get(&self, throw: Throw) -> Option<Rolled> {
        let (_, value) = self.iter().find(|(kept, value)| *kept == throw && throw.cast.can_show(*value))?;
        Some(Rolled { total: Fallen::nearest(value), by_app: false })
    }
}
