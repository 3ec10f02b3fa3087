use super::{Icon, Node, icon, nodes};
use crate::ui::app::{inputs::Inputs, navigation, notice, play::Tap};
use adjutant::engine::game::Action;
use leptos::prelude::*;

/// A button being described. It becomes a [`Node`] once it is told what it does.
#[must_use]
pub struct Button(Box<Look>);

#[derive(Default)]
struct Look {
    label: String,
    class: &'static str,
    icon: Option<Icon>,
    name: Option<String>,
    pressed: Option<bool>,
    expanded: Option<bool>,
    disabled: bool,
}

impl Button {
    pub fn new(label: &str) -> Self {
        Self(Box::new(Look { label: label.to_owned(), ..Look::default() }))
    }

    /// The screen's main button.
    pub fn primary(label: &str) -> Self {
        Self::new(label).class("primary")
    }

    /// Looks like a link.
    pub fn quiet(label: &str) -> Self {
        Self::new(label).class("quiet")
    }

    /// Shows only its icon.
    pub fn symbol(icon: Icon, name: &str) -> Self {
        Self::new("").class("symbol").icon(icon).named(name)
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.0.icon = Some(icon);
        self
    }

    /// An accessible name that says more than the label, and should begin with it.
    pub fn named(mut self, name: &str) -> Self {
        self.0.name = Some(name.to_owned());
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    pub fn expanded(mut self, expanded: bool) -> Self {
        self.0.expanded = Some(expanded);
        self
    }

    pub fn disabled(mut self, disabled: bool) -> Self {
        self.0.disabled = disabled;
        self
    }

    pub fn opens(self, link: String) -> Node {
        self.does(move || navigation::go(&link))
    }

    pub fn plays(self, action: impl Into<Action>) -> Node {
        self.taps(Tap::new(action))
    }

    pub fn taps(self, tap: Tap) -> Node {
        self.does(move || tap.clone().play())
    }

    pub fn sets(self, inputs: &Inputs, key: &str, value: &str) -> Node {
        let (inputs, key, value) = (inputs.clone(), key.to_owned(), value.to_owned());
        self.does(move || inputs.set(&key, &value))
    }

    pub fn clears(self, inputs: &Inputs) -> Node {
        let inputs = inputs.clone();
        self.does(move || {
            notice::dismiss();
            inputs.clear();
        })
    }

    pub fn calls(self, handler: fn()) -> Node {
        self.does(handler)
    }

    pub fn does(self, handler: impl Fn() + 'static) -> Node {
        self.build(Box::new(handler))
    }

    fn build(self, handler: Box<dyn Fn()>) -> Node {
        let Look { label, class, icon: symbol, name, pressed, expanded, disabled } = *self.0;
        let word = |state: Option<bool>| state.map(|state| if state { "true" } else { "false" });
        let content = match symbol {
            Some(symbol) => nodes![icon(symbol), label],
            None => label.into(),
        };
        Node::of(view! {
            <button
                class=class
                aria-label=name
                aria-pressed=word(pressed)
                aria-expanded=word(expanded)
                disabled=disabled
                on:click=move |_| handler()
            >
                {content.view()}
            </button>
        })
    }
}
