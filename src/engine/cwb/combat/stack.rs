//! A hex as the player sees it on the map. None of this is kept in a game.

use super::{Arm, Boxes, Formation, GunPoints, Morale, MoraleState, StragglerHalf};
use crate::engine::{
    Bounded, Note, Side,
    cwb::{Amount, Rating, sheets::BrigadeId},
};
use serde::{Deserialize, Serialize};

/// The most brigades that a stack lists. No more can bear on a result.
pub const MAX_STACKED: usize = 6;
/// The most leaders that a stack lists.
pub const MAX_LEADERS: usize = 4;

/// A brigade that is on no loss sheet of this phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Described {
    #[serde(rename = "morale")]
    pub morale: Morale,
    #[serde(rename = "arm")]
    pub arm: Arm,
    /// Its unmarked boxes, which give its fire level by the usual ladder. `None` sets no limit.
    #[serde(rename = "strength")]
    pub strength: Option<Boxes>,
    /// The further losses that wreck it: 0 if it is wrecked, `None` if none do.
    #[serde(rename = "to_wreck")]
    pub to_wreck: Option<Boxes>,
    /// Its division is wrecked, or will be when it is.
    #[serde(rename = "division_wrecked")]
    pub division_wrecked: bool,
    #[serde(rename = "plus")]
    pub plus: bool,
}

impl Described {
    /// Fresh infantry, with no limit to its strength.
    pub fn new(morale: Morale) -> Self {
        Self { morale, arm: Arm::Infantry, strength: None, to_wreck: None, division_wrecked: false, plus: false }
    }
}

/// A brigade in a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Unit {
    #[serde(rename = "sheet")]
    OnSheet(BrigadeId),
    #[serde(rename = "described")]
    Described(Described),
}

/// What a game's own rules add: swamp, forts, breastworks, fatigue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Other {
    /// On the fire at this stack; + is right.
    #[serde(rename = "columns")]
    pub columns: Amount,
    /// On the dice of that fire.
    #[serde(rename = "dice")]
    pub dice: Amount,
    #[serde(rename = "straggler_die")]
    pub straggler_die: Amount,
    /// Takes the place of the half that the rules give.
    #[serde(rename = "straggler_half")]
    pub straggler_half: Option<StragglerHalf>,
    /// On its morale; + is up, and helps.
    #[serde(rename = "rows")]
    pub rows: Amount,
    /// It may ignore a starred retreat.
    #[serde(rename = "may_stay")]
    pub may_stay: bool,
    #[serde(rename = "note")]
    pub note: Note,
}

impl Default for Other {
    fn default() -> Self {
        let none = Amount::nearest(0);
        Self {
            columns: none,
            dice: none,
            straggler_die: none,
            straggler_half: None,
            rows: none,
            may_stay: false,
            note: Note::default(),
        }
    }
}

/// The units of one hex, with their markers and their cover.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stack {
    /// Whose it is. Without a game it means nothing.
    #[serde(rename = "side")]
    pub side: Side,
    /// From the top down.
    #[serde(rename = "brigades")]
    pub brigades: Vec<Unit>,
    #[serde(rename = "formation")]
    pub formation: Formation,
    #[serde(rename = "low_ammo")]
    pub low_ammo: bool,
    /// From the top down.
    #[serde(rename = "batteries")]
    pub batteries: Vec<GunPoints>,
    #[serde(rename = "guns_on_top")]
    pub guns_on_top: bool,
    #[serde(rename = "limbered")]
    pub limbered: bool,
    /// Its guns have no supply trace.
    #[serde(rename = "no_supply")]
    pub no_supply: bool,
    #[serde(rename = "state")]
    pub state: MoraleState,
    /// The senior one first.
    #[serde(rename = "leaders")]
    pub leaders: Vec<Rating>,
    /// A shot or the attack comes through its flank or rear.
    #[serde(rename = "flanked")]
    pub flanked: bool,
    /// All the fire crosses the protected hexsides of its trench or sunken road.
    #[serde(rename = "trench")]
    pub trench: bool,
    /// All the fire comes up a slope.
    #[serde(rename = "slope")]
    pub up_slope: bool,
    #[serde(rename = "other")]
    pub other: Other,
}

impl Stack {
    /// An empty hex in the open.
    pub fn new(side: Side) -> Self {
        Self {
            side,
            brigades: Vec::new(),
            formation: Formation::Line,
            low_ammo: false,
            batteries: Vec::new(),
            guns_on_top: false,
            limbered: false,
            no_supply: false,
            state: MoraleState::Normal,
            leaders: Vec::new(),
            flanked: false,
            trench: false,
            up_slope: false,
            other: Other::default(),
        }
    }

    /// One brigade, in line and in good order.
    pub fn of(side: Side, brigade: Unit) -> Self {
        Self { brigades: vec![brigade], ..Self::new(side) }
    }

    /// Its brigades that are on the loss sheet.
    pub fn on_sheet(&self) -> impl Iterator<Item = BrigadeId> {
        self.brigades.iter().filter_map(|unit| if let Unit::OnSheet(id) = unit { Some(*id) } else { None })
    }
}
