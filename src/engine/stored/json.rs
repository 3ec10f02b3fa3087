//! A JSON value that has been read.

use super::{Damage, Depth, parse};
use std::borrow::Cow;

/// Several times as deep as any record is.
const DEEPEST: usize = 64;

/// A parsed record, as far as the save format uses JSON.
pub(crate) enum Json<'a> {
    Null,
    Bool(bool),
    Number(i32),
    /// A number that this format never holds. A later one may, and must still be known by its version.
    OtherNumber,
    Text(Cow<'a, str>),
    List(Vec<Self>),
    Object(Vec<(Cow<'a, str>, Self)>),
    /// The text of a value that lies deeper than was asked for.
    Unread(&'a str),
}

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Damage> {
        parse(text, Depth::RefusedAt(DEEPEST)).map_err(|error| Damage::new(&error))
    }

    pub fn text(&self) -> Result<&str, Damage> {
        if let Self::Text(text) = self { Ok(text) } else { Err(Damage::expected("text")) }
    }

    pub fn unread(&self) -> Result<&'a str, Damage> {
        if let Self::Unread(text) = self { Ok(text) } else { Err(Damage::expected("a record")) }
    }

    pub fn list(&self) -> Result<&[Self], Damage> {
        if let Self::List(items) = self { Ok(items) } else { Err(Damage::expected("a list")) }
    }

    pub fn field(&self, name: &str) -> Result<&Self, Damage> {
        let Self::Object(fields) = self else { return Err(Damage::expected("an object")) };
        let found = fields.iter().find(|(key, _)| key == name);
        found.map(|(_, value)| value).ok_or_else(|| Damage::new(&format_args!("“{name}” is missing")))
    }

    /// `"name"` or `{"name": content}`, as the name and the content.
    pub fn variant(&self) -> Result<(&str, &Self), Damage> {
        match self {
            Self::Object(fields) if fields.len() == 1 => Ok((&fields[0].0, &fields[0].1)),
            name => Ok((name.text()?, &Self::Null)),
        }
    }

    /// No value is null, one is itself, and more are a list.
    pub fn values<const COUNT: usize>(&self) -> Result<&[Self; COUNT], Damage> {
        let values = match self {
            _ if COUNT == 1 => std::slice::from_ref(self),
            Self::Null => &[],
            _ => self.list()?,
        };
        values.try_into().map_err(|_| Damage::expected("a list of another length"))
    }
}
