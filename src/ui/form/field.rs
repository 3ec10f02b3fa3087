//! The kinds of field, and how each reads its text.

use super::{Form, TRIED};
use adjutant::engine::{BadInput, Bounded, Bounds, Figure, Keyword, Vocabulary, austerlitz::Ef};
use leptos::prelude::*;
use std::{fmt::Display, marker::PhantomData, str::FromStr};

const FLAG: Bounds = Bounds { what: "It", min: 0, max: 1 };

/// One thing that a field offers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Choice {
    /// What the form keeps.
    pub value: String,
    pub label: String,
    /// A quieter second line.
    pub caption: String,
    /// It is offered after the others, and looks different.
    pub is_apart: bool,
    /// It stays a chip in a list that is too long for chips.
    pub is_likely: bool,
    /// A draft has been begun for it.
    pub is_drafted: bool,
}

impl Choice {
    /// As the first choice, it leaves no chip chosen.
    pub const UNDECIDED: Self = Self {
        value: String::new(),
        label: String::new(),
        caption: String::new(),
        is_apart: false,
        is_likely: false,
        is_drafted: false,
    };

    pub fn new(value: impl Display, label: impl Display) -> Self {
        Self { value: value.to_string(), label: label.to_string(), ..Self::default() }
    }

    pub fn fixed(pairs: &[(&str, &str)]) -> Vec<Self> {
        pairs.iter().map(|(value, label)| Self::new(value, label)).collect()
    }
}

#[derive(Clone, Copy)]
enum Offer {
    Text(fn(&str) -> Result<(), BadInput>),
    Number(Bounds),
    /// It steps by whole points.
    Ef,
    Word(&'static Vocabulary),
    /// A choice that is no longer offered gives way to the default.
    Choice(Memo<Vec<Choice>>),
    /// A choice that is no longer offered is a fault.
    Pinned(Memo<Vec<Choice>>),
}

/// A field without its type, as controls take it.
#[derive(Clone, Copy)]
pub struct Input(StoredValue<Parts>);

struct Parts {
    spec: Spec,
    /// As typed, or else the default.
    text: Memo<String>,
    /// The text in its plainest form, or what is wrong with it.
    reading: Memo<Result<String, String>>,
}

#[derive(Clone)]
struct Spec {
    form: Form,
    key: TextProp,
    default: TextProp,
    offer: Offer,
}

pub struct Field<T>(Input, PhantomData<fn() -> T>);

#[derive(Clone, Copy)]
pub struct Flag(Input);

impl Form {
    pub fn field<T: FromStr<Err = BadInput>>(self, key: impl Into<TextProp>, default: impl Into<TextProp>) -> Field<T> {
        self.typed(key, default, Offer::Text(|text| text.parse::<T>().map(drop)))
    }

    /// It may be left empty. See [`Field::if_given`].
    pub fn optional<T: FromStr<Err = BadInput>>(
        self,
        key: impl Into<TextProp>,
        default: impl Into<TextProp>,
    ) -> Field<T> {
        self.typed(
            key,
            default,
            Offer::Text(|text| if text.trim().is_empty() { Ok(()) } else { text.parse::<T>().map(drop) }),
        )
    }

    /// Any text at all.
    pub fn free(self, key: &'static str) -> Input {
        Input::new(self, key.into(), "".into(), Offer::Text(|_| Ok(())))
    }

    pub fn number<B: Bounded>(self, key: impl Into<TextProp>, default: impl Into<TextProp>) -> Field<B> {
        self.typed(key, default, Offer::Number(*B::BOUNDS))
    }

    pub fn number_within(self, key: &'static str, bounds: Bounds, default: impl Into<TextProp>) -> Field<i32> {
        self.typed(key, default, Offer::Number(bounds))
    }

    pub fn ef(self, key: &'static str, default: impl Into<TextProp>) -> Field<Ef> {
        self.typed(key, default, Offer::Ef)
    }

    pub fn flag(self, key: impl Into<TextProp>, default: impl Into<Signal<bool>>) -> Flag {
        let default = default.into();
        let default = move || if default.get() { "1" } else { "0" };
        Flag(Input::new(self, key.into(), default.into(), Offer::Number(FLAG)))
    }

