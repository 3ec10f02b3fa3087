//! The firers of one fire, and what they add up to (20.1, 26.3, 27).

use super::{
    Call, FireColumn, FireLevel, FirePoints, GunPoints, Range, Refusal,
    tables::{GUN_RANGES, gun_halves, small_arms_halves},
};
use crate::engine::{Bounded, Bounds};
use std::fmt;

/// The most firers in one fire.
pub const MAX_FIRERS: usize = 30;
/// The most gun points that a hex holds (12.1).
pub(super) const MOST_GUNS_IN_A_HEX: i32 = 10;
/// The gun points that a hex fires, a battery holds, and a point of ammunition serves.
pub(super) const FULL_BATTERY: i32 = 5;
pub const BATTERY: Bounds = Bounds { what: "A battery's gun points", min: 1, max: FULL_BATTERY };
const SMALL_ARMS_RANGE: i32 = 2;
const LONG_RANGE: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weapons {
    SmallArms(FireLevel),
    Guns(GunPoints),
}

/// A unit that fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Firer {
    pub weapons: Weapons,
    pub range: Range,
    /// Small arms with a + on the counter.
    pub plus: bool,
    pub disorganized: bool,
    /// Small arms that are low on ammunition, or guns with no supply trace.
    pub short_of_ammunition: bool,
    /// It stands under the firer before it, and shares that hex's limit and range.
    pub same_hex: bool,
}

impl Firer {
    pub fn new(weapons: Weapons, range: Range) -> Self {
        Self { weapons, range, plus: false, disorganized: false, short_of_ammunition: false, same_hex: false }
    }

    /// # Errors
    /// The reason that it cannot fire.
    pub fn check(self) -> Result<(), Refusal> {
        let range = self.range.get();
        match self.weapons {
            Weapons::SmallArms(_) if range > SMALL_ARMS_RANGE => Err(Refusal::BeyondSmallArms(self.range)),
            Weapons::SmallArms(_) if range > 1 && self.short_of_ammunition => Err(Refusal::LowAmmoAtRange),
            Weapons::Guns(_) if GUN_RANGES.iter().all(|most| range > *most) => Err(Refusal::BeyondGuns(self.range)),
            Weapons::Guns(guns) if guns.get() > MOST_GUNS_IN_A_HEX => Err(Refusal::TooManyGuns(guns.get())),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Firer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let word = |is: bool, word: &'static str| if is { word } else { "" };
        let shortage = match self.weapons {
            Weapons::SmallArms(level) => {
                write!(out, "{level}{}", word(self.plus, "+"))?;
                ", low"
            }
            Weapons::Guns(guns) => {
                write!(out, "{guns} gun{}", word(guns.get() > 1, "s"))?;
                ", no supply"
            }
        };
        if self.same_hex { out.write_str(" under") } else { write!(out, " at {}", self.range) }?;
        write!(out, "{}{}", word(self.disorganized, ", DG"), word(self.short_of_ammunition, shortage))
    }
}

/// Everything that joins in one fire.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Volley {
    /// If the ammunition runs out, the first guns are served first.
    pub firers: Vec<Firer>,
    /// Points that a player has worked out himself. They spend no ammunition.
    pub typed: FirePoints,
    /// A firer among the typed points is low on ammunition.
    pub typed_low_ammo: bool,
    /// What the firer has said, from another phone. It takes the place of all the rest.
    pub called: Option<Call>,
}

/// What a [`Volley`] comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weight {
    pub points: FirePoints,
    /// The points of artillery ammunition that it spends.
    pub ammunition: i32,
    /// The gun points that are halved because the army's ammunition has run out.
    pub unserved: i32,
    pub(super) has_small_arms: bool,
    pub(super) is_low: bool,
    called: Option<FireColumn>,
}

impl Weight {
    /// Before any shift.
    pub fn column(self) -> FireColumn {
        self.called.unwrap_or(FireColumn::of(self.points.whole()))
    }

    /// What the firer tells the target's owner.
    pub fn call(self) -> Call {
        Call { column: self.column(), is_low: self.is_low, is_guns_only: !self.has_small_arms }
    }

    pub(super) fn is_nothing(self) -> bool {
        self.points.is_zero() && self.called.is_none()
    }
}

/// What bears on a volley beside its firers.
#[derive(Clone, Copy)]
pub(super) struct Conditions {
    /// `None` is unlimited.
    pub ammunition: Option<i32>,
    pub is_at_guns_or_wagon: bool,
    pub is_close_combat: bool,
}

impl Volley {
    pub fn is_empty(&self) -> bool {
        self.firers.is_empty() && self.typed.is_zero() && self.called.is_none()
    }

