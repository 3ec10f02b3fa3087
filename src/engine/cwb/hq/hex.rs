use crate::engine::{
    BadInput,
    input::{digits, in_ascii},
};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};

/// A hex such as `A29.17`. The app has no map, so it is only a note.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Hex(String);

impl Hex {
    /// Stands for any hex in a working. It is never stored.
    pub(super) const UNNAMED: Self = Self(String::new());
}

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
