//! What happened, dice and outcome included. The stored names are part of the save format.

use super::{
    Charts, CommandId, Daylight, Dispatch, Draft, FireTaken, Hex, HqState, InitiativeResult, Level, OrderNumber,
    Origin, Profile, Progress, Reminder, ReminderId, Standing, Status, Step, StoppageFacts, Time, Venture,
    combat::Report,
    hq::HqChange,
    order::Reading,
    sheets::{Count, Engagement, Fight, SheetEvent},
    victory::{Briefing, StakeId},
};
use crate::engine::{Name, OrderText, Side, Sum, TwoDice, dice::Rolled, input::keywords};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// Its shape gives its audience: a staff event can touch only its own side's secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Event {
    #[serde(rename = "table")]
    Table(TableEvent),
    #[serde(rename = "staff")]
    Staff(Side, StaffEvent),
    /// Read it only [as a side is told it](Self::as_told_to).
    #[serde(rename = "fight")]
    Fight(Box<Fight>),
}

/// Known to both players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TableEvent {
    #[serde(rename = "turn_began")]
    TurnBegan(Time, Side),
    #[serde(rename = "clock_set")]
    ClockSet(Time, Side),
    #[serde(rename = "schedule_set")]
    ScheduleSet(Side, Daylight),
    #[serde(rename = "charts_set")]
    ChartsSet(Charts),
    #[serde(rename = "loose_cannon")]
    LooseCannon(LooseCannon),
    #[serde(rename = "sheets_opened")]
    SheetsOpened(bool),
    #[serde(rename = "briefed")]
    Briefed(Box<Briefing>),
    #[serde(rename = "ground_held")]
    GroundHeld(StakeId, Count),
    #[serde(rename = "game_ended")]
    GameEnded,
    /// A backup of both sides has left the phone.
    #[serde(rename = "backed_up")]
    BackedUp,
}

/// What the opponent is told of a loose cannon (10.2).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LooseCannon {
    #[serde(rename = "side")]
    pub side: Side,
    #[serde(rename = "leader")]
    pub leader: Name,
    #[serde(rename = "held_order")]
    pub held_order: bool,
}

keywords! {
    /// Why a command's line of the roster changed.
    RosterChange, "The change" {
        Added = "added" "Added",
        Corrected = "corrected" "Corrected",
        Entered = "entered" "Entered the map",
        Detached = "detached" "Detached",
        NewLeader = "new-leader" "New leader",
        Expected = "expected" "Arrival set",
    }
}

/// A roll of two dice against a target, with the working of that target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TargetRoll {
    #[serde(rename = "command")]
    pub command: CommandId,
    #[serde(rename = "roll")]
    pub roll: Rolled,
    #[serde(rename = "needed")]
    pub needed: i32,
    /// Initiative points, or the stoppage count.
    #[serde(rename = "basis")]
    pub basis: Sum,
    #[serde(rename = "dice")]
    pub dice: Sum,
}

/// Known to one side alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum StaffEvent {
    #[serde(rename = "step_opened")]
    StepOpened(Step),

    #[serde(rename = "hq_set")]
    HqSet(CommandId, HqChange, HqState, Option<Hex>),
    #[serde(rename = "settle_rolled")]
    SettleRolled(CommandId, Rolled, HqState),

    #[serde(rename = "order_entered")]
    OrderEntered(Box<Dispatch>, Progress),
    #[serde(rename = "order_corrected")]
    OrderCorrected(Box<Dispatch>, Progress),
    /// An acceptance roll has a reading; a delay roll has none.
    #[serde(rename = "order_rolled")]
    OrderRolled(OrderNumber, Rolled, Option<Reading>, Progress),
    /// The player says that it reached its receiver after all his others.
    #[serde(rename = "order_put_last")]
    OrderPutLast(OrderNumber),
    #[serde(rename = "order_ended")]
    OrderEnded(OrderNumber, Status),
    /// The rolls of the turns that the clock jumped over, at most this many, are not made.
    #[serde(rename = "rolls_waived")]
    RollsWaived(usize),

    #[serde(rename = "initiative_rolled")]
    InitiativeRolled(TargetRoll, InitiativeResult),
    /// With whether the attack goes on.
    #[serde(rename = "stoppage_rolled")]
    StoppageRolled(TargetRoll, bool),
    #[serde(rename = "combat_reported")]
    StoppageFactsSet(CommandId, StoppageFacts),
    #[serde(rename = "fire_reported")]
    FireReported(CommandId, FireTaken),
    /// These divisions have failed their check ahead of the corps that holds this order (10.3d).
    #[serde(rename = "vanguard_stopped")]
    VanguardStopped(OrderNumber, Vec<CommandId>),
    #[serde(rename = "try_kept")]
    TryKept(Venture),
    #[serde(rename = "try_dropped")]
    TryDropped(CommandId),
    #[serde(rename = "retreated")]
    Retreated(CommandId),

    #[serde(rename = "command_set")]
    CommandSet(CommandId, RosterChange, Profile),
    #[serde(rename = "command_removed")]
    CommandRemoved(CommandId),
    /// Changes nothing. A unit stands under a division, which only a newer format allows.
    #[serde(rename = "unit_under_division")]
    UnitUnderDivision,
    /// The army, and the command whose leader acts for it.
    #[serde(rename = "acting_set")]
    ActingSet(CommandId, Option<CommandId>),
    /// With the total needed, and whether it may enter.
    #[serde(rename = "arrival_rolled")]
    ArrivalRolled(CommandId, Rolled, TwoDice, bool),
    #[serde(rename = "arrival_put_off")]
    ArrivalPutOff(CommandId),

    #[serde(rename = "reminder_added")]
    ReminderAdded(Reminder),
    #[serde(rename = "reminder_ended")]
    ReminderEnded(ReminderId, OrderText),

    #[serde(rename = "standing_added")]
    StandingAdded(Standing),
    #[serde(rename = "standing_removed")]
    StandingRemoved(usize),
    #[serde(rename = "sheet")]
    Sheet(SheetEvent),
    /// A tally of this side, or what its player has been told of the other's losses.
    #[serde(rename = "figure_set")]
    FigureSet(StakeId, Count),
    /// A leader who fell before the game began, and the level of his post.
    #[serde(rename = "fallen_recorded")]
    FallenRecorded(Name, Level),
}