    pub(super) fn has_muskets(&self) -> bool {
        let is_listed = self.firers.iter().any(|firer| matches!(firer.weapons, Weapons::SmallArms(_)));
        self.called.map_or(is_listed, |call| !call.is_guns_only)
    }

    pub(super) fn weigh(&self, conditions: Conditions) -> Result<Weight, Refusal> {
        if let Some(Call { column, is_low, is_guns_only }) = self.called {
            return Ok(Weight { has_small_arms: !is_guns_only, is_low, called: Some(column), ..Weight::default() });
        }
        if self.firers.len() > MAX_FIRERS {
            return Err(Refusal::TooManyFirers);
        }
        let mut scales = Scales::new(conditions);
        let mut range = None;
        for firer in &self.firers {
            if !firer.same_hex || range.is_none() {
                range = Some(firer.range);
                scales.open_hex();
            }
            scales.add(Firer { range: range.unwrap_or(firer.range), ..*firer })?;
        }
        let weight = scales.total();
        Ok(Weight {
            points: weight.points + self.typed,
            has_small_arms: weight.has_small_arms || !self.typed.is_zero(),
            is_low: weight.is_low || self.typed_low_ammo,
            ..weight
        })
    }
}

/// Adds up firers, hex by hex.
struct Scales {
    conditions: Conditions,
    weight: Weight,
    /// What this hex may still fire, in Cs and in gun points.
    room: (i32, i32),
    guns_in_hex: i32,
    served: i32,
    /// Gun points by range column, and by their halvings: for range, for shortage, for disorder.
    pools: Vec<((usize, [bool; 3]), i32)>,
}

impl Scales {
    fn new(conditions: Conditions) -> Self {
        Self { conditions, weight: Weight::default(), room: (0, 0), guns_in_hex: 0, served: 0, pools: Vec::new() }
    }

    fn open_hex(&mut self) {
        (self.room, self.guns_in_hex) = ((FireLevel::A.size(), FULL_BATTERY), 0);
    }

    fn add(&mut self, firer: Firer) -> Result<(), Refusal> {
        firer.check()?;
        let range = if self.conditions.is_close_combat { 0 } else { firer.range.get() };
        match firer.weapons {
            Weapons::SmallArms(level) => self.add_small_arms(firer, level, range),
            Weapons::Guns(guns) => {
                self.guns_in_hex += guns.get();
                if self.guns_in_hex > MOST_GUNS_IN_A_HEX {
                    return Err(Refusal::TooManyGuns(self.guns_in_hex));
                }
                self.add_guns(firer, guns.get().min(self.room.1), range);
            }
        }
        Ok(())
    }

    fn add_small_arms(&mut self, firer: Firer, level: FireLevel, range: i32) {
        let mut size = level.size().min(self.room.0);
        self.room.0 -= size;
        while let Some(part) = FireLevel::within(size) {
            let halves = small_arms_halves(part, firer.plus, range as usize);
            self.weight.points = self.weight.points + FirePoints::of_halves(halves, firer.disorganized.into());
            self.weight.has_small_arms = true;
            self.weight.is_low |= firer.short_of_ammunition;
            size -= part.size();
        }
    }

    fn add_guns(&mut self, firer: Firer, guns: i32, range: i32) {
        self.room.1 -= guns;
        let left = self.conditions.ammunition.map_or(guns, |points| points * FULL_BATTERY - self.served);
        let served = if firer.short_of_ammunition { 0 } else { guns.min(left) };
        self.served += served;
        self.weight.unserved += if firer.short_of_ammunition { 0 } else { guns - served };
        let column = GUN_RANGES.partition_point(|most| *most < range);
        let is_far = range >= LONG_RANGE && !self.conditions.is_at_guns_or_wagon;
        for (is_short, guns) in [(false, served), (true, guns - served)] {
            let key = (column, [is_far, is_short, firer.disorganized]);
            match self.pools.iter_mut().find(|(pool, _)| *pool == key) {
                Some((_, pooled)) => *pooled += guns,
                None => self.pools.push((key, guns)),
            }
        }
    }

    fn total(self) -> Weight {
        let pooled = self.pools.iter().map(|&((column, halvings), guns)| {
            let halves =
                guns / FULL_BATTERY * gun_halves(FULL_BATTERY, column) + gun_halves(guns % FULL_BATTERY, column);
            FirePoints::of_halves(halves, halvings.into_iter().map(u32::from).sum())
        });
        let ammunition = (self.served + FULL_BATTERY - 1) / FULL_BATTERY;
        Weight { points: self.weight.points + pooled.sum(), ammunition, ..self.weight }
    }
}
