//! A stack as a fight goes on, and what each result does to it. Real dice and the odds both go
//! through here, so they cannot disagree.

use super::{
    Arm, FireLevel, Firer, Formation, GunPoints, MAX_LEADERS, MAX_STACKED, Mark, Morale, MoraleResult, MoraleState,
    Range, Stack, Volley, Weapons, tables::odds_points,
};
use crate::engine::{
    Bounded, Name,
    cwb::{
        Rating,
        sheets::{BrigadeId, Ladder},
    },
};

/// More than any fight can take.
pub(super) const NO_LIMIT: i32 = 1000;
const MOST_ODDS_POINTS: i32 = 6;

/// What a fight needs to know of a brigade, as it begins.
#[derive(Clone, Debug)]
pub(super) struct Ranks {
    pub id: Option<BrigadeId>,
    pub name: Name,
    pub morale: Morale,
    pub arm: Arm,
    pub strength: i32,
    pub levels: Ladder,
    pub plus: bool,
    /// 0 or less if it is wrecked.
    pub to_wreck: i32,
    /// Its division, and how many more wrecked brigades wreck that.
    pub division: Option<(Name, i32)>,
    /// Wrecked, it suffers as if its division were.
    pub separate: bool,
}

/// A stack with its brigades looked up.
#[derive(Clone, Debug)]
pub(super) struct Hex<'a> {
    pub stack: &'a Stack,
    pub ranks: Vec<Ranks>,
    pub is_night: bool,
    /// An attacker in close combat has no cover, and no flank.
    pub is_attacking: bool,
    /// Its army's, for its guns. `None` is unlimited.
    pub ammunition: Option<i32>,
}

/// What a brigade has lost in this fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Lost {
    pub casualties: u8,
    pub stragglers: u8,
}

impl std::ops::Add for Lost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { casualties: self.casualties + other.casualties, stragglers: self.stragglers + other.stragglers }
    }
}

impl Lost {
    fn total(self) -> i32 {
        i32::from(self.casualties + self.stragglers)
    }
}

/// All that a fight changes in a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Toll {
    pub lost: [Lost; MAX_STACKED],
    pub guns_lost: i32,
    pub wagon_lost: bool,
    pub leaders_hit: [bool; MAX_LEADERS],
    pub state: MoraleState,
    pub is_low: bool,
    /// It has left its hex and its cover, with its guns limbered.
    pub has_fallen_back: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Troops<'a> {
    pub hex: &'a Hex<'a>,
    pub toll: Toll,
}

/// How badly off a brigade is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wreck {
    None,
    Brigade,
    Division,
}

impl<'a> Hex<'a> {
    pub fn troops(&'a self) -> Troops<'a> {
        let toll = Toll {
            lost: Default::default(),
            guns_lost: 0,
            wagon_lost: false,
            leaders_hit: Default::default(),
            state: self.stack.state,
            is_low: self.stack.low_ammo,
            has_fallen_back: false,
        };
        Troops { hex: self, toll }
    }
}

impl Troops<'_> {
    pub fn strength(&self, place: usize) -> i32 {
        self.hex.ranks[place].strength - self.toll.lost[place].total()
    }

    pub fn all_lost(&self) -> Lost {
        self.toll.lost.into_iter().fold(Lost::default(), std::ops::Add::add)
    }

    fn standing(&self) -> impl Iterator<Item = usize> {
        (0..self.hex.ranks.len()).filter(|place| self.strength(*place) > 0)
    }

    pub fn highest_brigade(&self) -> Option<usize> {
        self.standing().next()
    }

    /// The brigade that is the top unit, unless guns are.
    pub fn top_brigade(&self) -> Option<usize> {
        self.highest_brigade().filter(|_| !(self.hex.stack.guns_on_top && self.guns() > 0))
    }

    pub fn batteries(&self) -> impl Iterator<Item = i32> {
        self.hex.stack.batteries_less(self.toll.guns_lost)
    }

    pub fn guns(&self) -> i32 {
        self.batteries().sum()
    }

    pub fn is_limbered(&self) -> bool {
        self.hex.stack.limbered || self.hex.stack.unlimbering || self.toll.has_fallen_back
    }

    pub fn has_unlimbered_guns(&self) -> bool {
        !self.is_limbered() && self.guns() > 0
    }

    pub fn is_gone(&self) -> bool {
        self.highest_brigade().is_none() && self.guns() == 0
    }

    /// Whether it stands in the hex that the player described.
    pub fn is_in_place(&self) -> bool {
        !self.hex.is_attacking && !self.toll.has_fallen_back
    }

    pub fn is_flanked(&self) -> bool {
        self.hex.stack.flanked && self.is_in_place()
    }

    pub fn is_entrenched(&self) -> bool {
        self.hex.stack.trench && self.is_in_place()
    }

    /// The places of the leaders who are still there, the senior first.
    pub fn leaders(&self) -> impl Iterator<Item = usize> + use<> {
        let hit = self.toll.leaders_hit;
        (0..self.hex.stack.leaders.len()).filter(move |place| !hit[*place])
    }