impl Event {
    pub fn fought(side: Side, engagement: Engagement) -> Self {
        Self::Staff(side, StaffEvent::Sheet(SheetEvent::Fought(Box::new(engagement))))
    }

    /// Of a fight, only `side`'s own part.
    pub fn as_told_to(&self, side: Side) -> Cow<'_, Self> {
        if let Self::Fight(fight) = self {
            Cow::Owned(Self::fought(side, fight.part_of(side)))
        } else {
            Cow::Borrowed(self)
        }
    }

    /// Whether it is one of those that bring a game to its verdict, for which a full game keeps room.
    pub fn is_closing(&self) -> bool {
        use {
            StaffEvent::{FigureSet, Sheet},
            TableEvent::{BackedUp, GameEnded, GroundHeld},
        };
        matches!(
            self,
            Self::Table(GameEnded | GroundHeld(..) | BackedUp)
                | Self::Staff(_, FigureSet(..) | Sheet(SheetEvent::HitDismissed))
        )
    }

    /// The only side that may see it, or `None` if both may.
    pub fn audience(&self) -> Option<Side> {
        match self {
            Self::Table(_) | Self::Fight(_) => None,
            Self::Staff(side, _) => Some(*side),
        }
    }

    /// The turn that it begins, if any.
    pub fn turn_begun(&self) -> Option<Time> {
        if let Self::Table(TableEvent::TurnBegan(time, _) | TableEvent::ClockSet(time, _)) = self {
            Some(*time)
        } else {
            None
        }
    }

    /// The report of the fire or check that it records, as `side` is told it.
    pub fn report(&self, side: Side) -> Option<Cow<'_, Report>> {
        match self {
            Self::Staff(_, StaffEvent::Sheet(SheetEvent::Fought(fought))) => Some(Cow::Borrowed(&fought.report)),
            Self::Fight(fight) => Some(fight.report_for(side)),
            _ => None,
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

    /// Takes out what open loss sheets let it tell of the other side.
    pub fn keep_secrets(&mut self) {
        if let Self::Staff(side, StaffEvent::Sheet(SheetEvent::Fought(fought))) = self {
            fought.report = fought.report.clone().hiding(side.other());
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
                            | StaffEvent::HqSet(_, HqChange::Corrected, ..)
                            | StaffEvent::CommandSet(_, RosterChange::Corrected, _)
                    )
            )
    }

    pub fn concerns_hq(&self) -> bool {
        matches!(self, Self::Staff(_, StaffEvent::HqSet(..) | StaffEvent::SettleRolled(..)))
    }

    pub fn moves_an_order(&self) -> bool {
        use StaffEvent::{OrderCorrected, OrderEnded, OrderEntered, OrderRolled};
        matches!(self, Self::Staff(_, OrderEntered(..) | OrderCorrected(..) | OrderRolled(..) | OrderEnded(..)))
    }

    pub fn is_roll(&self) -> bool {
        use StaffEvent::{ArrivalRolled, InitiativeRolled, OrderRolled, SettleRolled, StoppageRolled};
        matches!(self, Self::Fight(_))
            || matches!(self, Self::Staff(_, StaffEvent::Sheet(SheetEvent::Fought(fought))) if !fought.report.lines.is_empty())
            || matches!(
                self,
                Self::Staff(
                    _,
                    SettleRolled(..) | OrderRolled(..) | InitiativeRolled(..) | StoppageRolled(..) | ArrivalRolled(..)
                )
            )
    }

    /// Whether, made in the turn `now`, it is past the setting up of `side`.
    pub fn is_play_of(&self, side: Side, now: Option<Time>) -> bool {
        match self {
            Self::Table(TableEvent::TurnBegan(time, _)) => Some(*time) != now,
            Self::Staff(own, StaffEvent::OrderEntered(dispatch, _)) => *own == side && dispatch.origin == Origin::Sent,
            Self::Staff(own, event) => *own == side && (self.is_roll() || matches!(event, StaffEvent::StepOpened(_))),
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
        use StaffEvent::{StepOpened, TryDropped, TryKept, UnitUnderDivision};
        matches!(self, Self::Staff(_, StepOpened(_) | TryKept(_) | TryDropped(_) | UnitUnderDivision))
    }
}
