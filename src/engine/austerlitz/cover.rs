//! Whom the commander covers, and where he would cover most.

use super::{Area, Army, Battle, Cell, Condition, Facing, Federation, Influence, Part};
use crate::engine::Side;
use std::cmp::Reverse;

/// The friends in a commander's area, counted by what they have from him.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cover {
    pub in_squares: usize,
    /// They have the +1 by our ruling alone.
    pub on_lines: usize,
    pub out_of_sight: usize,
    /// They stand on a measuring line in his sight, but the game counts the squares only.
    pub left_out: usize,
}

impl Cover {
    /// How many have the +1.
    pub fn friends(self) -> usize {
        self.in_squares + self.on_lines
    }
}

/// A federation that the commander could join.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate<'a> {
    pub federation: &'a Federation,
    pub cover: Cover,
    /// How far it is behind its army's foremost row.
    pub rows_behind: usize,
    /// From 1; candidates that serve equally many share a rank.
    pub rank: usize,
}

impl Battle {
    /// The commander's area now. He has none while absent or dead, or while his federation is off
    /// the field, fleeing or gone.
    pub fn area(&self, side: Side) -> Option<Area<'_>> {
        self.area_with(side, self.army(side).in_the_field().ok()?.1)
    }

    /// The area that he would have with `federation`.
    pub fn area_with(&self, side: Side, federation: &Federation) -> Option<Area<'_>> {
        let army = self.army(side);
        let cell = federation.cell.filter(|_| federation.condition == Condition::Steady)?;
        Some(Area::new(self.field(), army.commanders[army.leader().ok()?].comc, cell, army.facing))
    }

    /// The federations on the field, those with most friends under the +1 first. Among equals the
    /// safer leads: the one further back, then the one with the higher EF.
    pub fn ranking(&self, side: Side) -> Vec<Candidate<'_>> {
        let army = self.army(side);
        let placed = || army.federations.iter().filter_map(|federation| Some((federation, federation.cell?.y())));
        let rows = placed().map(|(_, row)| row);
        let front = if army.facing == Facing::North { rows.min() } else { rows.max() }.unwrap_or_default();
        let candidate = |(federation, row): (_, i32)| Candidate {
            federation,
            cover: self.area_with(side, federation).map(|area| army.cover(area)).unwrap_or_default(),
            rows_behind: row.abs_diff(front) as usize,
            rank: 0,
        };
        let mut ranking: Vec<_> = placed().map(candidate).collect();
        ranking.sort_by_key(|it| Reverse((it.cover.friends(), it.rows_behind, it.federation.ef)));
        for place in 0..ranking.len() {
            let friends = ranking[place].cover.friends();
            ranking[place].rank = ranking.partition_point(|better| better.cover.friends() > friends) + 1;
        }
        ranking
    }
}

impl Army {
    pub fn cover(&self, area: Area) -> Cover {
        area.cover(self.federations.iter().filter_map(|friend| friend.cell))
    }
}

impl Area<'_> {
    pub fn cover(self, friends: impl Iterator<Item = Cell>) -> Cover {
        let mut cover = Cover::default();
        for cell in friends {
            match (self.influence(cell), self.part(cell)) {
                (Influence::Bonus, Some(Part::Square)) => cover.in_squares += 1,
                (Influence::Bonus, _) => cover.on_lines += 1,
                (Influence::OutOfSight, _) => cover.out_of_sight += 1,
                (Influence::Outside, _) => cover.left_out += usize::from(self.measures_to(cell)),
                (Influence::Own, _) => {}
            }
        }
        cover
    }
}

impl Federation {
    /// What it has from its own commander's `area`.
    pub fn influence(&self, area: Option<Area>) -> Influence {
        area.zip(self.cell).map_or(Influence::Outside, |(area, cell)| area.influence(cell))
    }
}
