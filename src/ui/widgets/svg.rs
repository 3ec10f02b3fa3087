//! SVG elements.

use crate::ui::view::{Element, Node};

/// With an empty `label` it is only decoration.
pub fn picture(class: &str, [x, y, width, height]: [i32; 4], label: &str, content: Node) -> Node {
    Element::svg("svg", class)
        .attribute("viewBox", &format!("{x} {y} {width} {height}"))
        .attribute("role", "img")
        .attribute("aria-label", label)
        .attribute("aria-hidden", if label.is_empty() { "true" } else { "" })
        .holding(content)
}

pub fn path(class: &str, strokes: &str) -> Node {
    (!strokes.is_empty()).then(|| Element::svg("path", class).attribute("d", strokes).into()).into()
}

pub fn label(class: &str, x: i32, y: i32, text: impl std::fmt::Display) -> Node {
    let label = Element::svg("text", class).attribute("x", &x.to_string()).attribute("y", &y.to_string());
    label.holding(text.to_string().into())
}
