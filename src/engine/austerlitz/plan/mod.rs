//! A postal player's plan: a row of the turn sheet for each federation, and the commander's place.

mod starts;
mod typed;

pub use starts::{Fielding, Start};
pub use typed::{PlanFault, TypedPlan};

use super::{Cell, FederationNumber, GroupNumber};
use crate::engine::{Bounded, input::bounded};
use serde::{Deserialize, Serialize};
use std::fmt;

bounded!(
    /// A number of the turn sheet, kept as typed: a round, an order, a formation or a condition.
    Code, "It", 0..=999
);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub commander: Option<FederationNumber>,
    /// By federation.
    pub rows: Vec<PlanRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlanRow {
    #[serde(rename = "federation")]
    pub federation: FederationNumber,
    #[serde(rename = "group", deserialize_with = "Option::deserialize")]
    pub group: Option<GroupNumber>,
    /// As written. The computer may put it elsewhere.
    #[serde(rename = "start", deserialize_with = "Option::deserialize")]
    pub start: Option<Cell>,
    /// Its cue is the attack time.
    #[serde(rename = "order")]
    pub order: Instruction,
    /// Its cue is the condition.
    #[serde(rename = "alternative")]
    pub alternative: Instruction,
}

impl PlanRow {
    /// Ruling: a blank group is the federation's own number.
    pub fn group(&self) -> GroupNumber {
        self.group.unwrap_or(GroupNumber::nearest(self.federation.get()))
    }
}

/// Six columns of a row: a cue, the order, the additional order, the formation and two destinations.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Instruction(pub [Option<Code>; 4], pub [Option<Cell>; 2]);

impl Instruction {
    fn in_words(&self, cue: &str) -> impl Iterator<Item = String> {
        let codes = [cue, "order", "additional order", "formation"].into_iter().zip(self.0);
        let cells = ["destination 1 at", "destination 2 at"].into_iter().zip(self.1);
        let codes = codes.filter_map(|(column, code)| Some(format!("{column} {}", code?)));
        codes.chain(cells.filter_map(|(column, cell)| Some(format!("{column} {}", cell?))))
    }
}

/// The columns that are filled in, from the start on.
impl fmt::Display for PlanRow {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let start = self.start.map_or("no start".to_owned(), |start| format!("start {start}"));
        let first: Vec<_> = [start].into_iter().chain(self.order.in_words("attack time")).collect();
        out.write_str(&first.join(", "))?;
        match self.alternative.in_words("condition").collect::<Vec<_>>().join(", ") {
            alternative if alternative.is_empty() => Ok(()),
            alternative => write!(out, "; alternative: {alternative}"),
        }
    }
}
