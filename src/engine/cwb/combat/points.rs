use crate::engine::{
    BadInput,
    input::{digits, in_ascii},
};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, iter, ops, str::FromStr};

/// The parts in a point: half a point can be halved three times.
const PARTS: i32 = 16;
const MOST: i32 = 999;

/// Fire points, with their fractions kept. They read and display as `6`, `0.5` or `2.25`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct FirePoints(i32);

impl FirePoints {
    pub(super) fn of_halves(halves: i32, halvings: u32) -> Self {
        Self((halves * PARTS / 2) >> halvings)
    }

    /// Rounded down.
    pub fn whole(self) -> i32 {
        self.0 / PARTS
    }

    pub fn is_zero(self) -> bool {
        self.0 == 0
    }
}

impl ops::Add for FirePoints {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self((self.0 + other.0).min(MOST * PARTS))
    }
}

impl iter::Sum for FirePoints {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::default(), ops::Add::add)
    }
}

/// A sixteenth is 0.0625.
const PLACES: usize = 4;
const PART_IN_PLACES: i32 = 625;

impl FromStr for FirePoints {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let text = in_ascii(text.trim()).replace('½', ".5").replace('¼', ".25").replace('¾', ".75");
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((&text, ""));
        let read = || {
            let whole = if whole.is_empty() && !fraction.is_empty() { 0 } else { digits(whole)? };
            let fraction = format!("{:0<PLACES$}", fraction.trim_end_matches('0'));
            let fraction =
                digits(&fraction).filter(|places| fraction.len() == PLACES && places % PART_IN_PLACES == 0)?;
            Some(whole.checked_mul(PARTS)?.checked_add(fraction / PART_IN_PLACES)?)
                .filter(|parts| *parts <= MOST * PARTS)
        };
        read().map(Self).ok_or(BadInput::NotFirePoints)
    }
}

impl fmt::Display for FirePoints {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let fraction = format!(".{:0PLACES$}", self.0 % PARTS * PART_IN_PLACES);
        write!(out, "{}{}", self.whole(), fraction.trim_end_matches(['0', '.']))
    }
}
