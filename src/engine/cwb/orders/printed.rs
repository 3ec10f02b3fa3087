//! The printed figures of 10.1. The rules read them through a game's `Charts`, which may change them.

/// An army commander's points for each turn, at ratings 4–3, 2–1 and 0.
pub const POINTS: [i32; 3] = [16, 12, 8];

/// What a method or a type adds to an order's cost, and to its acceptance value.
pub struct Price {
    pub cost: i32,
    pub modifier: i32,
}

pub const WRITTEN: Price = Price { cost: 5, modifier: 0 };
pub const ORAL: Price = Price { cost: 3, modifier: -1 };
pub const IN_PERSON: Price = Price { cost: 3, modifier: 2 };
pub const SIMPLE: Price = Price { cost: 1, modifier: 0 };
pub const COMPLEX: Price = Price { cost: 3, modifier: -2 };

/// In MP a turn.
pub const AIDE_PACE: i32 = 10;
pub const LEADER_PACE: i32 = 13;
