//! An army's running totals (1.1g, 27.0).

use super::{Brigade, Sheets};
use crate::engine::{Bounded, changes::Changes, input::bounded};
use serde::{Deserialize, Serialize};

bounded!(
    /// One of an army's totals.
    #[derive(Default)]
    Count, "The number", 0..=9999
);

impl Count {
    pub(super) fn add(&mut self, more: i32) {
        *self = Self::nearest(self.0 + more);
    }
}

/// What an army keeps count of beside its brigades' rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// The artillery's. `None` is unlimited.
    #[serde(rename = "ammunition", deserialize_with = "Option::deserialize")]
    pub ammunition: Option<Count>,
    #[serde(rename = "guns_lost")]
    pub guns_lost: Count,
    #[serde(rename = "leaders_lost")]
    pub leaders_lost: Count,
    /// Casualties from before the scenario that are on no row.
    #[serde(rename = "earlier")]
    pub earlier_casualties: Count,
}

impl Totals {
    pub(super) fn changes(self, was: Self) -> Changes {
        let ammunition = |totals: Self| totals.ammunition.map_or("unlimited".to_owned(), |points| points.to_string());
        Changes::default()
            .of("artillery ammunition", ammunition(was), ammunition(self))
            .of("gun points lost", was.guns_lost, self.guns_lost)
            .of("leaders lost", was.leaders_lost, self.leaders_lost)
            .of("earlier casualties", was.earlier_casualties, self.earlier_casualties)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wrecks {
    pub brigades: usize,
    pub divisions: usize,
}

/// An army's losses, in each way that a game scores them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Those of the rows, and the earlier ones.
    pub casualties: i32,
    pub stragglers: i32,
    pub guns: i32,
    pub leaders: i32,
    /// With stragglers counted, as in play.
    pub wrecked: Wrecks,
    pub wrecked_by_casualties: Wrecks,
}

impl Sheets {
    pub fn tally(&self) -> Tally {
        let sum = |count: fn(&Brigade) -> i32| self.brigades().map(|(_, brigade)| count(brigade)).sum::<i32>();
        let divisions = self.divisions();
        Tally {
            casualties: sum(|brigade| brigade.marks.casualties.get()) + self.totals.earlier_casualties.0,
            stragglers: sum(|brigade| brigade.marks.stragglers.get()),
            guns: self.totals.guns_lost.0,
            leaders: self.totals.leaders_lost.0,
            wrecked: Wrecks {
                brigades: divisions.iter().map(|division| division.wrecked).sum(),
                divisions: divisions.iter().filter(|division| division.is_wrecked()).count(),
            },
            wrecked_by_casualties: Wrecks {
                brigades: divisions.iter().map(|division| division.wrecked_by_casualties).sum(),
                divisions: divisions.iter().filter(|division| division.is_wrecked_by_casualties()).count(),
            },
        }
    }
}
