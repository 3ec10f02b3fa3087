//! What a player may see of a side. Every screen, copy and export goes by this.

use super::{Company, State};
use crate::engine::Side;

/// Least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    /// That side is played on another phone.
    Absent,
    /// Only what lies on the map.
    Secret,
    /// Its loss sheets too, by the players' agreement.
    Sheets,
    Open,
}

impl State {
    pub fn access(&self, viewer: Side, owner: Side) -> Access {
        match self.table.company {
            _ if viewer == owner => Access::Open,
            Company::Alone => Access::Absent,
            Company::Solo => Access::Open,
            Company::BehindCurtain if self.table.is_over => Access::Open,
            Company::BehindCurtain if self.table.are_sheets_open => Access::Sheets,
            Company::BehindCurtain => Access::Secret,
        }
    }
}
