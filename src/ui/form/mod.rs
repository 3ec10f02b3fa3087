//! Forms. A form keeps each input as the text that the player gave, and its fields give checked values.
//! A field that he has not touched follows its default, which may follow the game.

mod boxes;
mod chips;
mod field;
mod frame;
#[cfg(test)]
mod tests;
mod typed;

pub use boxes::{Keyboard, OneLine, Stepper, TextBox};
pub use chips::{Chips, DropDown, Fold, Shortcut, StartOver, Toggle};
pub use field::{Choice, Field, Flag, Input};
pub(crate) use typed::spelled;
pub use typed::{BadLink, Codec, Inputs, Spelled, Typed};

use crate::{
    platform::{page, params::Params},
    ui::{
        router::use_router,
        state::{Drafts, Intent, Session, use_game, use_notices},
    },
};
use adjutant::engine::imports::FileKind;
use leptos::prelude::*;

/// Set once the player has tried to send a form, after which empty fields are pointed out too.
const TRIED: &str = "tried";
/// Holds what the draft was made about.
const ABOUT: &str = "about";

#[derive(Clone, Copy)]
pub struct Form(StoredValue<Home>);

/// Where the values are kept, and on what terms.
struct Home {
    values: Memo<Params>,
    save: Box<dyn Fn(Params) + Send + Sync>,
    /// `None` for a link.
    key: Option<TextProp>,
    about: Option<TextProp>,
    is_editing: bool,
    /// Fields that are written into the draft with its first change.
    pinned: Vec<Input>,
}

impl Form {
    /// A draft of the open game's viewer, or of nobody outside a game.
    pub fn draft(name: &str) -> Self {
        Self::remembered(use_context::<Session>().map_or_else(|| Drafts::key(None, name), |game| game.draft_key(name)))
    }

    /// A draft for each of `choices`, and the field `key` that says whose is open. What is written for
    /// one never passes to another.
    pub fn draft_for_each<T: 'static>(name: &str, key: &'static str, choices: Signal<Vec<Choice>>) -> (Self, Field<T>) {
        let (drafts, family) = (expect_context::<Drafts>(), StoredValue::new(use_game().draft_key(name)));
        drafts.hand_to_addressee(&family.read_value(), key);
        let (begun, choices) =
            (Memo::new(move |_| drafts.members(&family.read_value())), Memo::new(move |_| choices.get()));
        let marked = move || {
            let mark = |choice: Choice| Choice { is_drafted: begun.read().contains(&choice.value), ..choice };
            choices.get().into_iter().map(mark).collect()
        };
        let addressee = Self::draft(name).choice(key, Signal::derive(marked), "");
        (Self::remembered(move || Drafts::member_key(&family.read_value(), addressee.input().text())), addressee)
    }

    /// Kept on the device under `key`.
    pub fn remembered(key: impl Into<TextProp>) -> Self {
        let (drafts, notices, key) = (expect_context::<Drafts>(), use_notices(), key.into());
        let (read, written) = (key.clone(), key.clone());
        let save = move |values: Params| {
            // The player has changed something, so the last notice is out of date.
            notices.dismiss();
            drafts.set(&written.get(), &values);
        };
        Self::new(Memo::new(move |_| drafts.get(&read.get())), Box::new(save), Some(key))
    }

    /// Kept in the address, so that a reload, a bookmark and a link to a friend all work.
    pub fn link() -> Self {
        let (router, notices) = (use_router(), use_notices());
        let save = move |values: Params| {
            notices.dismiss();
            router.set_inputs(&values);
        };
        Self::new(Memo::new(move |_| router.inputs().get()), Box::new(save), None)
    }

    fn new(values: Memo<Params>, save: Box<dyn Fn(Params) + Send + Sync>, key: Option<TextProp>) -> Self {
        Self(StoredValue::new(Home { values, save, key, about: None, is_editing: false, pinned: Vec::new() }))
    }

    fn following(self) -> Memo<Params> {
        self.0.read_value().values
    }

    /// Ties the draft to one thing. When `subject` comes to name another, the draft has ended.
    #[must_use]
    pub fn about(self, subject: impl Into<TextProp>) -> Self {
        let subject = subject.into();
        self.0.write_value().about = Some(subject.clone());
        let stands = move |values: &Params| values.get(ABOUT).is_none_or(|about| about == &*subject.get());
        let kept = self.following();
        self.0.write_value().values = Memo::new(move |_| Some(kept.get()).filter(&stands).unwrap_or_default());
        self
    }

    /// For a draft with a box that files are pasted into. A turn report holds people's names and
    /// addresses, so text that may be from one is not stored, and lasts only as long as its screen.
    #[must_use]
    pub fn pasting_into(self, key: &'static str) -> Self {
        let (stored, unstored) = (self.following(), RwSignal::new(None::<String>));
        let values =
            Memo::new(move |_| unstored.get().map_or_else(|| stored.get(), |text| stored.get().with(key, text)));
        let mut home = self.0.write_value();
        let store = std::mem::replace(&mut home.save, Box::new(drop));
        home.values = values;
        home.save = Box::new(move |values| {
            let private = values.get(key).filter(|text| !FileKind::may_be_kept(text)).map(str::to_owned);
            store(if private.is_some() { values.without(key) } else { values });
            unstored.set(private);
        });
        self
    }

    /// For a form whose defaults are the game's state. A change is marked until it is sent, and ends
    /// when the game's own value changes.
    #[must_use]
    pub fn editing(self) -> Self {
        self.0.write_value().is_editing = true;
        self
    }

    /// For an [`Intent`] that uses the draft up.
    pub fn key(self) -> Option<String> {
        self.0.read_value().key.as_ref().map(|key| key.get().into_owned())
    }

    pub fn values(self) -> Params {
        self.following().get()
    }

    pub fn text(self, key: &str) -> Option<String> {
        self.following().read().get(key).map(str::to_owned)
    }

    pub fn set(self, key: &str, text: &str) {
        self.replace(self.following().get().with(key, text));
    }

    pub fn clear(self) {
        self.replace(Params::default());
    }

    pub fn replace(self, mut values: Params) {
        let home = self.0.read_value();
        if values.keys().all(|key| key == ABOUT) {
            return (home.save)(Params::default());
        }
        for input in &home.pinned {
            if values.get(&input.key()).is_none() {
                values.set(&input.key(), &input.text());
            }
        }
        if let Some(about) = &home.about {
            values.set(ABOUT, &about.get());
        }
        (home.save)(values);
    }

    /// Plays `intent`, which uses up the draft. Without one, leads to the first bad field.
    pub fn submit(self, intent: Option<Intent>) {
        match intent {
            Some(intent) => use_game().play(intent.using(self.key())),
            None => self.lead_to_fault(),
        }
    }

    pub fn lead_to_fault(self) {
        self.set(TRIED, "1");
        page::focus_first_fault();
    }
}
