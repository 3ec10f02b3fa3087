//! An order, from its draft to its end.

use super::{Precedence, table::DELAY_ACCEPTS};
use crate::engine::{
    Name, OrderText, Sum,
    changes::Changes,
    cwb::{Column, CommandId, Distance, Hex, HqState, Modifier, Outcome, Rating, Time, commands::Incumbent},
    dice::Rolled,
    input::{Keyword, Vocabulary, Word, bounded, keywords},
};
use serde::{Deserialize, Serialize};

bounded!(
    /// An order's number in its side's log, from 1.
    OrderNumber, "The order's number", 1..=999_999
);

keywords! {
    Method, "The method" {
        Written = "written" "Written",
        Oral = "oral" "Oral",
        InPerson = "in-person" "In person",
    }
}

keywords! {
    /// An order's type. An attack is a complex order that the player has marked as one. He marks a defensive order
    /// likewise, which counts only with that option.
    Kind, "The type" {
        Simple = "simple" "Simple",
        Complex = "complex" "Complex",
        Attack = "attack" "Attack",
        Defend = "defend" "Defend",
        ComplexDefence = "complex-defence" "Complex defence",
    }
}

impl Kind {
    /// All that acceptance tells apart, and all that a move order can be.
    pub const SIMPLE_OR_COMPLEX: &Vocabulary =
        &Vocabulary { words: &[Self::Simple.word(), Self::Complex.word()], ..*Self::VOCABULARY };
    pub const WITHOUT_DEFENCE: &Vocabulary =
        &Vocabulary { words: &[Self::Simple.word(), Self::Complex.word(), Self::Attack.word()], ..*Self::VOCABULARY };

    const fn word(self) -> Word {
        Self::VOCABULARY.words[self as usize]
    }

    pub fn is_complex(self) -> bool {
        !matches!(self, Self::Simple | Self::Defend)
    }

    pub fn is_defensive(self) -> bool {
        matches!(self, Self::Defend | Self::ComplexDefence)
    }
}

keywords! {
    /// How an order came to be.
    Origin, "The origin" {
        Sent = "sent" "Sent",
        Initiative = "initiative" "Initiative",
        Clause = "clause" "Clause",
        Recorded = "recorded" "Recorded",
        Arrival = "arrival" "On arrival",
    }
}

keywords! {
    Status, "The status" {
        UnderWay = "under-way" "Under way",
        Delay1 = "d1" "D1",
        Delay2 = "d2" "D2",
        Accepted = "accepted" "Accepted",
        Distorted = "distorted" "Distorted",
        CarriedOut = "carried-out" "Carried out",
        Replaced = "replaced" "Replaced",
        Cancelled = "cancelled" "Cancelled",
        Stopped = "stopped" "Stopped",
        Rejoined = "rejoined" "Rejoined",
    }
}

impl Status {
    /// Under way, delayed or accepted.
    pub fn is_open(self) -> bool {
        self <= Self::Accepted
    }

    pub fn is_delayed(self) -> bool {
        self.accepted_up_to().is_some()
    }

    /// Under way or delayed.
    pub fn awaits_roll(self) -> bool {
        self < Self::Accepted
    }

    /// For a delay, the highest face of one die that accepts the order.
    pub fn accepted_up_to(self) -> Option<i32> {
        match self {
            Self::Delay1 => Some(DELAY_ACCEPTS[0]),
            Self::Delay2 => Some(DELAY_ACCEPTS[1]),
            _ => None,
        }
    }
}

impl From<Outcome> for Status {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Accepted => Self::Accepted,
            Outcome::Delay1 => Self::Delay1,
            Outcome::Delay2 => Self::Delay2,
            Outcome::Distorted => Self::Distorted,
        }
    }
}

/// A divisional goal written into a corps order (10.5b).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clause {
    #[serde(rename = "division")]
    pub division: CommandId,
    #[serde(rename = "type")]
    pub kind: Kind,
    #[serde(rename = "text")]
    pub text: OrderText,
}

