//! The five phases of a player turn (8.1), and the opponent's turn on one side's phone.

use crate::engine::{
    Side,
    cwb::{Play, Step, Time, View, event::StaffEvent, play::Played},
    input::keywords,
};

keywords! {
/// Which one a player looks at is his own affair: none bars another.
Phase, "The step" {
Command = "command" "Command",
Move = "move" "Move",
DefensiveFire = "defensive-fire" "Defensive fire",
OffensiveFire = "offensive-fire" "Offensive fire",
Rally = "rally" "Rally",
}
}

impl View<'_> {
    /// Whether this phone, which has one side and its loss sheets, is in the opponent's turn. It is so from the end of
    /// a turn until the side's next act of command.
    pub fn is_their_turn(self) -> bool {
        self.staff.their_turn.is_some() && !self.sheets().is_empty()
    }

    /// The turn that is being played on the map. In [their turn](Self::is_their_turn) the clock may be a turn ahead.
    pub fn turn_on_table(self) -> Time {
        self.staff.their_turn.filter(|_| self.is_their_turn()).unwrap_or(self.now())
    }

    /// The side whose player turn is being played on the map.
    pub fn phasing_side(self) -> Side {
        if self.is_their_turn() { self.side.other() } else { self.active_side() }
    }

    /// Who fires in `phase`. The side that is not phasing fires first, and so answers any move.
    pub fn firing_side(self, phase: Phase) -> Side {
        if phase >= Phase::OffensiveFire { self.phasing_side() } else { self.phasing_side().other() }
    }
}

impl StaffEvent {
    /// Whether only a side's own turn can hold it.
    pub(crate) fn is_act_of_command(&self) -> bool {
        use crate::engine::cwb::{
            Origin, combat::FightKind, commands::RosterChange, event::StaffEvent, sheets::SheetEvent,
        };
        use StaffEvent::*;
        match self {
            OrderEntered(dispatch, _) => dispatch.origin == Origin::Sent,
            Sheet(SheetEvent::Fought(part)) => {
                matches!(part.report.kind, FightKind::ForcedMarch | FightKind::Recovery | FightKind::Rally)
            }
            _ => matches!(
                self,
                StepOpened(_)
                    | OrderRolled(..)
                    | InitiativeRolled(..)
                    | StoppageRolled(..)
                    | DefenceRolled(..)
                    | LockRolled(..)
                    | ArrivalRolled(..)
                    | ArrivalPutOff(_)
                    | CommandSet(_, RosterChange::Entered, _)
                    | RecoveryMarked(..)
            ),
        }
    }
}

impl Play<'_> {
    pub(crate) fn begin_own_turn(&mut self) -> Played {
        if self.view().is_their_turn() { self.note(StaffEvent::StepOpened(Step::Orders)) } else { Ok(()) }
    }
}
