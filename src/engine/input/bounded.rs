use super::{BadInput, digits, in_ascii};

/// The whole numbers that a quantity may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The quantity, as the subject of a sentence.
    pub what: &'static str,
    pub min: i32,
    pub max: i32,
}

impl Bounds {
    pub(crate) fn check(&self, number: i32) -> Result<i32, BadInput> {
        if (self.min..=self.max).contains(&number) { Ok(number) } else { Err(BadInput::OutOfBounds(*self)) }
    }

    /// Reads a number as people write it: `5`, `+5`, `5.0`, `5,0`, `5E+00`, or `−5` with any dash.
    ///
    /// # Errors
    /// [`BadInput::OutOfBounds`] for anything else, or a number outside the bounds.
    pub fn parse(&self, text: &str) -> Result<i32, BadInput> {
        let text = in_ascii(text.trim());
        let (sign, unsigned) = match text.strip_prefix(['-', '−', '–', '—', '‐', '‑']) {
            Some(rest) => (-1, rest),
            None => (1, text.strip_prefix('+').unwrap_or(&text)),
        };
        let whole = match unsigned.split_once(['.', ',']) {
            // Three zeros could as well mark thousands.
            Some((whole, "0" | "00")) => whole,
            _ => unsigned,
        };
        self.check(sign * digits(whole).or_else(|| scientific(unsigned)).ok_or(BadInput::OutOfBounds(*self))?)
    }
}

/// A whole number as a spreadsheet's scientific format shows it: `1.90E+01`.
fn scientific(text: &str) -> Option<i32> {
    let (mantissa, exponent) = text.split_once("E+").or(text.split_once("e+"))?;
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let mut places = fraction.chars().map(|place| place.to_digit(10));
    let shift = |number: i32, _| number.checked_mul(10)?.checked_add(places.next().unwrap_or(Some(0))? as i32);
    let number = (0..digits(exponent).filter(|exponent| *exponent < 10)?).try_fold(digits(whole)?, shift)?;
    places.all(|place| place == Some(0)).then_some(number)
}

/// A whole number that is known to lie within its [`Bounds`].
pub trait Bounded: Copy {
    const BOUNDS: &'static Bounds;

    /// The allowed value nearest to `number`.
    fn nearest(number: i32) -> Self;

    fn get(self) -> i32;

    /// # Errors
    /// [`BadInput::OutOfBounds`] if `number` is not allowed.
    fn new(number: i32) -> Result<Self, BadInput> {
        Self::BOUNDS.check(number).map(Self::nearest)
    }
}

/// Declares a [`Bounded`] type that parses, displays and is stored as its number.
macro_rules! bounded {
    ($(#[$meta:meta])* $name:ident, $what:literal, $min:literal..=$max:literal) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "i32")]
        pub struct $name(i32);

        impl $crate::engine::input::Bounded for $name {
            const BOUNDS: &'static $crate::engine::input::Bounds =
                &$crate::engine::input::Bounds { what: $what, min: $min, max: $max };

            fn nearest(number: i32) -> Self {
                Self(number.clamp($min, $max))
            }

            fn get(self) -> i32 {
                self.0
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::engine::input::BadInput;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                <Self as $crate::engine::input::Bounded>::BOUNDS.parse(text).map(Self)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.0.fmt(out)
            }
        }

        impl TryFrom<i32> for $name {
            type Error = $crate::engine::input::BadInput;

            fn try_from(number: i32) -> Result<Self, Self::Error> {
                $crate::engine::input::Bounded::new(number)
            }
        }
    };
}
pub(crate) use bounded;
