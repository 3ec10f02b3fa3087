use super::{Icon, Node, icon, nodes};
use crate::ui::{
    app::{inputs::Inputs, navigation, notice, play::Intent},
    view::Element,
};
use adjutant::engine::game::Action;

/// A button being described. It becomes a [`Node`] once it is told what it does.
#[must_use]
pub struct Button {
    element: Element,
    label: Node,
    icon: Option<Icon>,
}

impl Button {
    pub fn new(label: impl Into<Node>) -> Self {
        Self::styled("", label.into())
    }

    /// The screen's main button.
    pub fn primary(label: impl Into<Node>) -> Self {
        Self::styled("primary", label.into())
    }

    /// Looks like a link.
    pub fn quiet(label: impl Into<Node>) -> Self {
        Self::styled("quiet", label.into())
    }

    /// Shows only its icon.
    pub fn symbol(icon: Icon, name: &str) -> Self {
        Self::styled("symbol", Node::default()).icon(icon).named(name)
    }

    pub fn class(self, class: &str) -> Self {
        self.attribute("class", class)
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    /// An accessible name that says more than the label, and should begin with it.
    pub fn named(self, name: &str) -> Self {
        self.attribute("aria-label", name)
    }

    /// Quick taps on it all count.
    pub fn repeats(self, name: &str) -> Self {
        self.attribute("data-repeats", name)
    }

    pub fn pressed(self, pressed: bool) -> Self {
        self.attribute("aria-pressed", if pressed { "true" } else { "false" })
    }

    pub fn expanded(self, expanded: bool) -> Self {
        self.attribute("aria-expanded", if expanded { "true" } else { "false" })
    }

    pub fn disabled(self, disabled: bool) -> Self {
        self.attribute("disabled", if disabled { "disabled" } else { "" })
    }

    pub fn opens(self, link: String) -> Node {
        self.does(move || navigation::go(&link))
    }

    pub fn plays(self, action: impl Into<Action>) -> Node {
        self.taps(Intent::new(action))
    }

    pub fn taps(self, tap: Intent) -> Node {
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

    pub fn does(self, handler: impl Fn() + 'static) -> Node {
        let Self { element, label, icon: symbol } = self;
        let content = match symbol {
            Some(symbol) => nodes![icon(symbol), label],
            None => label,
        };
        element.on(&["click"], Box::new(move |_| handler())).holding(content)
    }

    fn styled(class: &str, label: Node) -> Self {
        Self { element: Element::html("button", class), label, icon: None }
    }

    fn attribute(mut self, name: &'static str, value: &str) -> Self {
        self.element = self.element.attribute(name, value);
        self
    }
}
