//! SVG elements. Coordinates are whole numbers, which keeps float formatting out of the download.

use super::Node;
use leptos::{prelude::*, svg};

/// With an empty `label` it is only decoration.
pub fn picture(class: &'static str, [x, y, width, height]: [i32; 4], label: &str, content: Node) -> Node {
    let (hidden, label) = if label.is_empty() { (Some("true"), None) } else { (None, Some(label.to_owned())) };
    Node::of(view! {
        <svg class=class viewBox=format!("{x} {y} {width} {height}") role="img" aria-label=label aria-hidden=hidden>
            {content.view()}
        </svg>
    })
}

pub fn path(class: &'static str, strokes: String) -> Node {
    Node::of(svg::path().class(class).attr("d", strokes))
}

pub fn label(class: &'static str, x: i32, y: i32, text: &dyn std::fmt::Display) -> Node {
    Node::of(svg::text().class(class).attr("x", x).attr("y", y).child(text.to_string()))
}