/// What the player writes on an order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    #[serde(rename = "to")]
    pub receiver: CommandId,
    #[serde(rename = "method")]
    pub method: Method,
    #[serde(rename = "type")]
    pub kind: Kind,
    /// Of no account in person.
    #[serde(rename = "mp")]
    pub distance: Distance,
    #[serde(rename = "text")]
    pub text: OrderText,
    #[serde(rename = "modifiers")]
    pub modifiers: Vec<Modifier>,
    #[serde(rename = "clauses")]
    pub clauses: Vec<Clause>,
    /// The HQ's state at writing (V5). The engine fills it in; the player's word is taken only for
    /// an order that is recorded, corrected or written out of sequence.
    #[serde(rename = "hq", deserialize_with = "Option::deserialize")]
    pub hq: Option<HqState>,
    /// For a move order to the army's HQ (10.6a), its hex.
    #[serde(rename = "hq_to", default, skip_serializing_if = "Option::is_none")]
    pub hq_to: Option<Hex>,
}

impl Draft {
    /// An order with no text, modifier or clause.
    pub fn new(receiver: CommandId, method: Method, kind: Kind, distance: Distance) -> Self {
        let (text, modifiers, clauses) = Default::default();
        Self { receiver, method, kind, distance, text, modifiers, clauses, hq: None, hq_to: None }
    }
}

/// Where an order stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    #[serde(rename = "status")]
    pub status: Status,
    /// The turn of its next roll, while its status awaits one.
    #[serde(rename = "due")]
    pub due: Time,
}

/// The facts of an order that are fixed when it is written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dispatch {
    #[serde(rename = "number")]
    pub number: OrderNumber,
    #[serde(rename = "origin")]
    pub origin: Origin,
    #[serde(rename = "draft")]
    pub draft: Draft,
    #[serde(rename = "sender")]
    pub sender: Name,
    #[serde(rename = "sender_rating")]
    pub sender_rating: Rating,
    #[serde(rename = "receiver")]
    pub receiver: Name,
    #[serde(rename = "sent")]
    pub sent: Time,
    #[serde(rename = "arrives")]
    pub arrives: Time,
    #[serde(rename = "cost")]
    pub cost: Sum,
}

/// How an acceptance roll was read from the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reading {
    #[serde(rename = "value")]
    pub value: Sum,
    #[serde(rename = "shifted")]
    pub shifted: bool,
    #[serde(rename = "column")]
    pub column: Column,
    #[serde(rename = "house")]
    pub house_cell: bool,
    /// Other modifiers to the column.
    #[serde(rename = "columns", default, skip_serializing_if = "Sum::is_empty")]
    pub columns: Sum,
}

/// One thing that happened to an order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Episode {
    Entered(Status),
    Rolled(Rolled, Option<Reading>, Status),
    Ended(Status),
    Corrected(Status, Changes),
    /// The rolls owed since that turn were not made.
    Waived(Time),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub dispatch: Dispatch,
    pub progress: Progress,
    pub(crate) episodes: Vec<(Time, Episode)>,
    /// The commander of its receiver's army when it was written.
    pub(crate) author: Incumbent,
    /// For each clause.
    pub(crate) goal_takers: Vec<Name>,
    /// Of no account while it is under way.
    pub(crate) reached: Precedence,
    /// How it stood until that order's coming ended it. A correction may bring it back.
    pub(crate) superseded: Option<(Progress, OrderNumber)>,
    /// The goals of its clauses.
    pub(crate) gave: Vec<OrderNumber>,
}

impl Order {
    pub fn number(&self) -> OrderNumber {
        self.dispatch.number
    }

    pub fn receiver(&self) -> CommandId {
        self.dispatch.draft.receiver
    }

    pub fn status(&self) -> Status {
        self.progress.status
    }

    /// The turn that its latest roll was made for.
    pub(crate) fn last_roll(&self) -> Option<Time> {
        self.episodes.iter().rfind(|(_, episode)| matches!(episode, Episode::Rolled(..))).map(|(turn, _)| *turn)
    }

    pub(crate) fn reading(&self) -> Option<&Reading> {
        self.episodes
            .iter()
            .rev()
            .find_map(|(_, episode)| if let Episode::Rolled(_, reading, _) = episode { reading.as_ref() } else { None })
    }

    pub(crate) fn is_accepted_attack(&self) -> bool {
        self.status() == Status::Accepted && self.dispatch.draft.kind == Kind::Attack
    }
}
