use super::BadInput;
use serde::Serialize;
use serde_with::DeserializeFromStr;
use std::{fmt, ops::Deref, str::FromStr};

fn within(what: &'static str, limit: usize, text: &str) -> Result<String, BadInput> {
    let text = text.trim();
    match text.chars().count() {
        length if length > limit => Err(BadInput::TooLong { what, limit, length }),
        _ => Ok(text.to_owned()),
    }
}

macro_rules! limited_text {
    ($(#[$meta:meta])* $name:ident, $what:literal, $limit:literal) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, DeserializeFromStr)]
        pub struct $name(String);

        impl FromStr for $name {
            type Err = BadInput;

            fn from_str(text: &str) -> Result<Self, BadInput> {
                within($what, $limit, text).map(Self)
            }
        }

        impl Deref for $name {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str(&self.0)
            }
        }
    };
}

limited_text!(
    /// The name of a game, command, leader or federation: up to 100 characters, and may be empty.
    Name, "A name", 100
);
limited_text!(
    /// The reason for a modifier: up to 200 characters.
    Note, "A note", 200
);
limited_text!(
    /// What an order says: up to 5,000 characters.
    OrderText, "An order", 5000
);

impl Name {
    /// Whether the two differ at most in case, in spaces or in the shape of an apostrophe.
    pub fn is_like(&self, other: &str) -> bool {
        // Names of one kind tend to begin alike, and differ in a number at their end.
        essence(self).rev().eq(essence(other).rev())
    }

    /// A name that the engine makes up, cut to the limit.
    pub(crate) fn fitting(text: &str) -> Self {
        Self(text.chars().take(100).collect::<String>().trim().to_owned())
    }
}

fn essence(name: &str) -> impl DoubleEndedIterator<Item = char> {
    let letters = name.chars().filter(|letter| !letter.is_whitespace()).flat_map(char::to_lowercase);
    letters.map(|letter| if "’‘ʼ`´′＇".contains(letter) { '\'' } else { letter })
}
