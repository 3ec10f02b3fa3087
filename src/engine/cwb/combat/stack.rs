//! A hex as the player sees it on the map. Of all this, a game keeps only the state.

use super::{Arm, Boxes, Fate, FireLevel, Formation, GunPoints, Morale, MoraleState, Sign, StragglerHalf};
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
pub enum Unit {
    OnSheet(BrigadeId),
    Described(Described),
}

/// What a game's own rules add: swamp, forts, breastworks, fatigue.
#[derive(Clone, Debug, PartialEq, Eq)]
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
pub struct Stack {
    /// Whose it is. Without a game it means nothing.
    pub side: Side,
    /// From the top down.
    pub brigades: Vec<Unit>,
    pub formation: Formation,
    /// In a close combat, its column forms line once the firing is over (23.1i).
    pub forms_line: bool,
    /// Its top brigade is an extended line (17.1).
    pub extended: bool,
    /// The share of that brigade's fire level which this hex has.
    pub share: Option<FireLevel>,
    pub low_ammo: bool,
    /// From the top down.
    pub batteries: Vec<GunPoints>,
    pub guns_on_top: bool,
    pub limbered: bool,
    /// Its guns draw fire as they unlimber: as limbered, and from any arm (15.0d).
    pub unlimbering: bool,
    /// Its guns have no supply trace.
    pub no_supply: bool,
    pub state: MoraleState,
    /// The senior one first.
    pub leaders: Vec<Rating>,
    /// A shot or the attack comes through its flank or rear.
    pub flanked: bool,
    /// All the fire crosses the protected hexsides of its trench or sunken road.
    pub trench: bool,
    /// All the fire comes up a slope. For an attacker, that is the defender's fire (23.1h).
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
            forms_line: false,
            extended: false,
            share: None,
            low_ammo: false,
            batteries: Vec::new(),
            guns_on_top: false,
            limbered: false,
            unlimbering: false,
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

    pub fn is_extended(&self) -> bool {
        self.extended || self.share.is_some()
    }

    /// Whether it has a brigade or guns.
    pub fn is_manned(&self) -> bool {
        !self.brigades.is_empty() || !self.batteries.is_empty()
    }

    /// The stack as a fire has left it, for the next one. What belongs to one line of fire is gone.
    #[must_use]
    pub fn after(&self, fate: &Fate) -> Self {
        let lost = fate.losses.map_or(0, |losses| losses.casualties.get() + losses.stragglers.get());
        let less = |boxes: Option<Boxes>| boxes.map(|boxes| Boxes::nearest(boxes.get() - lost));
        let mut brigades = self.brigades.clone();
        if let Some(Unit::Described(top)) = brigades.first_mut() {
            (top.strength, top.to_wreck) = (less(top.strength), less(top.to_wreck));
        }
        let unhit = self.leaders.iter().enumerate().filter(|(place, _)| !fate.is_leader_hit(*place));
        Self {
            brigades,
            formation: self.formation,
            low_ammo: self.low_ammo,
            trench: self.trench,
            batteries: self.batteries_less(fate.guns_lost.get()).map(GunPoints::nearest).collect(),
            guns_on_top: self.guns_on_top,
            limbered: self.limbered || fate.signs.contains(&Sign::Limbers),
            state: fate.state,
            leaders: unhit.map(|(_, rating)| *rating).collect(),
            ..Self::new(self.side)
        }
    }

    /// The gun points left in each battery that has any. The top battery loses first.
    pub(super) fn batteries_less(&self, guns_lost: i32) -> impl Iterator<Item = i32> {
        let left = self.batteries.iter().scan(guns_lost, |to_lose, guns| {
            let lost = guns.get().min(*to_lose);
            *to_lose -= lost;
            Some(guns.get() - lost)
        });
        left.filter(|guns| *guns > 0)
    }

    /// Its brigades that are on the loss sheet.
    pub fn on_sheet(&self) -> impl Iterator<Item = BrigadeId> {
        self.brigades.iter().filter_map(|unit| if let Unit::OnSheet(id) = unit { Some(*id) } else { None })
    }
}
