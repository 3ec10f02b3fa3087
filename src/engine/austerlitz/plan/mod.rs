//! A postal player's plan: a row of the turn sheet for each federation, and the commander's place.

mod check;
pub mod codes;
mod finding;
mod ranking;
mod routes;
mod stages;
mod starts;
mod typed;

pub use finding::{Concern, Finding};
pub use ranking::Prospect;
pub use routes::{Leg, Pathfinder};
pub use stages::{March, Stage, Staging};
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
    pub fn blank(federation: FederationNumber) -> Self {
        Self {
            federation,
            group: None,
            start: None,
            order: Instruction::default(),
            alternative: Instruction::default(),
        }
    }

    /// Writes its cell for a stage. A destination that is its own start means that it stands, and so goes with the start.
    pub fn send(&mut self, stage: Stage, cell: Cell) {
        match stage {
            Stage::Start => {
                let left = self.start.replace(cell);
                let standing = self.order.1.iter_mut().take_while(|to| to.is_some() && **to == left);
                standing.for_each(|to| *to = Some(cell));
            }
            Stage::First => self.order.1[0] = Some(cell),
            Stage::Second => self.order.1[1] = Some(cell),
        }
    }

    /// Puts each of `rows` into `plan`, in place of any for its federation.
    pub(super) fn put_all(rows: &[Self], plan: &mut Vec<Self>) {
        for row in rows {
            match plan.binary_search_by_key(&row.federation, |known| known.federation) {
                Ok(place) => plan[place] = row.clone(),
                Err(place) => plan.insert(place, row.clone()),
            }
        }
    }

    fn says_the_same(&self, other: &Self) -> bool {
        (self.federation, self.group(), self.start, &self.order, &self.alternative)
            == (other.federation, other.group(), other.start, &other.order, &other.alternative)
    }

    /// Ruling: a blank group is the federation's own number.
    pub fn group(&self) -> GroupNumber {
        self.group.unwrap_or(GroupNumber::nearest(self.federation.get()))
    }
}

/// Six columns of a row: a cue, the order, the additional order, the formation and two destinations.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Instruction(pub [Option<Code>; 4], pub [Option<Cell>; 2]);

impl Instruction {
    /// Order 0 is none.
    pub fn order(&self) -> Option<Code> {
        self.0[1].filter(|code| code.get() != 0)
    }

    pub fn cue(&self) -> Option<Code> {
        self.0[0]
    }

    pub fn additional(&self) -> Option<Code> {
        self.0[2]
    }

    pub fn formation(&self) -> Option<Code> {
        self.0[3]
    }

    /// The destinations that it marches to. Under order 32 the last is a target, and with no order it stands idle.
    pub fn waypoints(&self) -> [Option<Cell>; 2] {
        match (self.order().map(codes::Order::of), self.1) {
            (None | Some(Some(codes::Order { additional: codes::Additional::Leader(_), .. })), _) => [None; 2],
            (Some(Some(order)), [first, second]) if order.code == codes::BOMBARD => [second.and(first), None],
            (_, destinations) => destinations,
        }
    }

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
