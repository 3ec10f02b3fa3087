//! The working behind a number: named terms, each with its rule.

use super::{Bounds, Note, Rule, input::keywords};
use serde::{Deserialize, Deserializer, Serialize, de};
use std::fmt;

keywords! {
    /// What a term of a sum stands for.
    Source, "The term" {
        Sender = "sender" "sender",
        Receiver = "receiver" "receiver",
        Written = "written" "written",
        Oral = "oral" "oral",
        InPerson = "in-person" "in person",
        Simple = "simple" "simple",
        Complex = "complex" "complex",
        MovingHq = "hq" "HQ moving",
        Idle = "idle" "no order, out of combat",
        Defence = "defence" "defensive order",
        MethodCost = "method-cost" "method",
        TypeCost = "type-cost" "type",
        Ride = "ride" "aide's ride",
        Rating = "rating" "rating",
        AntiInitiative = "anti" "anti-initiative",
        Wrecked = "wrecked" "wrecked",
        LeaderLost = "leader-lost" "leader lost",
        Night = "night" "night",
        Other = "other" "other",
        Base = "base" "base",
        Experience = "ef" "EF",
        Commander = "commander" "commander",
        MoraleLost = "morale-lost" "morale lost",
        Situation = "situation" "situation",
        Slope = "slope" "up a slope",
        Trench = "trench" "trench",
        LowAmmo = "low-ammo" "low ammo",
        InColumn = "column" "in column",
        Limbered = "limbered" "limbered",
        Flanked = "flanked" "flanked",
        Mounted = "mounted" "mounted",
        Outflanked = "outflanked" "attacked in flank",
        Shaken = "shaken" "shaken",
        Disorganized = "disorganized" "disorganized",
        Routed = "routed" "routed",
        WithGuns = "with-guns" "with guns",
        Leader = "leader" "leader",
        FireResult = "fire-result" "fire result",
        WreckedDivision = "wrecked-division" "wrecked division",
        WreckedAttacker = "wrecked-attacker" "attacker wrecked",
        Attacking = "attacking" "attacking",
        Defending = "defending" "defending",
    }
}

impl Source {
    pub fn rule(self) -> Rule {
        match self {
            Self::Sender | Self::Receiver => Rule::Acceptance,
            Self::Written | Self::Oral | Self::InPerson | Self::Simple | Self::Complex => Rule::Cost,
            Self::MethodCost | Self::TypeCost => Rule::Cost,
            Self::MovingHq => Rule::MovingPenalty,
            Self::Idle | Self::Defence => Rule::Defensive,
            Self::Ride => Rule::Delivery,
            Self::Rating => Rule::Initiative,
            Self::AntiInitiative => Rule::AntiInitiative,
            Self::Wrecked | Self::LeaderLost | Self::Night => Rule::Stoppage,
            Self::Other => Rule::Modifiers,
            Self::Base | Self::Experience | Self::MoraleLost => Rule::Morale,
            Self::Commander => Rule::Bonus,
            Self::Situation => Rule::Situations,
            Self::Slope | Self::Trench | Self::LowAmmo | Self::Mounted | Self::Outflanked => Rule::ColumnShifts,
            Self::InColumn | Self::Limbered | Self::Flanked => Rule::ColumnShifts,
            Self::Shaken | Self::Disorganized | Self::Routed | Self::WithGuns | Self::Leader => Rule::MoraleTable,
            Self::FireResult | Self::WreckedDivision => Rule::MoraleTable,
            Self::WreckedAttacker | Self::Attacking | Self::Defending => Rule::CloseCombat,
        }
    }
}

/// A number from the charts, and whether this game has changed it. A changed one displays with `*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub value: i32,
    pub house: bool,
}

impl Figure {
    /// The figure as a modifier: `+2`, `−2`, `−3*`.
    pub fn signed(self) -> String {
        format!("{}{self}", if self.value < 0 { "" } else { "+" })
    }
}

impl From<i32> for Figure {
    fn from(value: i32) -> Self {
        Self { value, house: false }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.value < 0 { "−" } else { "" };
        write!(out, "{sign}{}{}", self.value.unsigned_abs(), if self.house { "*" } else { "" })
    }
}

/// One term of a [`Sum`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term(Source, #[serde(deserialize_with = "term_value")] i32, bool, Note);

/// No term of the rules comes near this bound.
fn term_value<'de, D: Deserializer<'de>>(stored: D) -> Result<i32, D::Error> {
    Bounds { what: "A term", min: -9999, max: 9999 }.check(i32::deserialize(stored)?).map_err(de::Error::custom)
}

impl Term {
    pub fn source(&self) -> Source {
        self.0
    }

    pub fn figure(&self) -> Figure {
        Figure { value: self.1, house: self.2 }
    }

    /// The player's note, or else the name of the source.
    pub fn label(&self) -> &str {
        if self.3.is_empty() { super::Keyword::label(self.0) } else { &self.3 }
    }
}

/// A number with its working.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum(Vec<Term>);

impl Sum {
    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn total(&self) -> i32 {
        self.0.iter().fold(0, |total, term| total.saturating_add(term.1))
    }

    /// The total, marked as a house figure if any of its terms is.
    pub fn figure(&self) -> Figure {
        Figure { value: self.total(), house: self.0.iter().any(|term| term.2) }
    }

    pub(crate) fn add(&mut self, source: Source, value: i32) {
        self.add_figure(source, value.into());
    }

    pub(crate) fn add_figure(&mut self, source: Source, figure: Figure) {
        self.0.push(Term(source, figure.value, figure.house, Note::default()));
    }

    pub(crate) fn add_noted(&mut self, value: i32, note: &Note) {
        self.0.push(Term(Source::Other, value, false, note.clone()));
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for term in &self.0 {
            write!(out, "{} {} ", term.figure().signed(), term.label())?;
        }
        write!(out, "= {}", self.figure())
    }
}
