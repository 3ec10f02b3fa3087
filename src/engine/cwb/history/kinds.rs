//! What kind of thing an event is, for the history, the chronicle and the limits.

use crate::engine::{
    Side,
    cwb::{
        Draft, Event, Origin, Step, Time,
        commands::RosterChange,
        event::{StaffEvent, TableEvent},
        hq::{HqChange, SeatChange},
        sheets::SheetEvent,
    },
};

impl Event {
    /// Whether it is one of those that bring a game to its verdict, for which a full game keeps room.
    pub fn is_closing(&self) -> bool {
        use StaffEvent::{FigureSet, Sheet};
        use TableEvent::{BackedUp, GameEnded, GroundHeld};
        matches!(
            self,
            Self::Table(GameEnded | GroundHeld(..) | BackedUp)
                | Self::Staff(_, FigureSet(..) | Sheet(SheetEvent::HitDismissed))
        )
    }

    /// The turn that it begins, if any.
    pub fn turn_begun(&self) -> Option<Time> {
        if let Self::Table(TableEvent::TurnBegan(time, _) | TableEvent::ClockSet(time, _)) = self {
            Some(*time)
        } else {
            None
        }
    }

    pub fn order_sent(&self) -> Option<(Side, &Draft)> {
        match self {
            Self::Staff(side, StaffEvent::OrderEntered(dispatch, _)) if dispatch.origin == Origin::Sent => {
                Some((*side, &dispatch.draft))
            }
            _ => None,
        }
    }

    pub fn is_correction(&self) -> bool {
        matches!(self, Self::Staff(_, StaffEvent::Sheet(event)) if event.is_correction())
            || matches!(
                self,
                Self::Table(TableEvent::ClockSet(..))
                    | Self::Staff(
                        _,
                        StaffEvent::OrderCorrected(..)
                            | StaffEvent::RollsWaived(_)
                            | StaffEvent::SeatSet(_, SeatChange::Corrected, _)
                            | StaffEvent::HqSet(_, HqChange::Corrected, ..)
                            | StaffEvent::CommandSet(_, RosterChange::Corrected, _)
                    )
            )
    }

    pub fn ends_their_turn(&self) -> bool {
        matches!(self, Self::Staff(_, StaffEvent::StepOpened(Step::Orders)))
    }

    pub fn concerns_hq(&self) -> bool {
        matches!(self, Self::Staff(_, StaffEvent::HqSet(..) | StaffEvent::SettleRolled(..) | StaffEvent::SeatSet(..)))
    }

    pub fn moves_an_order(&self) -> bool {
        use StaffEvent::{OrderCorrected, OrderEnded, OrderEntered, OrderRolled};
        matches!(self, Self::Staff(_, OrderEntered(..) | OrderCorrected(..) | OrderRolled(..) | OrderEnded(..)))
    }

    pub fn is_roll(&self) -> bool {
        use StaffEvent::{
            ArrivalRolled, DefenceRolled, InitiativeRolled, LockRolled, OrderRolled, RatingRolled, SettleRolled,
            StoppageRolled,
        };
        matches!(self, Self::Fight(_))
            || matches!(self, Self::Staff(_, StaffEvent::Sheet(SheetEvent::Fought(fought))) if !fought.report.lines.is_empty())
            || matches!(
                self,
                Self::Staff(
                    _,
                    SettleRolled(..)
                        | OrderRolled(..)
                        | InitiativeRolled(..)
                        | StoppageRolled(..)
                        | DefenceRolled(..)
                        | LockRolled(..)
                        | RatingRolled(..)
                        | ArrivalRolled(..)
                )
            )
    }

    /// Whether, made in the turn `now`, it is past the setting up of `side`.
    pub fn is_play_of(&self, side: Side, now: Option<Time>) -> bool {
        match self {
            Self::Table(TableEvent::TurnBegan(time, _)) => Some(*time) != now,
            Self::Staff(own, StaffEvent::OrderEntered(dispatch, _)) => *own == side && dispatch.origin == Origin::Sent,
            Self::Staff(own, event) => {
                *own == side
                    && (self.is_roll() || matches!(event, StaffEvent::StepOpened(_) | StaffEvent::FireCalled(..)))
            }
            Self::Fight(_) => true,
            Self::Table(_) => false,
        }
    }

    /// Whether it is a loss or a gain of `side`'s that its player enters by hand. That may be part of setting up.
    pub fn is_toll_of(&self, side: Side) -> bool {
        use StaffEvent::{CommandSet, FigureSet, FireReported, Retreated, Sheet};
        match self {
            Self::Staff(own, _) if *own != side => false,
            Self::Staff(_, Sheet(SheetEvent::Marked(_)) | FireReported(..) | Retreated(_) | FigureSet(..)) => true,
            Self::Staff(_, CommandSet(_, RosterChange::NewLeader, _)) | Self::Table(TableEvent::GroundHeld(..)) => true,
            Self::Staff(_, Sheet(SheetEvent::TotalsSet(was, is))) => {
                was.ammunition > is.ammunition || was.guns_lost < is.guns_lost
            }
            _ => false,
        }
    }

    pub fn adds_brigade_of(&self, side: Side) -> bool {
        matches!(self, Self::Staff(own, StaffEvent::Sheet(SheetEvent::BrigadeAdded(..))) if *own == side)
    }

    /// What happens on the way to something else is not worth a line of history.
    pub fn is_incidental(&self) -> bool {
        use StaffEvent::{ContactReported, StatesKept, StepOpened, TryDropped, TryKept, UnitUnderDivision};
        matches!(
            self,
            Self::Staff(
                _,
                ContactReported(..) | StatesKept(_) | StepOpened(_) | TryKept(_) | TryDropped(_) | UnitUnderDivision
            )
        )
    }
}