    /// `default` is a word's key.
    pub fn keyword<K: Keyword>(self, key: impl Into<TextProp>, default: impl Into<TextProp>) -> Field<K> {
        self.keyword_of(key, K::VOCABULARY, default)
    }

    /// Offers and takes only some of its type's words.
    pub fn keyword_of<K>(
        self,
        key: impl Into<TextProp>,
        words: &'static Vocabulary,
        default: impl Into<TextProp>,
    ) -> Field<K> {
        self.typed(key, default, Offer::Word(words))
    }

    /// With a `default` that is not offered, it is the first choice.
    pub fn choice<T>(
        self,
        key: impl Into<TextProp>,
        choices: Signal<Vec<Choice>>,
        default: impl Into<TextProp>,
    ) -> Field<T> {
        self.typed(key, default, Offer::Choice(remembering(choices)))
    }

    /// Whom the whole draft is for. It never passes to another unasked.
    pub fn addressee<T>(self, key: &'static str, choices: Signal<Vec<Choice>>) -> Field<T> {
        let field = self.typed(key, "", Offer::Pinned(remembering(choices)));
        self.0.write_value().pinned.push(field.0);
        field
    }

    fn typed<T>(self, key: impl Into<TextProp>, default: impl Into<TextProp>, offer: Offer) -> Field<T> {
        Field(Input::new(self, key.into(), default.into(), offer), PhantomData)
    }
}

fn remembering(choices: Signal<Vec<Choice>>) -> Memo<Vec<Choice>> {
    Memo::new(move |_| choices.get())
}

impl Spec {
    /// What the player has given, while it stands.
    fn given(&self) -> Option<String> {
        let (values, key) = (self.form.following().read(), self.key.get());
        let stands = values.get(&replaced_key(&key)).is_none_or(|replaced| replaced == &*self.default.get());
        values.get(&key).filter(|_| stands).map(str::to_owned)
    }

    fn text(&self) -> String {
        let (given, default) = (self.given(), self.default.get().into_owned());
        match (self.offer, given) {
            (Offer::Pinned(_), Some(given)) => given,
            (Offer::Choice(choices) | Offer::Pinned(choices), given) => {
                let choices = choices.read();
                let offered = |value: &String| choices.iter().any(|choice| choice.value == *value);
                let first = choices.first().map(|first| first.value.clone());
                [given, Some(default), first].into_iter().flatten().find(offered).unwrap_or_default()
            }
            (_, given) => given.unwrap_or(default),
        }
    }
}

/// Where an editing form notes the game's value that a change would replace.
fn replaced_key(key: &str) -> String {
    format!("was:{key}")
}

impl Offer {
    fn read(self, text: &str) -> Result<String, String> {
        let reading = match self {
            Self::Text(check) => check(text).map(|()| text.to_owned()),
            Self::Number(bounds) => bounds.parse(text).map(|number| number.to_string()),
            Self::Ef => text.parse::<Ef>().map(|ef| ef.to_string()),
            Self::Word(words) => words.position(text).map(|place| words.words[place].key.to_owned()),
            Self::Pinned(choices) if choices.read().iter().all(|choice| choice.value != text) => {
                return Err("The one that this draft was for is not here. Choose another.".to_owned());
            }
            Self::Choice(_) | Self::Pinned(_) => Ok(text.to_owned()),
        };
        reading.map_err(|fault| fault.to_string())
    }
}

impl Input {
    fn new(form: Form, key: TextProp, default: TextProp, offer: Offer) -> Self {
        let spec = Spec { form, key, default, offer };
        let followed = spec.clone();
        let text = Memo::new(move |_| followed.text());
        Self(StoredValue::new(Parts { spec, text, reading: Memo::new(move |_| offer.read(&text.read())) }))
    }

    fn spec(self) -> Spec {
        self.0.read_value().spec.clone()
    }

    fn reading(self) -> Memo<Result<String, String>> {
        self.0.read_value().reading
    }

    /// The text in its plainest form, unless it is bad.
    fn checked(self) -> Option<String> {
        self.reading().get().ok()
    }

