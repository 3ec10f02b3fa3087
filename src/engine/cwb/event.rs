//! What happened, dice and outcome included. The stored names are part of the save format.

use super::{
    Charts, Combat, CommandId, Daylight, Dispatch, Hex, HqState, InitiativeResult, OrderNumber, Profile, Progress,
    Standing, Status, Step, Time, hq::HqChange, order::Reading,
};
use crate::engine::{
    Name, Side, Sum,
    dice::Rolled,
    input::keywords,
    stored::{stored_enum, stored_struct},
};

/// Its shape gives its audience: a staff event can touch only its own side's secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Table(TableEvent),
    Staff(Side, StaffEvent),
}

stored_enum!(Event { "table" => Table(event), "staff" => Staff(side, event) });

/// Known to both players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TableEvent {
    TurnBegan(Time, Side),
    ClockSet(Time, Side),
    ScheduleSet(Side, Daylight),
    ChartsSet(Charts),
    LooseCannon(LooseCannon),
}

stored_enum!(TableEvent {
    "turn_began" => TurnBegan(time, side),
    "clock_set" => ClockSet(time, side),
    "schedule_set" => ScheduleSet(first_player, daylight),
    "charts_set" => ChartsSet(charts),
    "loose_cannon" => LooseCannon(cannon),
});

/// What the opponent is told of a loose cannon (10.2).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LooseCannon {
    pub side: Side,
    pub leader: Name,
    pub held_order: bool,
}

stored_struct!(LooseCannon { side: "side", leader: "leader", held_order: "held_order" });

keywords! {
    /// Why a command's line of the roster changed.
    RosterChange, "The change" {
        Added = "added" "Added",
        Corrected = "corrected" "Corrected",
        Entered = "entered" "Entered the map",
        Detached = "detached" "Detached",
        NewLeader = "new-leader" "New leader",
    }
}

/// A roll of two dice against a target, with the working of that target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Check {
    pub command: CommandId,
    pub roll: Rolled,
    pub needed: i32,
    /// Initiative points, or the stoppage count.
    pub basis: Sum,
    pub dice: Sum,
}

stored_struct!(Check { command: "command", roll: "roll", needed: "needed", basis: "basis", dice: "dice" });

/// Known to one side alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StaffEvent {
    StepOpened(Step),

    HqSet(CommandId, HqChange, HqState, Option<Hex>),
    SettleRolled(CommandId, Rolled, HqState),

    OrderEntered(Box<Dispatch>, Progress),
    OrderCorrected(Box<Dispatch>, Progress),
    /// An acceptance roll has a reading; a delay roll has none.
    OrderRolled(OrderNumber, Rolled, Option<Reading>, Progress),
    OrderEnded(OrderNumber, Status),

    InitiativeRolled(Check, InitiativeResult),
    /// With whether the attack goes on.
    StoppageRolled(Check, bool),
    CombatReported(CommandId, Combat),
    Retreated(CommandId),

    CommandSet(CommandId, RosterChange, Profile),
    CommandRemoved(CommandId),

    StandingAdded(Standing),
    StandingRemoved(usize),
}

stored_enum!(StaffEvent {
    "step_opened" => StepOpened(step),
    "hq_set" => HqSet(army, change, state, hex),
    "settle_rolled" => SettleRolled(army, roll, state),
    "order_entered" => OrderEntered(dispatch, progress),
    "order_corrected" => OrderCorrected(dispatch, progress),
    "order_rolled" => OrderRolled(number, roll, reading, progress),
    "order_ended" => OrderEnded(number, status),
    "initiative_rolled" => InitiativeRolled(check, result),
    "stoppage_rolled" => StoppageRolled(check, goes_on),
    "combat_reported" => CombatReported(command, combat),
    "retreated" => Retreated(command),
    "command_set" => CommandSet(command, change, profile),
    "command_removed" => CommandRemoved(command),
    "standing_added" => StandingAdded(standing),
    "standing_removed" => StandingRemoved(position),
});

impl Event {
    /// The only side that may see it, or `None` if both may.
    pub fn audience(&self) -> Option<Side> {
        match self {
            Self::Table(_) => None,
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

    pub fn is_correction(&self) -> bool {
        matches!(
            self,
            Self::Table(TableEvent::ClockSet(..))
                | Self::Staff(
                    _,
                    StaffEvent::OrderCorrected(..)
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
        use StaffEvent::{InitiativeRolled, OrderRolled, SettleRolled, StoppageRolled};
        matches!(self, Self::Staff(_, SettleRolled(..) | OrderRolled(..) | InitiativeRolled(..) | StoppageRolled(..)))
    }

    /// A step that opens on the way to something else is not worth a line of history.
    pub fn is_incidental(&self) -> bool {
        matches!(self, Self::Staff(_, StaffEvent::StepOpened(_)))
    }
}
