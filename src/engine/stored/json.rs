//! JSON text, in and out. serde_json does the parsing and the escaping.

use super::Damage;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use std::{borrow::Cow, fmt};

/// A parsed record, as far as the save format uses JSON.
pub(crate) enum Json<'a> {
    Null,
    Bool(bool),
    Number(i32),
    /// A number that this format never holds. A later one may, and must still be known by its version.
    OtherNumber,
    Text(Cow<'a, str>),
    List(Vec<Self>),
    Object(Vec<(Self, Self)>),
}

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Damage> {
        serde_json::from_str(text).map_err(|error| Damage::new(&error))
    }

    pub fn text(&self) -> Result<&str, Damage> {
        if let Self::Text(text) = self { Ok(text) } else { Err(Damage::expected("text")) }
    }

    pub fn list(&self) -> Result<&[Self], Damage> {
        if let Self::List(items) = self { Ok(items) } else { Err(Damage::expected("a list")) }
    }

    pub fn field(&self, name: &str) -> Result<&Self, Damage> {
        let Self::Object(fields) = self else { return Err(Damage::expected("an object")) };
        let found = fields.iter().find(|(key, _)| matches!(key, Self::Text(key) if key == name));
        found.map(|(_, value)| value).ok_or_else(|| Damage::new(&format_args!("“{name}” is missing")))
    }

    /// `"name"` or `{"name": content}`, as the name and the content.
    pub fn variant(&self) -> Result<(&str, &Self), Damage> {
        match self {
            Self::Object(fields) if fields.len() == 1 => Ok((fields[0].0.text()?, &fields[0].1)),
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

impl<'de> Deserialize<'de> for Json<'de> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(Builder)
    }
}

struct Builder;

impl<'de> Visitor<'de> for Builder {
    type Value = Json<'de>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Self::Value, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Self::Value, E> {
        Ok(number.try_into().map_or(Json::OtherNumber, Json::Number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self::Value, E> {
        Ok(number.try_into().map_or(Json::OtherNumber, Json::Number))
    }

    fn visit_f64<E>(self, _: f64) -> Result<Self::Value, E> {
        Ok(Json::OtherNumber)
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Json::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some(field) = object.next_entry()? {
            fields.push(field);
        }
        Ok(Json::Object(fields))
    }
}

pub(crate) fn quoted(text: &str) -> String {
    serde_json::to_string(text).expect("any text can be written as JSON")
}

/// JSON being written, with no spaces. It puts in the commas.
#[derive(Default)]
pub(crate) struct Writer(String);

impl Writer {
    /// A number, a literal, or an opening bracket.
    pub fn begin(&mut self, token: &str) {
        if !matches!(self.0.as_bytes().last(), None | Some(b'[' | b'{' | b':')) {
            self.0.push(',');
        }
        self.0 += token;
    }

    pub fn end(&mut self, brackets: &str) {
        self.0 += brackets;
    }

    pub fn text(&mut self, text: &str) {
        self.begin(&quoted(text));
    }

    pub fn key(&mut self, name: &str) {
        self.text(name);
        self.end(":");
    }

    /// The counterpart of [`Json::variant`] and [`Json::values`]. Gives what must end it.
    pub fn variant(&mut self, name: &str, values: usize) -> &'static str {
        if values == 0 {
            self.text(name);
            return "";
        }
        self.begin("{");
        self.key(name);
        if values == 1 {
            return "}";
        }
        self.begin("[");
        "]}"
    }

    pub fn finish(self) -> String {
        self.0
    }
}
