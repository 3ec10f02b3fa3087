//! HTML elements.

use crate::ui::view::{Element, Node, nodes};

fn plain(tag: &'static str, class: &str, content: Node) -> Node {
    Element::html(tag, class).holding(content)
}

pub fn block(class: &str, content: Node) -> Node {
    plain("div", class, content)
}

/// A block with an ARIA role, named by `label` unless that is empty.
pub fn region(role: &str, class: &str, label: &str, content: Node) -> Node {
    landmark(role, class, label).holding(content)
}

/// A region that scrolls, and so must be within reach of the keyboard.
pub fn scrolling_region(role: &str, class: &str, label: &str, content: Node) -> Node {
    landmark(role, class, label).attribute("tabindex", "0").holding(content)
}

fn landmark(role: &str, class: &str, label: &str) -> Element {
    Element::html("div", class).attribute("role", role).attribute("aria-label", label)
}

pub fn span(class: &str, text: impl Into<Node>) -> Node {
    plain("span", class, text.into())
}

pub fn paragraph(class: &str, content: Node) -> Node {
    plain("p", class, content)
}

pub fn title(id: &str, text: &str) -> Node {
    Element::html("h1", "").attribute("id", id).attribute("tabindex", "-1").holding(text.into())
}

pub fn heading(text: impl Into<Node>) -> Node {
    plain("h2", "", text.into())
}

pub fn anchor(class: &str, href: String, content: Node) -> Node {
    Element::html("a", class).attribute("href", &href).holding(content)
}

/// Holds just the figure: links to the calculators are a public interface, and so is this.
pub fn output(name: &str, label: &str, figure: impl std::fmt::Display) -> Node {
    Element::html("output", "")
        .attribute("name", name)
        .attribute("aria-label", label)
        .holding(figure.to_string().into())
}

pub fn table(class: &str, label: &str, head: Node, rows: Node) -> Node {
    let content = nodes![plain("thead", "", table_row(head)), plain("tbody", "", rows)];
    Element::html("table", class).attribute("aria-label", label).holding(content)
}

pub fn table_row(cells: Node) -> Node {
    plain("tr", "", cells)
}

pub fn header_cell(class: &str, content: Node) -> Node {
    plain("th", class, content)
}

pub fn data_cell(class: &str, content: Node) -> Node {
    plain("td", class, content)
}
