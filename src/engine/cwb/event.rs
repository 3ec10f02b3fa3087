//! What happened, dice and outcome included. The stored names are part of the save format.

use super::{
    Charts, CommandId, Daylight, Dispatch, FireTaken, Hex, HqState, InitiativeResult, Level, LooseCannon, OrderNumber,
    Profile, Progress, Rating, Reminder, ReminderId, Standing, Status, Step, StoppageFacts, Time, Venture,
    combat::{Call, Kept, Report},
    commands::RosterChange,
    hq::HqChange,
    orders::Reading,
    sheets::{BrigadeId, Count, FightPart, SharedFight, SheetEvent},
    victory::{Briefing, StakeId},
};
use super::{ContactMade, Lock, Seat, hq::SeatChange};
use crate::engine::{Name, OrderText, Side, Sum, TwoDice, dice::Rolled};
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
    Fight(Box<SharedFight>),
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

    #[serde(rename = "seat_set")]
    SeatSet(CommandId, SeatChange, Seat),
    /// By that distorted order, until a die of that turn or a later one. `None` lifts it.
    #[serde(rename = "lock_set")]
    LockSet(CommandId, Option<Lock>),
    /// With the lock as it then stands.
    #[serde(rename = "lock_rolled")]
    LockRolled(CommandId, Rolled, Option<Lock>),
    /// With whether the defence holds.
    #[serde(rename = "defence_rolled")]
    DefenceRolled(TargetRoll, bool),
    #[serde(rename = "contact_reported")]
    ContactReported(CommandId, ContactMade),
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
    /// With the rating that he takes, if the roll gives one.
    #[serde(rename = "rating_rolled")]
    RatingRolled(CommandId, Rolled, Option<Rating>),

    #[serde(rename = "standing_added")]
    StandingAdded(Standing),
    #[serde(rename = "standing_removed")]
    StandingRemoved(usize),
    #[serde(rename = "sheet")]
    Sheet(SheetEvent),
    #[serde(rename = "states_kept")]
    StatesKept(Vec<(BrigadeId, Kept)>),
    #[serde(rename = "recovery_marked")]
    RecoveryMarked(BrigadeId, bool),
    /// With the artillery ammunition that it spent.
    #[serde(rename = "fire_called")]
    FireCalled(Call, Count),
    /// A tally of this side, or what its player has been told of the other's losses.
    #[serde(rename = "figure_set")]
    FigureSet(StakeId, Count),
    /// A leader who fell before the game began, and the level of his post.
    #[serde(rename = "fallen_recorded")]
    FallenRecorded(Name, Level),
}

impl Event {
    pub fn fought(side: Side, part: FightPart) -> Self {
        Self::Staff(side, StaffEvent::Sheet(SheetEvent::Fought(Box::new(part))))
    }

    /// Of a fight, only `side`'s own part.
    pub fn as_told_to(&self, side: Side) -> Cow<'_, Self> {
        if let Self::Fight(fight) = self {
            Cow::Owned(Self::fought(side, fight.part_of(side)))
        } else {
            Cow::Borrowed(self)
        }
    }

    /// The only side that may see it, or `None` if both may.
    pub fn audience(&self) -> Option<Side> {
        match self {
            Self::Table(_) | Self::Fight(_) => None,
            Self::Staff(side, _) => Some(*side),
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

    /// What its firer said, if it is a fire that another phone resolves.
    pub fn call(&self) -> Option<Call> {
        if let Self::Staff(_, StaffEvent::FireCalled(call, _)) = self { Some(*call) } else { None }
    }

    /// Takes out what open loss sheets let it tell of the other side.
    pub fn keep_secrets(&mut self) {
        if let Self::Staff(side, StaffEvent::Sheet(SheetEvent::Fought(fought))) = self {
            fought.report = fought.report.clone().hiding(side.other());
        }
    }
}
