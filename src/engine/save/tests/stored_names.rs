//! Reads the frozen saves through a deserializer that notes every field and variant on offer, so
//! that no stored name can be added without a save that holds it.

use crate::engine::{
    game::{Entry, Format},
    save::Head,
};
use serde::{
    Deserialize, Deserializer,
    de::{
        IntoDeserializer, Visitor,
        value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer},
    },
};
use serde_json::{Error, Value};
use std::{cell::RefCell, collections::BTreeSet, fs};

/// Each as its type's name and its own.
type Names = BTreeSet<(&'static str, &'static str)>;

#[derive(Default)]
struct Notes {
    offered: Names,
    held: Names,
}

#[derive(Clone, Copy)]
struct Spy<'a>(&'a Value, &'a RefCell<Notes>);

impl<'a> Spy<'a> {
    fn note(self, owner: &'static str, names: &'static [&'static str]) {
        let mut notes = self.1.borrow_mut();
        let held = names.iter().filter(|name| self.0.get(name).is_some() || self.0 == *name);
        notes.held.extend(held.map(|name| (owner, *name)));
        notes.offered.extend(names.iter().map(|name| (owner, *name)));
    }

    fn fields(self) -> MapDeserializer<'a, impl Iterator<Item = (&'a str, Self)>, Error> {
        let fields = self.0.as_object().into_iter().flatten();
        MapDeserializer::new(fields.map(move |(key, value)| (key.as_str(), Spy(value, self.1))))
    }
}

impl<'a> IntoDeserializer<'a, Error> for Spy<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for Spy<'a> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Array(items) => visitor.visit_seq(SeqDeserializer::new(items.iter().map(|item| Spy(item, self.1)))),
            plain => plain.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.note(name, fields);
        visitor.visit_map(self.fields())
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.note(name, variants);
        match self.0 {
            Value::Object(_) => visitor.visit_enum(MapAccessDeserializer::new(self.fields())),
            bare => bare.deserialize_enum(name, variants, visitor),
        }
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct seq tuple
        tuple_struct map identifier ignored_any
    }
}

/// The records of each game that is frozen in one format.
fn frozen_games(format: u32) -> Vec<Vec<Value>> {
    let folder = fs::read_dir(format!("{}/tests/saves/v{format}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let files = folder.map(|file| serde_json::from_slice::<Value>(&fs::read(file.unwrap().path()).unwrap()).unwrap());
    files.flat_map(|file| Vec::<Vec<Value>>::deserialize(&file["games"]).unwrap()).collect()
}

fn names_in(games: impl IntoIterator<Item = Vec<Value>>) -> Notes {
    let notes = RefCell::default();
    for records in games {
        Head::deserialize(Spy(&records[0], &notes)).unwrap();
        for record in &records[1..] {
            Entry::deserialize(Spy(record, &notes)).unwrap();
        }
    }
    notes.into_inner()
}

#[test]
fn the_frozen_saves_hold_every_stored_name() {
    let Notes { offered, held } = names_in((1..=Format::NEWEST.0).flat_map(frozen_games));
    assert!(held.len() > 100, "only {} stored names were found", held.len());
    assert_eq!(offered.difference(&held).collect::<Vec<_>>(), Vec::<&(&str, &str)>::new());
}

#[test]
fn one_frozen_backup_holds_every_name_of_formats_1_and_2() {
    let file: Value = serde_json::from_str(include_str!("../../../../tests/saves/v2/every-record.json")).unwrap();
    let held = names_in(Vec::<Vec<Value>>::deserialize(&file["games"]).unwrap()).held;
    assert_eq!(held, names_in((1..=2).flat_map(frozen_games)).held);
}
