//! How each type is stored. The names in [`stored_struct`] and [`stored_enum`] are the save format,
//! and no Rust rename touches them.
//!
//! serde's derives would do the same, but compile a parser into every field, a tenth of the download.

mod reader;
mod syntax;
#[cfg(test)]
mod tests;
mod writer;

pub(crate) use reader::{Object, Reader, Variant};
pub(crate) use syntax::is_json;
pub(crate) use writer::{Writer, quoted};

use std::fmt::Display;

/// Why a record cannot be read. Doubly boxed, since a thin pointer is less code at every `?`.
#[derive(Debug)]
pub(crate) struct Damage(Box<Box<str>>);

impl Damage {
    pub fn new(cause: &dyn Display) -> Self {
        Self(Box::new(cause.to_string().chars().take(200).collect::<String>().into()))
    }

    pub fn expected(what: &str) -> Self {
        Self::new(&format_args!("expected {what}"))
    }

    pub fn cause(self) -> String {
        (*self.0).into()
    }
}

impl From<super::BadInput> for Damage {
    fn from(bad: super::BadInput) -> Self {
        Self::new(&bad)
    }
}

pub(crate) trait Stored: Sized {
    fn write(&self, out: &mut Writer);

    /// Checks the value as its constructor would.
    fn read(json: &mut Reader) -> Result<Self, Damage>;

    fn from_record(record: &str) -> Result<Self, Damage> {
        let mut json = Reader::new(record);
        let value = Self::read(&mut json)?;
        json.finish().map(|()| value)
    }

    fn to_record(&self) -> String {
        let mut out = Writer::default();
        self.write(&mut out);
        out.finish()
    }
}

/// Stores a struct as an object. Every field must be named.
macro_rules! stored_struct {
    ($name:ident { $($field:ident: $key:literal),+ $(,)? }) => {
        impl $crate::engine::stored::Stored for $name {
            fn write(&self, out: &mut $crate::engine::stored::Writer) {
                out.begin("{");
                $(out.key($key); self.$field.write(out);)+
                out.end("}");
            }

            fn read(json: &mut $crate::engine::stored::Reader) -> Result<Self, $crate::engine::stored::Damage> {
                let mut object = json.object(&[$($key),+])?;
                let value = Self { $($field: $crate::engine::stored::read_field(json, &mut object)?),+ };
                json.end_object(&object).map(|()| value)
            }
        }
    };
}
pub(crate) use stored_struct;

/// Stores each variant as `"name"`, `{"name": value}` or `{"name": [values]}`.
macro_rules! stored_enum {
    ($name:ident { $($key:literal => $variant:ident $(($($value:ident),+))?),+ $(,)? }) => {
        impl $crate::engine::stored::Stored for $name {
            fn write(&self, out: &mut $crate::engine::stored::Writer) {
                let ending = match self {
                    $(Self::$variant $(($($value),+))? => {
                        let ending = out.variant($key, <[&str]>::len(&[$($(stringify!($value)),+)?]));
                        $($($value.write(out);)+)?
                        ending
                    })+
                };
                out.end(ending);
            }

            fn read(json: &mut $crate::engine::stored::Reader) -> Result<Self, $crate::engine::stored::Damage> {
                enum Kind { $($variant),+ }
                const KINDS: &[Kind] = &[$(Kind::$variant),+];
                const VARIANTS: &[$crate::engine::stored::Variant] =
                    &[$(($key, <[&str]>::len(&[$($(stringify!($value)),+)?]))),+];

                let place = json.variant(VARIANTS)?;
                let value = match KINDS[place] {
                    $(Kind::$variant => {
                        $($(let $value = $crate::engine::stored::Stored::read(json)?;)+)?
                        Self::$variant $(($($value),+))?
                    })+
                };
                json.end_variant(VARIANTS[place]).map(|()| value)
            }
        }
    };
}
pub(crate) use stored_enum;

/// Stores a type as the text that it displays and parses.
macro_rules! stored_as_text {
    ($name:ident) => {
        impl $crate::engine::stored::Stored for $name {
            fn write(&self, out: &mut $crate::engine::stored::Writer) {
                out.text(&self.to_string());
            }

            fn read(json: &mut $crate::engine::stored::Reader) -> Result<Self, $crate::engine::stored::Damage> {
                Ok(json.text()?.parse()?)
            }
        }
    };
}
pub(crate) use stored_as_text;

pub(crate) fn read_field<T: Stored>(json: &mut Reader, object: &mut Object) -> Result<T, Damage> {
    json.field(object)?;
    T::read(json)
}

impl Stored for bool {
    fn write(&self, out: &mut Writer) {
        out.begin(if *self { "true" } else { "false" });
    }

    fn read(json: &mut Reader) -> Result<Self, Damage> {
        let is_true = json.literal("true")?;
        if is_true || json.literal("false")? { Ok(is_true) } else { Err(Damage::expected("true or false")) }
    }
}

macro_rules! stored_as_number {
    ($($number:ty),+) => {$(
        impl Stored for $number {
            fn write(&self, out: &mut Writer) {
                out.begin(&self.to_string());
            }

            fn read(json: &mut Reader) -> Result<Self, Damage> {
                json.number()?.try_into().map_err(|_| Damage::expected("a number within its range"))
            }
        }
    )+};
}
stored_as_number!(i32, usize);

impl<T: Stored> Stored for Option<T> {
    fn write(&self, out: &mut Writer) {
        match self {
            Some(value) => value.write(out),
            None => out.begin("null"),
        }
    }

    fn read(json: &mut Reader) -> Result<Self, Damage> {
        if json.literal("null")? { Ok(None) } else { T::read(json).map(Some) }
    }
}

impl<T: Stored> Stored for Box<T> {
    fn write(&self, out: &mut Writer) {
        T::write(self, out);
    }

    fn read(json: &mut Reader) -> Result<Self, Damage> {
        T::read(json).map(Self::new)
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn write(&self, out: &mut Writer) {
        out.begin("[");
        self.iter().for_each(|item| item.write(out));
        out.end("]");
    }

    fn read(json: &mut Reader) -> Result<Self, Damage> {
        json.list()?;
        let mut items = Self::new();
        while json.has_item() {
            // Most lists hold one item, and a long game keeps tens of thousands of them.
            items.reserve_exact(usize::from(items.is_empty()));
            items.push(T::read(json)?);
        }
        Ok(items)
    }
}

/// Stores a tuple, or a tuple struct, as a list.
macro_rules! stored_as_list {
    ($name:ty, $build:expr, $($value:ident $place:tt),+) => {
        impl $crate::engine::stored::Stored for $name {
            fn write(&self, out: &mut $crate::engine::stored::Writer) {
                out.begin("[");
                $(self.$place.write(out);)+
                out.end("]");
            }

            fn read(json: &mut $crate::engine::stored::Reader) -> Result<Self, $crate::engine::stored::Damage> {
                json.list()?;
                $(let $value = $crate::engine::stored::Stored::read(json)?;)+
                json.end_list()?;
                $build($($value),+)
            }
        }
    };
}
pub(crate) use stored_as_list;
