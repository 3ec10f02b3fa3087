//! A hex as the player sees it on the map. None of this is kept in a game.

use super::{Arm, Boxes, Formation, GunPoints, Morale, MoraleState, StragglerHalf};
use crate::engine::{
    Bounded, Note, Side,
    cwb::{Amount, Rating, sheets::BrigadeId},
};

/// The most brigades that a stack lists. No more can bear on a result.
pub const MAX_STACKED: usize = 6;
/// The most leaders that a stack lists.
pub const MAX_LEADERS: usize = 4;

/// A brigade that is on no loss sheet of this phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Described {
    pub morale: Morale,
    pub arm: Arm,
    /// Its unmarked boxes, which give its fire level by the usual ladder. `None` sets no limit.
    pub strength: Option<Boxes>,
    /// The further losses that wreck it: 0 if it is wrecked, `None` if none do.
    pub to_wreck: Option<Boxes>,
    /// Its division is wrecked, or will be when it is.
    pub division_wrecked: bool,
    pub plus: bool,
}

impl Described {
    /// Fresh infantry, with no limit to its strength.
    pub fn new(morale: Morale) -> Self {
        Self { morale, arm: Arm::Infantry, strength: None, to_wreck: None, division_wrecked: false, plus: false }
    }
}

/// A brigade in a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    OnSheet(BrigadeId),
    Described(Described),
}

/// What a game's own rules add: swamp, forts, breastworks, fatigue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Other {
    /// On the fire at this stack; + is right.
    pub columns: Amount,
    /// On the dice of that fire.
    pub dice: Amount,
    pub straggler_die: Amount,
    /// Takes the place of the half that the rules give.
    pub straggler_half: Option<StragglerHalf>,
    /// On its morale; + is up, and helps.
    pub rows: Amount,
    /// It may ignore a starred retreat.
    pub may_stay: bool,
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
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stack {
    /// Whose it is. Without a game it means nothing.
    pub side: Side,
    /// From the top down.
    pub brigades: Vec<Unit>,
    pub formation: Formation,
    pub low_ammo: bool,
    /// From the top down.
    pub batteries: Vec<GunPoints>,
    pub guns_on_top: bool,
    pub limbered: bool,
    /// Its guns have no supply trace.
    pub no_supply: bool,
    pub state: MoraleState,
    /// The senior one first.
    pub leaders: Vec<Rating>,
    /// A shot or the attack comes through its flank or rear.
    pub flanked: bool,
    /// All the fire crosses the protected hexsides of its trench or sunken road.
    pub trench: bool,
    /// All the fire comes up a slope.
    pub up_slope: bool,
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
