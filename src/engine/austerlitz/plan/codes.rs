//! What the numbers of a turn sheet mean. These lists are incomplete, so any other number is kept as typed.

use super::Code;
use crate::engine::Bounded;

/// The order whose last destination is a target.
pub const BOMBARD: i32 = 32;
/// The condition that the last destination is reached.
pub const ARRIVED: i32 = 41;

/// Numbers, each with its meaning.
pub type Meanings = &'static [(i32, &'static str)];

pub const FORMATIONS: Meanings = &[(1, "Column"), (2, "Line"), (3, "Skirmish"), (4, "Square")];

pub const TROOP_TYPES: Meanings = &[
    (0, "All"),
    (29, "All"),
    (30, "None"),
    (28, "Any that flee"),
    (21, "Artillery"),
    (9, "Any infantry"),
    (1, "Infantry in column"),
    (2, "Infantry in line"),
    (3, "Skirmishing infantry"),
    (4, "Infantry in square"),
    (5, "Fleeing infantry"),
    (7, "Infantry in line or column"),
    (8, "Infantry in line, column or skirmish"),
    (19, "Any cavalry"),
    (11, "Cavalry in column"),
    (12, "Cavalry in line"),
    (13, "Skirmishing cavalry"),
    (15, "Fleeing cavalry"),
];

pub const SEQUENCES: Meanings = &[
    (1, "Points 1, 2, 3"),
    (2, "Points 1, 3, 2"),
    (3, "Points 2, 1, 3"),
    (4, "Points 2, 3, 1"),
    (5, "Points 3, 1, 2"),
    (6, "Points 3, 2, 1"),
];

/// What an order's additional order holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Additional {
    TroopType,
    /// A distance in cells.
    Cells,
    Sequence,
    /// His number. The follower stands so many cells to his right, and so many ahead of him.
    Leader([i32; 2]),
    /// A short order has its own.
    Implied(i32),
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub code: i32,
    pub name: &'static str,
    pub additional: Additional,
}

const fn order(code: i32, name: &'static str, additional: Additional) -> Order {
    Order { code, name, additional }
}

pub const ORDERS: &[Order] = {
    use Additional::*;
    &[
        order(11, "March, and attack within a move", TroopType),
        order(12, "March, and attack on sight", TroopType),
        order(13, "Give ground to keep a distance", Cells),
        order(31, "Attack within a move, and return", TroopType),
        order(BOMBARD, "Go to destination 1, fire at 2", Unknown),
        order(33, "March, and fire", TroopType),
        order(21, "Go for the enemy's points", Sequence),
        order(22, "Go for his unoccupied points", Sequence),
        order(23, "Defend own points", Sequence),
        order(24, "Retake own points", Sequence),
        order(41, "Follow, ahead", Leader([0, 1])),
        order(42, "Follow, ahead left", Leader([-1, 1])),
        order(43, "Follow, right", Leader([1, 0])),
        order(44, "Follow, behind right", Leader([1, -1])),
        order(45, "Follow, behind", Leader([0, -1])),
        order(46, "Follow, behind left", Leader([-1, -1])),
        order(47, "Follow, left", Leader([-1, 0])),
        order(48, "Follow, ahead right", Leader([1, 1])),
        order(51, "Stand in, from ahead", Leader([0, 1])),
        order(52, "Stand in, from ahead left", Leader([-1, 1])),
        order(53, "Stand in, from the right", Leader([1, 0])),
        order(54, "Stand in, from behind right", Leader([1, -1])),
        order(55, "Stand in, from behind", Leader([0, -1])),
        order(56, "Stand in, from behind left", Leader([-1, -1])),
        order(57, "Stand in, from the left", Leader([-1, 0])),
        order(58, "Stand in, from ahead right", Leader([1, 1])),
        order(34, "Leave the field", Unknown),
        order(36, "Dig entrenchments", Unknown),
        order(37, "Build a pontoon", Unknown),
        order(38, "Destroy entrenchments", Unknown),
        order(39, "Destroy pontoons", Unknown),
        order(1, "March, and attack none", Implied(30)),
        order(2, "March, and attack all within a move", Implied(0)),
        order(3, "March, and attack all on sight", Implied(0)),
        order(4, "Attack all within a move, and return", Implied(0)),
        order(5, "Keep 5 cells away", Implied(5)),
    ]
};

impl Order {
    pub fn of(code: Code) -> Option<Self> {
        ORDERS.iter().copied().find(|order| order.code == code.get())
    }

    pub fn needs_destination(self) -> bool {
        matches!(self.code, 1..=5 | 11..=13 | 31 | 33 | 36..=39)
    }
}

pub fn meaning(meanings: Meanings, code: Code) -> Option<&'static str> {
    meanings.iter().find(|(known, _)| *known == code.get()).map(|(_, meaning)| *meaning)
}

/// Every condition that is known, with its meaning.
pub fn conditions() -> impl Iterator<Item = (i32, String)> {
    let named = [
        (ARRIVED, "The last destination is reached"),
        (45, "Own army has the advantage"),
        (46, "The enemy has the advantage"),
    ];
    let rounds = (1..=crate::engine::austerlitz::ROUNDS).map(|round| (round, format!("Round {round}")));
    let losses = (30..=39).map(|code| (code, format!("Men below {}", 750 + 250 * (code - 30))));
    named.into_iter().map(|(code, meaning)| (code, meaning.to_owned())).chain(rounds).chain(losses)
}
