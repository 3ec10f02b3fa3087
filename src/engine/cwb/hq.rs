//! The army HQ (V1 to V6).

use crate::engine::input::{BadInput, digits, in_ascii, keywords};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

keywords! {
    /// V2: the HQ counter is face up or inverted.
    #[derive(Default)]
    HqState, "The HQ" {
        #[default]
        Stationary = "stationary" "Stationary",
        Moving = "moving" "Moving",
    }
}

impl HqState {
    #[must_use]
    pub fn flipped(self) -> Self {
        if self == Self::Moving { Self::Stationary } else { Self::Moving }
    }
}

keywords! {
    /// Why an HQ's state or hex changed, other than by a settling roll.
    HqChange, "The change" {
        Moved = "moved" "moved",
        Displaced = "displaced" "displaced",
        Entered = "entered" "entered the map",
        NewCommander = "new-commander" "went to its new commander",
        Corrected = "corrected" "corrected",
    }
}

/// A hex such as `A29.17`. The app has no map, so it is only a note.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Hex(String);

impl FromStr for Hex {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let text = in_ascii(text.trim()).to_ascii_uppercase();
        let numbers = text.strip_prefix(|first: char| first.is_ascii_uppercase()).unwrap_or(&text);
        let map = &text[..text.len() - numbers.len()];
        let is_number = |part: &str| part.trim().len() <= 3 && digits(part).is_some();
        match numbers.split_once(['.', ',']) {
            Some((row, hex)) if is_number(row) && is_number(hex) => {
                Ok(Self(format!("{map}{}.{}", row.trim(), hex.trim())))
            }
            _ => Err(BadInput::NotAHex),
        }
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// An army's HQ, and with it the army commander (V1).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hq {
    pub state: HqState,
    pub hex: Option<Hex>,
}
