//! Which version of the save format a game needs. A game keeps its version until it first holds
//! something newer, so that an older release goes on opening all that it can read.

use super::entry::{Entry, Event};
use crate::engine::cwb::{self, Modifier, Origin, RosterChange, StaffEvent, TableEvent, Target};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Format(pub u32);

impl Format {
    pub const FIRST: Self = Self(1);
    /// The latest that this release reads and writes.
    pub const NEWEST: Self = Self(2);
}

impl Entry {
    /// The oldest format that can hold it.
    pub fn format(&self) -> Format {
        let Self::Tap(tap) = self else { return Format::FIRST };
        tap.events.iter().map(Event::format).max().unwrap_or(Format::FIRST)
    }
}

impl Event {
    /// A test fails for any stored name that the first format lacks and that is not listed here.
    fn format(&self) -> Format {
        use TableEvent::*;
        match self {
            Self::Cwb(cwb::Event::Staff(_, event)) if needs_the_second(event) => Format(2),
            Self::Cwb(cwb::Event::Table(SheetsOpened(_) | Briefed(_) | GroundHeld(..) | GameEnded)) => Format(2),
            _ => Format::FIRST,
        }
    }
}

fn needs_the_second(event: &StaffEvent) -> bool {
    use StaffEvent::*;
    let shifts = |modifier: &Modifier| modifier.target == Target::Column;
    match event {
        RollsWaived(_) | FireReported(..) | VanguardStopped(..) | TryKept(_) | TryDropped(_) | UnitUnderDivision
        | ActingSet(..) | ArrivalRolled(..) | ArrivalPutOff(_) | ReminderAdded(_) | ReminderEnded(..) | Sheet(_)
        | FigureSet(..) => true,
        OrderEntered(dispatch, _) | OrderCorrected(dispatch, _) => {
            dispatch.origin == Origin::Arrival || dispatch.draft.modifiers.iter().any(shifts)
        }
        OrderRolled(_, _, reading, _) => reading.as_ref().is_some_and(|reading| !reading.columns.is_empty()),
        StoppageFactsSet(_, facts) => facts.senior.is_some(),
        CommandSet(_, change, profile) => {
            *change == RosterChange::Expected || profile.arrival.is_some() || profile.unit_may_try || profile.unrated
        }
        StandingAdded(standing) => shifts(&standing.modifier),
        _ => false,
    }
}
