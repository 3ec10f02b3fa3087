//! Which of a command's orders reached it last. That decides which one stands (10.1f), whatever the
//! order in which their rolls and corrections were entered.

use super::order::Episode;
use crate::engine::cwb::{Command, CommandId, Level, Order, OrderNumber, Origin, Status, Step, Time, View};

/// When an order reached its receiver. Those of one step count in the order of their writing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Precedence {
    pub turn: Time,
    step: Step,
    number: OrderNumber,
    /// How many orders have been put straight after this one.
    behind: u32,
}

impl Precedence {
    pub fn new(turn: Time, step: Step, number: OrderNumber) -> Self {
        Self { turn, step, number, behind: 0 }
    }

    pub fn next(self) -> Self {
        Self { behind: self.behind + 1, ..self }
    }
}

/// How far an order has ever come. An order that has ended still counts for what it once was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hold {
    /// Under way, or distorted.
    None,
    Delayed,
    Accepted,
}

impl Status {
    /// `None` for one that does not tell.
    fn hold(self) -> Option<Hold> {
        Some(match self {
            Self::UnderWay | Self::Distorted => Hold::None,
            Self::Delay1 | Self::Delay2 => Hold::Delayed,
            Self::Accepted | Self::CarriedOut | Self::Replaced | Self::Stopped | Self::Rejoined => Hold::Accepted,
            Self::Cancelled => return None,
        })
    }

    /// Whether an order of this status has been accepted, be it in force or not.
    pub fn implies_acceptance(self) -> bool {
        self.hold() == Some(Hold::Accepted)
    }

    /// Delayed or accepted.
    pub(crate) fn is_held(self) -> bool {
        self.is_open() && self != Self::UnderWay
    }

    /// What becomes of an order of this status when a later one comes as far as `hold`.
    pub(crate) fn ended_by(self, hold: Hold) -> Option<Self> {
        match (self, hold) {
            (Self::Delay1 | Self::Delay2, Hold::Delayed | Hold::Accepted) => Some(Self::Cancelled),
            (Self::Accepted, Hold::Accepted) => Some(Self::Replaced),
            _ => None,
        }
    }
}

impl Order {
    pub(crate) fn hold(&self) -> Hold {
        let told = |(_, episode): &(Time, Episode)| match episode {
            Episode::Entered(status) | Episode::Rolled(.., status) | Episode::Corrected(status, _) => status.hold(),
            Episode::Ended(_) | Episode::Waived(_) => None,
        };
        self.episodes.iter().rev().find_map(told).unwrap_or(Hold::None)
    }

    /// Whether it has been accepted at any time, and so has given the goals of its clauses. A
    /// correction can take that back.
    pub fn was_ever_accepted(&self) -> bool {
        self.hold() == Hold::Accepted
    }

    pub(crate) fn precedence(&self) -> Precedence {
        let is_riding = self.status() == Status::UnderWay;
        if is_riding { Precedence::new(self.progress.due, Step::Acceptance, self.number()) } else { self.reached }
    }

    /// That of its goals, if it is accepted in `turn`.
    pub(crate) fn precedence_of_goals(&self, turn: Time) -> Precedence {
        if turn == self.reached.turn { self.reached } else { Precedence::new(turn, Step::Delay, self.number()) }
    }
}

impl<'a> View<'a> {
    /// An order from beyond a clock that has been set back is later than none.
    pub(crate) fn is_later(self, order: &Order, than: Precedence) -> bool {
        order.precedence() > than && order.precedence().turn <= self.own_turn()
    }

    /// The later order that would end `order`, were it of `status`.
    pub(crate) fn superseder(self, order: &Order, status: Status) -> Option<&'a Order> {
        // A division that has a goal takes none by a clause, and one that is withdrawn was never given.
        let is_void = |later: &Order| {
            later.dispatch.origin == Origin::Clause
                && (status == Status::Accepted || later.status() == Status::Cancelled)
        };
        self.orders().rev().find(|other| {
            other.receiver() == order.receiver()
                && other.number() != order.number()
                && self.is_later(other, order.precedence())
                && status.ended_by(other.hold()).is_some()
                && !is_void(other)
        })
    }

    /// Whether an order reaching `receiver` now is shifted one column left.
    pub fn is_busy(self, receiver: &'a Command) -> bool {
        self.followed_by(receiver).any(|id| self.accepted(id).or(self.delayed(id)).is_some())
    }

    /// As [`Self::is_busy`], in the turn in which `order` arrived. That is past after a jump of the clock.
    pub(crate) fn was_busy(self, receiver: &'a Command, order: &Order) -> bool {
        if order.progress.due >= self.own_turn() {
            return self.is_busy(receiver);
        }
        let is_later = |other: &Order| self.is_later(other, order.precedence());
        let was_held = |other: &Order| match other.superseded {
            _ if is_later(other) => false,
            // Entered late, it was ended at once by one that had come after it.
            Some((was, by)) if by == other.number() => self.superseder(other, was.status).is_some_and(is_later),
            Some((_, by)) => self.order(by).is_some_and(is_later),
            None => other.status().is_held(),
        };
        self.orders().any(|other| self.followed_by(receiver).any(|id| id == other.receiver()) && was_held(other))
    }

    fn followed_by(self, receiver: &'a Command) -> impl Iterator<Item = CommandId> {
        let above = self.superiors(receiver).take_while(|above| above.profile.level >= Level::Corps);
        std::iter::once(receiver).chain(above).map(|command| command.id)
    }
}
