//! Controls that take typing or a choice from a long list.

use super::{Choices, Node, each, nodes, span};
use crate::{
    platform::{events, files::Picked},
    ui::{
        app::{app, inputs::Inputs, notice},
        view::Element,
    },
};
use adjutant::engine::save::{MAX_BYTES, SaveError};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Keyboard {
    #[default]
    Text,
    /// Several lines.
    Prose,
    Digits,
    /// Digits and a point.
    Decimal,
    Search,
}

/// A box for typing, bound to one key of `inputs`.
pub struct TextBox<'a> {
    pub inputs: &'a Inputs,
    pub key: &'a str,
    pub label: &'a str,
    pub value: &'a str,
    pub example: &'static str,
    pub keyboard: Keyboard,
    pub is_bad: bool,
}

impl TextBox<'_> {
    pub fn build(&self) -> Node {
        let (tag, mode) = match self.keyboard {
            Keyboard::Prose => ("textarea", ""),
            Keyboard::Text => ("input", "text"),
            Keyboard::Digits => ("input", "numeric"),
            Keyboard::Decimal => ("input", "decimal"),
            Keyboard::Search => ("input", "search"),
        };
        let text_box = control(tag, self.inputs, self.key, self.label, self.value)
            .attribute("placeholder", self.example)
            .attribute("inputmode", mode)
            .attribute("autocomplete", "off");
        if self.is_bad {
            text_box.attribute("aria-invalid", "true").attribute("aria-describedby", &error_id(self.key)).into()
        } else {
            text_box.into()
        }
    }
}

/// What is wrong with the field of `key`.
pub fn field_error(key: &str, message: Node) -> Node {
    Element::html("div", "error").attribute("id", &error_id(key)).attribute("role", "alert").holding(message)
}

fn error_id(key: &str) -> String {
    notice::field_id(key) + "-error"
}

fn control(tag: &'static str, inputs: &Inputs, key: &str, label: &str, value: &str) -> Element {
    let control = Element::html(tag, "").attribute("id", &notice::field_id(key)).attribute("aria-label", label);
    let (inputs, key) = (inputs.clone(), key.to_owned());
    control
        .property("value", value)
        .on(&["input"], Box::new(move |event| inputs.set(&key, &events::entered_text(event))))
}

pub fn select(inputs: &Inputs, key: &str, label: &str, choices: &Choices, chosen: &str) -> Node {
    let option =
        |(value, label): (&str, &str)| Element::html("option", "").property("value", value).holding(label.into());
    control("select", inputs, key, label, chosen).holding(each(choices.iter(), option))
}

/// Reads the picked file into the app's surroundings, then calls `then`. It takes any type, since
/// iOS greys out files of a type that it does not know.
pub fn file_picker(then: fn()) -> Node {
    let read = move |event: &web_sys::Event| {
        let Some(file) = Picked::from_event(event) else { return };
        if file.size() > MAX_BYTES {
            return notice::warn(&SaveError::TooLarge.to_string());
        }
        spawn_local(async move {
            let Some(bytes) = file.bytes().await else { return notice::warn("The browser could not read that file.") };
            app().surroundings.update(|around| (around.file, around.notice) = (Some(bytes.into()), None));
            then();
        });
    };
    let input = Element::html("input", "unseen").attribute("type", "file").on(&["input"], Box::new(read));
    Element::html("label", "picker").holding(nodes![span("", "Choose a file"), input])
}
