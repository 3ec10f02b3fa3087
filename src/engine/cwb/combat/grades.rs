//! The letters and small numbers on the counters and the sheets.

use crate::engine::{
    Keyword,
    input::{bounded, keywords},
};

keywords! {
    /// How strongly a brigade fires, weakest first. Two Cs make a B, and two Bs an A (6.5).
    FireLevel, "The fire level" {
        C = "c" "C",
        B = "b" "B",
        A = "a" "A",
        Ab = "ab" "AB",
        Aa = "aa" "AA",
        Aab = "aab" "AAB",
        Aaa = "aaa" "AAA",
    }
}

impl FireLevel {
    /// Its worth in Cs.
    pub(super) fn size(self) -> i32 {
        [1, 2, 4, 6, 8, 10, 12][self.index()]
    }

    /// The highest level that `size` Cs make.
    pub(super) fn within(size: i32) -> Option<Self> {
        Self::ALL.iter().rev().copied().find(|level| level.size() <= size)
    }

    /// The level of each hex of a line extended over `hexes`, the parent's first (17.1). `None` if
    /// the brigade is too weak to put a C in each.
    pub fn extended(self, hexes: Extent) -> Option<Vec<Self>> {
        let extension = Self::within(self.size() / hexes.0)?;
        let parent = Self::within(self.size() - extension.size() * (hexes.0 - 1))?;
        Some(std::iter::once(parent).chain((1..hexes.0).map(|_| extension)).collect())
    }

    /// This share of a brigade of level `whole`, once that has fallen to `left` (17.2d).
    pub(super) fn shared_again(self, whole: Self, left: Self) -> Self {
        let again = (2..=3).map(Extent).find_map(|hexes| {
            let place = whole.extended(hexes)?.iter().position(|share| *share == self)?;
            Some(left.extended(hexes).map_or(Self::C, |shares| shares[place]))
        });
        again.unwrap_or(self).min(self).min(left)
    }
}

keywords! {
    /// A brigade's morale rating, best first. It never changes.
    Morale, "The morale" {
        A = "a" "A",
        B = "b" "B",
        C = "c" "C",
        D = "d" "D",
        E = "e" "E",
    }
}

keywords! {
    /// The morale state of a hex, best first.
    MoraleState, "The state" {
        BloodLust = "blood-lust" "Blood lust",
        Normal = "normal" "Normal",
        Shaken = "shaken" "Shaken",
        Disorganized = "disorganized" "Disorganized",
        Routed = "routed" "Routed",
    }
}

keywords! {
    /// How the brigades of a stack stand. Dismounted cavalry is in line.
    Formation, "The formation" {
        Line = "line" "Line",
        Column = "column" "Column",
        Mounted = "mounted" "Mounted",
    }
}

keywords! {
    Arm, "The arm" {
        Infantry = "infantry" "Infantry",
        Cavalry = "cavalry" "Cavalry",
    }
}

bounded!(
    /// The hexes that an extended line covers.
    Extent, "The hexes of an extended line", 2..=3
);
bounded!(
    /// In hexes. What a weapon can reach is for the rules to say.
    Range, "The range", 1..=99
);
bounded!(
    /// What a hex can hold is for the rules to say.
    GunPoints, "A number of gun points", 1..=99
);
bounded!(
    /// Boxes of a loss sheet, each a strength point.
    #[derive(Default)]
    Boxes, "A number of boxes", 0..=99
);
