//! The experience factor, which the game prints in tenths.

use crate::engine::{BadInput, input::in_ascii};
use serde::{Deserialize, Serialize, Serializer};
use std::{fmt, ops::RangeInclusive, str::FromStr};

const TENTHS: RangeInclusive<i32> = 10..=200;

/// A federation's experience factor: the mean of its battalions', from 1 to 20, in tenths.
///
/// ```
/// use adjutant::engine::austerlitz::Ef;
///
/// let printed: Ef = "6,7".parse().unwrap();
/// assert_eq!((printed.tenths(), printed.to_string()), (67, "6.7".to_owned()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "f64")]
pub struct Ef(i32);

impl Ef {
    pub const NEWLY_RAISED: Self = Self(30);

    /// The allowed EF nearest to `tenths`.
    pub fn from_tenths(tenths: i32) -> Self {
        Self(tenths.clamp(*TENTHS.start(), *TENTHS.end()))
    }

    pub fn tenths(self) -> i32 {
        self.0
    }

    pub fn is_whole(self) -> bool {
        self.0 % 10 == 0
    }
}

impl TryFrom<f64> for Ef {
    type Error = BadInput;

    fn try_from(ef: f64) -> Result<Self, BadInput> {
        let tenths = (ef * 10.0).round() as i32;
        let is_exact = f64::from(tenths) / 10.0 == ef;
        if is_exact && TENTHS.contains(&tenths) { Ok(Self(tenths)) } else { Err(BadInput::NotAnEf) }
    }
}

impl FromStr for Ef {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let text = in_ascii(text.trim()).replace(',', ".");
        // Three zeros could as well mark thousands.
        let number = text.parse::<f64>().ok().filter(|_| !text.ends_with(".000"));
        number.ok_or(BadInput::NotAnEf)?.try_into()
    }
}

impl fmt::Display for Ef {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_whole() { write!(out, "{}", self.0 / 10) } else { write!(out, "{}.{}", self.0 / 10, self.0 % 10) }
    }
}

/// A whole one is stored with no point, which is all that formats 1 and 2 can hold.
impl Serialize for Ef {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if self.is_whole() { out.serialize_i32(self.0 / 10) } else { out.serialize_f64(f64::from(self.0) / 10.0) }
    }
}
