//! The special rules of each boxed game, as modifiers that the player enters.

use crate::engine::{
    Bounded, Figure, Note, Sum,
    input::{bounded, keywords},
};
use serde::{Deserialize, Serialize};
use std::fmt;

bounded!(
    /// The size of a modifier.
    Amount, "A modifier", -9..=9
);

keywords! {
    /// What a modifier acts on. Nothing modifies the acceptance dice.
    Target, "What it acts on" {
        Value = "value" "Acceptance value",
        Delivery = "delivery" "Delivery turns",
        InitiativePoints = "initiative-points" "Initiative points",
        InitiativeDice = "initiative-dice" "Initiative dice",
        StoppageDice = "stoppage-dice" "Stoppage dice",
        /// To the right, or with a minus to the left.
        Column = "column" "Acceptance column",
    }
}

/// An "other modifier" on one order or roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Modifier {
    #[serde(rename = "target")]
    pub target: Target,
    #[serde(rename = "amount")]
    pub amount: Amount,
    #[serde(rename = "note")]
    pub note: Note,
}

impl fmt::Display for Modifier {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.target, Figure::from(self.amount.get()).signed())?;
        if self.note.is_empty() { Ok(()) } else { write!(out, " ({})", self.note) }
    }
}

/// Adds to `sum` those of `modifiers` that act on `target`.
pub(crate) fn add_modifiers(sum: &mut Sum, modifiers: &[Modifier], target: Target) {
    for modifier in modifiers.iter().filter(|modifier| modifier.target == target) {
        sum.add_noted(modifier.amount.get(), &modifier.note);
    }
}
