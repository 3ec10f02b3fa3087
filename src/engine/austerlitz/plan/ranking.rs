//! Where the commander should ride, given where everyone is going.

use super::{Stage, Staging};
use crate::engine::{
    Keyword,
    austerlitz::{Battle, Ef, Facing, FederationNumber, Influence},
};
use std::cmp::Reverse;

/// What the commander would achieve with one host.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Prospect {
    pub host: FederationNumber,
    /// The friends with his +1 at each stage.
    pub covered: [usize; 3],
    /// Those who have it at all three.
    pub throughout: usize,
    /// Those who had it at the stage before, and have lost it at destination 1, and at destination 2.
    pub dropouts: [Vec<FederationNumber>; 2],
    pub ef: Option<Ef>,
    /// Behind the foremost row: at the stage that is ranked by, or at the nearest of the three.
    pub rows_behind: usize,
}

impl Prospect {
    /// What it is ranked by.
    pub fn friends(&self, by: Option<Stage>) -> usize {
        by.map_or(self.throughout, |stage| self.covered[stage.index()])
    }
}

impl Staging {
    /// Best first, by one stage or by all three. Among equals the safer leads, as on the field.
    pub fn ranking(&self, battle: &Battle, by: Option<Stage>) -> Vec<Prospect> {
        let stages = [Stage::Start, Stage::First, Stage::Second];
        let fronts = stages.map(|stage| {
            let rows = self.marches.iter().map(|march| march.at(stage).y());
            if self.facing == Facing::North { rows.min() } else { rows.max() }.unwrap_or_default()
        });
        let mut ranking = Vec::new();
        for host in &self.marches {
            let areas = stages.map(|stage| self.area(battle, host.number(), stage));
            let depths = stages.map(|stage| host.at(stage).y().abs_diff(fronts[stage.index()]) as usize);
            let rows_behind = by.map_or(depths.into_iter().min().unwrap_or_default(), |stage| depths[stage.index()]);
            let (covered, throughout, dropouts) = Default::default();
            let mut prospect =
                Prospect { host: host.number(), covered, throughout, dropouts, ef: host.ef, rows_behind };
            for friend in &self.marches {
                let has: [bool; 3] = std::array::from_fn(|stage| {
                    areas[stage].is_some_and(|area| area.influence(friend.cells[stage]) == Influence::Bonus)
                });
                prospect.covered.iter_mut().zip(has).for_each(|(count, has)| *count += usize::from(has));
                prospect.throughout += usize::from(has == [true; 3]);
                for (dropouts, pair) in prospect.dropouts.iter_mut().zip(has.windows(2)) {
                    dropouts.extend((pair == [true, false]).then_some(friend.number()));
                }
            }
            ranking.push(prospect);
        }
        let in_all = |it: &Prospect| by.is_none().then(|| it.covered.iter().sum::<usize>());
        ranking.sort_by_key(|it| Reverse((it.friends(by), in_all(it), it.rows_behind, it.ef)));
        ranking
    }
}
