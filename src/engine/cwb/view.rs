//! What one side knows, and what is due from it.

use super::{Charts, Daylight, Options, Step, Time, staff::Staff, state::Table};
use crate::engine::Side;

/// One side's view of the CWB half. It has no reference to the other side's secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub(super) table: &'a Table,
    pub(super) staff: &'a Staff,
    pub(super) side: Side,
}

impl<'a> View<'a> {
    pub fn side(self) -> Side {
        self.side
    }

    pub fn now(self) -> Time {
        self.table.now
    }

    /// The time of this side's latest player turn, from which its orders are dated.
    pub fn own_turn(self) -> Time {
        self.staff.turn
    }

    pub fn active_side(self) -> Side {
        self.table.active
    }

    pub fn first_player(self) -> Side {
        self.table.first_player
    }

    /// The step that is open, or `None` in the opponent's turn.
    pub fn step(self) -> Option<Step> {
        (self.table.active == self.side).then_some(self.staff.step)
    }

    pub fn daylight(self) -> Daylight {
        self.table.daylight
    }

    pub fn charts(self) -> &'a Charts {
        &self.table.charts
    }

    pub fn options(self) -> Options {
        self.charts().options()
    }
}