    pub fn senior_leader(&self) -> Option<Rating> {
        self.leaders().next().map(|place| self.hex.stack.leaders[place])
    }

    pub fn is_wrecked(&self, place: usize) -> bool {
        self.toll.lost[place].total() >= self.hex.ranks[place].to_wreck
    }

    pub fn is_newly_wrecked(&self, place: usize) -> bool {
        self.is_wrecked(place) && self.hex.ranks[place].to_wreck > 0
    }

    pub fn wreck(&self, place: usize) -> Wreck {
        let is_wrecked = |(division, to_wreck): &(Name, i32)| {
            let is_of_it = |other: &usize| self.hex.ranks[*other].division.as_ref().is_some_and(|it| it.0 == *division);
            let fallen = (0..self.hex.ranks.len()).filter(|other| self.is_newly_wrecked(*other)).filter(is_of_it);
            fallen.count() as i32 >= *to_wreck
        };
        match self.is_wrecked(place) {
            false => Wreck::None,
            true if self.hex.ranks[place].division.as_ref().is_some_and(is_wrecked) => Wreck::Division,
            true => Wreck::Brigade,
        }
    }

    /// Guns check as C (24.2b).
    pub fn morale(&self) -> Morale {
        self.top_brigade().map_or(Morale::C, |place| self.hex.ranks[place].morale)
    }

    /// What is hit by fire that cannot choose: the top unit.
    pub fn top_mark(&self) -> Mark {
        if self.top_brigade().is_some() { Mark::Troops } else { Mark::Guns }
    }

    /// The most that a fire at `mark` can take. For leaders, any loss is as good as another.
    pub fn can_lose(&self, mark: Mark) -> i32 {
        match mark {
            Mark::Troops => self.highest_brigade().map_or(0, |place| self.strength(place)),
            Mark::Guns => self.guns(),
            Mark::Wagon | Mark::Leaders => 1,
        }
    }

    pub fn take_casualties(&mut self, mark: Mark, loss: i32) {
        let loss = loss.min(self.can_lose(mark));
        match (mark, self.highest_brigade()) {
            (Mark::Troops, Some(place)) => self.toll.lost[place].casualties += loss as u8,
            (Mark::Guns, _) => self.toll.guns_lost += loss,
            (Mark::Wagon, _) => self.toll.wagon_lost |= loss > 0,
            _ => {}
        }
    }

    /// They fall on the highest brigade, and any excess on the next (21.1a).
    pub fn straggle(&mut self, mut stragglers: i32) {
        while let Some(place) = self.highest_brigade().filter(|_| stragglers > 0) {
            let taken = stragglers.min(self.strength(place));
            self.toll.lost[place].stragglers += taken as u8;
            stragglers -= taken;
        }
    }

    /// Whether it may ignore a starred retreat.
    pub fn may_stay(&self) -> bool {
        let has_guns_by_it = self.highest_brigade().is_some() && self.has_unlimbered_guns();
        has_guns_by_it || self.is_entrenched() || (self.hex.stack.other.may_stay && !self.toll.has_fallen_back)
    }

    /// Applies a result of the morale table, and gives the hexes that the stack must go back.
    pub fn take_result(&mut self, result: MoraleResult) -> i32 {
        self.toll.state = result.on(self.toll.state);
        self.straggle(result.stragglers());
        if self.is_gone() || (result.retreat() == 1 && self.may_stay()) { 0 } else { result.retreat() }
    }

    fn level(&self, place: usize) -> Option<FireLevel> {
        let Ranks { levels, strength, .. } = &self.hex.ranks[place];
        let level = levels.level_at(self.strength(place))?;
        let share = self.hex.stack.share.filter(|_| place == 0).zip(levels.level_at(*strength));
        Some(share.map_or(level, |(share, whole)| share.shared_again(whole, level)))
    }

    /// What it fires in a close combat. Empty if it has no shot.
    pub fn volley(&self) -> Volley {
        let stack = self.hex.stack;
        let firer = |weapons: Weapons, plus: bool, short_of_ammunition: bool| Firer {
            plus,
            disorganized: self.toll.state == MoraleState::Disorganized,
            short_of_ammunition,
            same_hex: true,
            ..Firer::new(weapons, Range::nearest(1))
        };
        let brigades = self.standing().filter(|_| stack.formation == Formation::Line).filter_map(|place| {
            Some(firer(Weapons::SmallArms(self.level(place)?), self.hex.ranks[place].plus, self.toll.is_low))
        });
        let guns = self.batteries().filter(|_| !self.is_limbered());
        let guns = guns.map(|guns| firer(Weapons::Guns(GunPoints::nearest(guns)), false, stack.no_supply));
        let firers = brigades.chain(guns).filter(|_| self.toll.state != MoraleState::Routed).collect();
        Volley { firers, ..Volley::default() }
    }

    /// Its points for the odds of a close combat.
    pub fn odds_points(&self) -> i32 {
        let brigades: i32 = self.standing().filter_map(|place| self.level(place)).map(odds_points).sum();
        (brigades + self.batteries().count() as i32).min(MOST_ODDS_POINTS) * if self.is_entrenched() { 2 } else { 1 }
    }
}