    pub fn key(self) -> String {
        self.spec().key.get().into_owned()
    }

    pub fn text(self) -> String {
        self.0.read_value().text.get()
    }

    pub fn is_valid(self) -> bool {
        self.reading().read().is_ok()
    }

    /// Whether it holds `value`, however that was written.
    pub fn holds(self, value: &str) -> bool {
        self.reading().read().as_deref() == Ok(value)
    }

    pub fn is_touched(self) -> bool {
        self.spec().given().is_some()
    }

    /// Whether it holds something else than its default.
    pub fn is_changed(self) -> bool {
        self.text() != *self.spec().default.get()
    }

    pub fn set(self, text: &str) {
        let (Spec { form, default, .. }, key) = (self.spec(), self.key());
        let (values, default) = (form.values(), default.get());
        let is_editing = form.0.read_value().is_editing;
        form.replace(match is_editing {
            false => values.with(&key, text),
            true if text == &*default => values.without(&key).without(&replaced_key(&key)),
            true => values.with(&key, text).with(&replaced_key(&key), default),
        });
    }

    /// An untouched field is not scolded until the player has tried to send its form.
    pub(super) fn message(self) -> Option<String> {
        let (fault, form, text) = (self.reading().get().err()?, self.spec().form, self.text());
        match form.key() {
            _ if !self.is_touched() && form.text(TRIED).is_none() => None,
            // A link's inputs need not have been typed here, so the message names them.
            None if !text.trim().is_empty() => Some(format!("{} is “{text}”. {fault}", self.key())),
            _ => Some(fault),
        }
    }

    /// Whether it shows something else than the game's state.
    pub(super) fn is_unsaved(self) -> bool {
        let spec = self.spec();
        spec.form.0.read_value().is_editing && spec.given().is_some() && self.text() != *spec.default.get()
    }

    pub(super) fn choices(self) -> Vec<Choice> {
        let offer = self.spec().offer;
        match offer {
            Offer::Text(_) | Offer::Ef => Vec::new(),
            Offer::Number(bounds) => {
                (bounds.min..=bounds.max).map(|number| Choice::new(number, Figure::from(number))).collect()
            }
            Offer::Word(words) => words.words.iter().map(|word| Choice::new(word.key, word.label)).collect(),
            Offer::Choice(choices) | Offer::Pinned(choices) => choices.get(),
        }
    }

    pub(super) fn bounds(self) -> Option<Bounds> {
        if let Offer::Number(bounds) = self.spec().offer { Some(bounds) } else { None }
    }

    /// From a bad number, it steps from the default.
    pub(super) fn step(self, by: i32) {
        let Some(bounds) = self.bounds() else {
            let from = self.text().parse::<Ef>().or_else(|_| self.spec().default.get().parse());
            return self.set(&Ef::from_tenths(from.map_or(0, Ef::tenths) + 10 * by).to_string());
        };
        let from = bounds.parse(&self.text()).or_else(|_| bounds.parse(&self.spec().default.get()));
        self.set(&(from.unwrap_or(bounds.min) + by).clamp(bounds.min, bounds.max).to_string());
    }
}

impl<T: FromStr> Field<T> {
    /// `None` while the text is bad.
    pub fn get(self) -> Option<T> {
        self.0.checked()?.parse().ok()
    }

    /// For a field that may be left empty: `Some(None)` if it is.
    pub fn if_given(self) -> Option<Option<T>> {
        self.0.is_valid().then(|| self.get())
    }
}

impl<T> Field<T> {
    pub fn input(self) -> Input {
        self.0
    }
}

impl Flag {
    /// `None` while a link holds something else than 0 or 1.
    pub fn get(self) -> Option<bool> {
        self.0.is_valid().then(|| self.is_on())
    }

    pub fn is_on(self) -> bool {
        self.0.holds("1")
    }

    pub fn flip(self) {
        self.0.set(if self.is_on() { "0" } else { "1" });
    }

    pub fn input(self) -> Input {
        self.0
    }
}

impl<T> Clone for Field<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Field<T> {}

impl<T> From<Field<T>> for Input {
    fn from(field: Field<T>) -> Self {
        field.0
    }
}
