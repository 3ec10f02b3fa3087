use super::{Node, mounts_as, node::Shown};
use crate::platform::events::{Handler, Listener};
use leptos::{prelude::*, tachys::renderer::Rndr};

const SVG: &str = "http://www.w3.org/2000/svg";

/// An HTML or SVG element being described.
#[must_use]
pub struct Element(Box<Parts>);

#[derive(Default)]
struct Parts {
    identity: Identity,
    attributes: Vec<(&'static str, String)>,
    property: Option<(&'static str, String)>,
    handler: Option<Handler>,
    content: Option<Node>,
}

/// An element is patched while this stays the same, and replaced once it does not.
#[derive(Default, PartialEq)]
struct Identity {
    tag: &'static str,
    is_svg: bool,
    events: &'static [&'static str],
    key: String,
}

impl Element {
    pub fn html(tag: &'static str, class: &str) -> Self {
        Self(Box::new(Parts { identity: Identity { tag, ..Identity::default() }, ..Parts::default() }))
            .attribute("class", class)
    }

    pub fn svg(tag: &'static str, class: &str) -> Self {
        let mut element = Self::html(tag, class);
        element.0.identity.is_svg = true;
        element
    }

    /// Under another key it is another element, with no focus and no scroll position.
    pub fn keyed(mut self, key: String) -> Self {
        self.0.identity.key = key;
        self
    }

    /// An empty `value` leaves it out.
    pub fn attribute(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.retain(|(other, _)| *other != name);
        if !value.is_empty() {
            self.0.attributes.push((name, value.to_owned()));
        }
        self
    }

    /// Its one property, such as a control's value. Set at every patch, since typing changes it too.
    pub fn property(mut self, name: &'static str, value: &str) -> Self {
        self.0.property = Some((name, value.to_owned()));
        self
    }

    pub fn on(mut self, events: &'static [&'static str], handler: Handler) -> Self {
        (self.0.identity.events, self.0.handler) = (events, Some(handler));
        self
    }

    /// Without this, a patch leaves whatever the element holds alone.
    pub fn holding(mut self, content: Node) -> Node {
        self.0.content = Some(content);
        self.into()
    }
}

pub struct ShownElement {
    element: web_sys::Element,
    identity: Identity,
    attributes: Vec<(&'static str, String)>,
    listener: Option<Listener>,
    content: Option<Shown>,
}

mounts_as!(ShownElement, element);

impl Render for Element {
    type State = ShownElement;

    fn build(mut self) -> ShownElement {
        let identity = std::mem::take(&mut self.0.identity);
        let element = Rndr::create_element(identity.tag, identity.is_svg.then_some(SVG));
        let mut shown = ShownElement { element, identity, attributes: Vec::new(), listener: None, content: None };
        shown.patch(self);
        shown
    }

    fn rebuild(self, shown: &mut ShownElement) {
        if self.0.identity == shown.identity {
            return shown.patch(self);
        }
        let mut new = self.build();
        shown.insert_before_this(&mut new);
        std::mem::replace(shown, new).unmount();
    }
}

impl ShownElement {
    fn patch(&mut self, new: Element) {
        let Parts { attributes, property, handler, content, .. } = *new.0;
        for (name, _) in self.attributes.iter().filter(|(name, _)| attributes.iter().all(|(kept, _)| kept != name)) {
            Rndr::remove_attribute(&self.element, name);
        }
        for (name, value) in attributes.iter().filter(|attribute| !self.attributes.contains(attribute)) {
            Rndr::set_attribute(&self.element, name, value);
        }
        self.attributes = attributes;

        match (handler, &self.listener) {
            (Some(handler), Some(listener)) => listener.hand_to(handler),
            (Some(handler), None) => self.listener = Some(Listener::new(&self.element, self.identity.events, handler)),
            (None, _) => {}
        }
        match (content, &mut self.content) {
            (Some(content), Some(shown)) => content.rebuild(shown),
            (Some(content), None) => self.content.insert(content.build()).mount(&self.element, None),
            (None, _) => {}
        }
        // Last, since a drop-down takes only the value of an option that it holds.
        if let Some((name, value)) = property {
            Rndr::set_property(&self.element, name, &value.into());
        }
    }
}
