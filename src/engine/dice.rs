//! Dice: the player's own, or the app's.

use super::input::{Bounded, bounded};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use std::fmt;

bounded!(
    /// The face of one die.
    Die, "A die", 1..=6
);
bounded!(
    /// The total of two dice.
    TwoDice, "The total of two dice", 2..=12
);
bounded!(
    /// Percentile dice, read from 00 to 99.
    Percentile, "A percentile roll", 0..=99
);

impl TwoDice {
    /// Every total, from 2 to 12.
    pub fn all() -> impl Iterator<Item = Self> {
        (2..=12).map(Self)
    }

    /// How many of the 36 throws give this total.
    pub(crate) fn ways(self) -> i32 {
        6 - (self.0 - 7).abs()
    }
}

/// A chance out of the 36 throws of two dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance(pub(crate) i32);

impl Chance {
    pub(crate) fn of(counts: impl Fn(TwoDice) -> bool) -> Self {
        Self(TwoDice::all().filter(|total| counts(*total)).map(TwoDice::ways).sum())
    }

    pub fn of_36(self) -> i32 {
        self.0
    }

    /// Rounded to the nearest whole percent.
    pub fn percent(self) -> i32 {
        (self.0 * 100 + 18) / 36
    }
}

/// Where a roll comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll<T> {
    /// The player threw real dice.
    Entered(T),
    App,
}

bounded!(Fallen, "A roll", 0..=99);

/// A roll as it fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rolled {
    #[serde(rename = "total")]
    pub total: Fallen,
    #[serde(rename = "app")]
    pub by_app: bool,
}

impl Rolled {
    pub fn get(self) -> i32 {
        self.total.0
    }
}

impl fmt::Display for Rolled {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Only percentile dice show a 0, and they read 00.
        write!(
            out,
            "{}rolled {}{}",
            if self.by_app { "app " } else { "" },
            if self.get() == 0 { "0" } else { "" },
            self.get()
        )
    }
}

/// The app's dice. The engine has no randomness of its own, so the caller seeds them.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn one(&mut self, roll: Roll<Die>) -> Rolled {
        self.resolve(roll, |dice| dice.between(1, 6))
    }

    pub(crate) fn two(&mut self, roll: Roll<TwoDice>) -> Rolled {
        self.resolve(roll, |dice| dice.between(1, 6) + dice.between(1, 6))
    }

    pub(crate) fn percentile(&mut self, roll: Roll<Percentile>) -> Rolled {
        self.resolve(roll, |dice| dice.between(0, 99))
    }

    fn between(&mut self, low: u8, high: u8) -> u8 {
        self.0.random_range(low..=high)
    }

    fn resolve<T: Bounded>(&mut self, roll: Roll<T>, throw: impl FnOnce(&mut Self) -> u8) -> Rolled {
        match roll {
            Roll::Entered(value) => Rolled { total: Fallen(value.get()), by_app: false },
            Roll::App => Rolled { total: Fallen(throw(self).into()), by_app: true },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_apps_two_dice_fall_as_real_ones_do() {
        let mut dice = Dice::seeded(1);
        let mut seen = [0; 13];
        for _ in 0..36_000 {
            seen[dice.two(Roll::App).get() as usize] += 1;
        }
        for total in TwoDice::all() {
            let off: i32 = seen[total.get() as usize] - total.ways() * 1000;
            assert!(off.abs() < 250, "{total} is off by {off}");
        }
    }

    #[test]
    fn percentile_dice_read_00_to_99() {
        let mut dice = Dice::seeded(2);
        let seen: std::collections::BTreeSet<_> = (0..5000).map(|_| dice.percentile(Roll::App).get()).collect();
        assert_eq!(seen, (0..=99).collect());
    }
}
