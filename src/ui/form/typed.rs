//! A typed value that a form keeps. The controls read and change the value, and only its [`Inputs`] know the keys.

use super::Form;
use crate::platform::params::Params;
use adjutant::engine::{BadInput, Bounds, Rule};
use leptos::prelude::*;

/// A value as a link or a draft spells it.
pub trait Spelled: Sized {
    fn read(text: &str) -> Result<Self, BadInput>;
    fn spelled(&self) -> String;
}

/// A value of several inputs. The one function serves for reading and for writing, so the two cannot disagree.
pub trait Inputs: Clone + PartialEq + Send + Sync + 'static {
    fn inputs(&mut self, codec: &mut Codec);

    /// This value with the inputs that are `given`, and the first of them that is bad.
    fn with_inputs(mut self, prefix: &str, given: &Params) -> (Self, Option<BadLink>) {
        let mut codec = Codec { prefix, given: Some(given), ..Codec::default() };
        self.inputs(&mut codec);
        (self, codec.fault)
    }

    fn spelled(mut self, prefix: &str) -> Params {
        let mut codec = Codec { prefix, ..Codec::default() };
        self.inputs(&mut codec);
        codec.written
    }
}

/// An input that cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub struct BadLink {
    pub key: String,
    pub message: String,
    pub rule: Option<Rule>,
}

#[derive(Default)]
pub struct Codec<'a> {
    prefix: &'a str,
    /// `None` while writing.
    given: Option<&'a Params>,
    written: Params,
    fault: Option<BadLink>,
}

impl<'a> Codec<'a> {
    pub fn input<T: Spelled>(&mut self, name: &str, value: &mut T) {
        let key = format!("{}{name}", self.prefix);
        match self.given.map(|given| given.get(&key).map(T::read)) {
            None => self.written.set(&key, &value.spelled()),
            Some(None) => {}
            Some(Some(Ok(read))) => *value = read,
            Some(Some(Err(cause))) => self.refuse(&key, cause, None),
        }
    }

    /// What is being read.
    pub fn given(&self) -> Option<&'a Params> {
        self.given
    }

    pub fn refuse(&mut self, key: &str, cause: impl std::fmt::Display, rule: Option<Rule>) {
        let text = self.given.and_then(|given| given.get(key)).unwrap_or_default();
        self.fault
            .get_or_insert(BadLink { key: key.to_owned(), message: format!("{key} is “{text}”. {cause}"), rule });
    }
}

pub struct Typed<T: Inputs> {
    form: Form,
    prefix: &'static str,
    /// What it is while no input is given.
    start: Signal<T>,
    read: Memo<(T, Option<BadLink>)>,
}

impl<T: Inputs> Clone for Typed<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Inputs> Copy for Typed<T> {}

impl Form {
    /// Several values may share a form. Their keys begin with their `prefix`.
    pub fn keeping<T: Inputs>(self, prefix: &'static str, start: impl Into<Signal<T>>) -> Typed<T> {
        let start = start.into();
        let read = Memo::new(move |_| start.get().with_inputs(prefix, &self.following().read()));
        Typed { form: self, prefix, start, read }
    }
}

impl<T: Inputs> Typed<T> {
    /// A bad input counts as not given.
    pub fn with<U>(self, read: impl FnOnce(&T) -> U) -> U {
        read(&self.read.read().0)
    }

    pub fn checked(self) -> Result<T, BadLink> {
        let (value, fault) = self.read.get();
        fault.map_or(Ok(value), Err)
    }

    /// For a box that is typed in, and so must keep text that is not yet a value.
    pub fn form(self) -> Form {
        self.form
    }

    pub fn key(self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    /// Only the inputs that change are written, so whatever else was typed stays as it was.
    pub fn update(self, change: impl FnOnce(&mut T)) {
        let (before, mut after) = (self.with(T::clone), self.with(T::clone));
        change(&mut after);
        let [start, before, after] = [self.start.get(), before, after].map(|value| value.spelled(self.prefix));
        let changed = before.keys().chain(after.keys()).filter(|key| before.get(key) != after.get(key));
        self.form.replace(changed.fold(self.form.values(), |values, key| match after.get(key) {
            Some(text) if Some(text) != start.get(key) => values.with(key, text),
            _ => values.without(key),
        }));
    }
}

impl Spelled for bool {
    fn read(text: &str) -> Result<Self, BadInput> {
        Ok(Bounds { what: "It", min: 0, max: 1 }.parse(text)? == 1)
    }

    fn spelled(&self) -> String {
        u8::from(*self).to_string()
    }
}

impl<T: Spelled> Spelled for Option<T> {
    fn read(text: &str) -> Result<Self, BadInput> {
        (!matches!(text.trim(), "" | "-")).then(|| T::read(text)).transpose()
    }

    fn spelled(&self) -> String {
        self.as_ref().map(T::spelled).unwrap_or_default()
    }
}

/// `a-1.b-2-plus.5-3`
impl<T: Spelled> Spelled for Vec<T> {
    fn read(text: &str) -> Result<Self, BadInput> {
        text.split(['.', ',', ' ']).filter(|item| !item.is_empty()).map(T::read).collect()
    }

    fn spelled(&self) -> String {
        let item = |item: &T| Some(item.spelled()).filter(|text| !text.is_empty()).unwrap_or("-".to_owned());
        self.iter().map(item).collect::<Vec<_>>().join(".")
    }
}

/// Spells each type by its `FromStr`, and by `$write`.
macro_rules! spelled {
($write:expr => $($type:ty),+) => {$(
impl $crate::ui::form::Spelled for $type {
fn read(text: &str) -> Result<Self, adjutant::engine::BadInput> {
text.parse()
}

fn spelled(&self) -> String {
$write(self.to_owned()).to_string()
}
}
)+};
}
pub(crate) use spelled;
