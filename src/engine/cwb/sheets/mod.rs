//! A side's loss sheets. A row keeps two counts; fire levels, wrecks and the tally follow from them.
//!
//! ```
//! use adjutant::engine::cwb::combat::{FireLevel, Morale};
//! use adjutant::engine::cwb::sheets::{Brigade, Marks};
//!
//! let mut brigade = Brigade::new("1-2-5".parse()?, Morale::B, "11".parse()?, Some("6".parse()?));
//! assert_eq!(brigade.level(), Some(FireLevel::A));
//!
//! brigade.marks = Marks::new("4".parse()?, "2".parse()?);
//! assert_eq!((brigade.level(), brigade.is_wrecked()), (Some(FireLevel::B), true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod brigade;
mod commands;
mod division;
mod event;
mod fight;
mod fold;
mod ladder;
mod play;
mod roster;
mod tally;
mod view;

#[cfg(test)]
mod tests;

pub use brigade::{Brigade, BrigadeId, Loss, Marks, Tick};
pub use division::Division;
pub use ladder::Ladder;
pub use roster::{BrigadeLine, BrigadeRoster};
pub use tally::{Count, Tally, Totals, Wrecks};

pub(crate) use {
    event::{FightPart, Marking, SheetEvent, Turn},
    fight::SharedFight,
    roster::Silence,
};

use super::Time;
use crate::engine::{Bounded, Name};
use std::sync::Arc;

/// The most brigades that a side may have.
pub const MAX_BRIGADES: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    /// Copies of a game's state share it, so that a tap copies only the rows that it marks.
    brigade: Arc<Brigade>,
    tried_recovery: Option<Time>,
    owes_retreat_check: bool,
    /// In this turn.
    forced_marches: usize,
    /// The headings that corrections have taken it from. A victory table may still use one.
    former_divisions: Vec<Name>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheets {
    /// By id. A removed brigade leaves a gap.
    rows: Vec<Option<Row>>,
    ticks: Vec<(Name, Tick)>,
    totals: Totals,
    leaders_hit: usize,
}

impl Sheets {
    pub fn is_empty(&self) -> bool {
        self.brigades().next().is_none()
    }

    /// In the order that they were added.
    pub fn brigades(&self) -> impl Iterator<Item = (BrigadeId, &Brigade)> {
        self.rows().map(|(id, row)| (id, &*row.brigade))
    }

    pub fn brigade(&self, id: BrigadeId) -> Option<&Brigade> {
        Some(&self.row(id)?.brigade)
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// The leaders who were hit by fire, and whose posts are yet to be filled.
    pub fn leaders_hit(&self) -> usize {
        self.leaders_hit
    }

    /// The brigades of an emergency retreat that have yet to check for stragglers.
    pub fn owing_retreat_checks(&self) -> Vec<BrigadeId> {
        self.rows().filter(|(_, row)| row.owes_retreat_check && row.brigade.strength() > 0).map(|(id, _)| id).collect()
    }

    /// The turn in which a brigade last rolled to recover stragglers.
    pub(super) fn last_recovery(&self, id: BrigadeId) -> Option<Time> {
        self.row(id)?.tried_recovery
    }

    pub(super) fn forced_marches(&self, id: BrigadeId) -> usize {
        self.row(id).map_or(0, |row| row.forced_marches)
    }

    pub(super) fn next_id(&self) -> BrigadeId {
        BrigadeId::nearest(self.rows.len() as i32)
    }

    fn row(&self, id: BrigadeId) -> Option<&Row> {
        self.rows.get(id.get() as usize)?.as_ref()
    }

    fn rows(&self) -> impl Iterator<Item = (BrigadeId, &Row)> {
        (0..).zip(&self.rows).filter_map(|(id, row)| Some((BrigadeId::nearest(id), row.as_ref()?)))
    }
}
