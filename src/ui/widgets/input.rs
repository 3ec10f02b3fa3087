//! Controls that take typing or a choice from a long list.

use super::{Node, each, nodes, span};
use crate::{
    platform::files::Picked,
    ui::app::{app, inputs::Inputs, notice, spawn},
};
use adjutant::engine::save::{MAX_BYTES, SaveError};
use leptos::prelude::*;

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
        let (id, label, value) = (notice::field_id(self.key), self.label.to_owned(), self.value.to_owned());
        let invalid = self.is_bad.then_some("true");
        let error = self.is_bad.then(|| format!("{id}-error"));
        let store = storing(self.inputs, self.key);
        let mode = match self.keyboard {
            Keyboard::Prose => {
                return Node::of(view! {
                    <textarea id=id aria-label=label aria-invalid=invalid aria-describedby=error placeholder=self.example prop:value=value on:input=store />
                });
            }
            Keyboard::Text => "text",
            Keyboard::Digits => "numeric",
            Keyboard::Decimal => "decimal",
            Keyboard::Search => "search",
        };
        Node::of(view! {
            <input id=id aria-label=label aria-invalid=invalid aria-describedby=error placeholder=self.example inputmode=mode autocomplete="off" prop:value=value on:input=store />
        })
    }
}

fn storing(inputs: &Inputs, key: &str) -> impl Fn(web_sys::Event) + use<> {
    let (inputs, key) = (inputs.clone(), key.to_owned());
    move |event| inputs.set(&key, &event_target_value(&event))
}

/// `options` are each a value and its label.
pub fn select(inputs: &Inputs, key: &str, label: &str, options: &[(String, String)], chosen: &str) -> Node {
    let options = each(options, |(value, label)| {
        Node::of(view! { <option value=value.clone()>{Node::from(label.as_str()).view()}</option> })
    });
    let (label, chosen) = (label.to_owned(), chosen.to_owned());
    Node::of(view! {
        <select id=notice::field_id(key) aria-label=label prop:value=chosen on:input=storing(inputs, key)>
            {options.view()}
        </select>
    })
}

/// Reads the picked file into the app's surroundings, then calls `then`. It takes any type, since
/// iOS greys out files of a type that it does not know.
pub fn file_picker(then: fn()) -> Node {
    let read = move |event: web_sys::Event| {
        let Some(file) = Picked::from_event(&event) else { return };
        if file.size() > MAX_BYTES {
            return notice::warn(&SaveError::TooLarge.to_string());
        }
        spawn(Box::pin(async move {
            let Some(bytes) = file.bytes().await else { return notice::warn("The browser could not read that file.") };
            app().surroundings.update(|around| (around.file, around.notice) = (Some(bytes), None));
            then();
        }));
    };
    let input = Node::of(view! { <input type="file" class="unseen" on:input=read /> });
    Node::of(view! { <label class="picker">{nodes![span("", "Choose a file"), input].view()}</label> })
}

/// Fixed options for a choice, each a value and its label.
pub fn options(options: &[(&str, &str)]) -> Vec<(String, String)> {
    options.iter().map(|(value, label)| ((*value).to_owned(), (*label).to_owned())).collect()
}
