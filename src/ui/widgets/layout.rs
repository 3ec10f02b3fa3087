//! Recurring arrangements of text and blocks.

use super::{
    Icon, Node, anchor, block, data_cell, each, header_cell, heading, icon, nodes, paragraph, region, scrolling_region,
    span, table, table_row,
};
use crate::ui::{app::navigation::link_to, route::Screen};
use adjutant::engine::{Keyword, Rule};

pub fn text(text: &str) -> Node {
    paragraph("", text.into())
}

pub fn strong(text: &str) -> Node {
    paragraph("strong", text.into())
}

pub fn hint(text: &str) -> Node {
    paragraph("hint", text.into())
}

pub fn link(label: &str, href: String) -> Node {
    anchor("link", href, label.into())
}

pub fn rule_link(rule: Rule) -> Node {
    let is_numbered = rule.label().contains(|letter: char| letter.is_ascii_digit());
    link(
        &format!("{}{}", if is_numbered { "Rule\u{a0}" } else { "" }, rule.label()),
        link_to(Screen::Rule, &rule.key()),
    )
}

/// A hint that leads to its rule.
pub fn explained(text: &str, rule: Rule) -> Node {
    paragraph("hint", nodes![text, " ", rule_link(rule)])
}

/// Why something cannot be done now.
pub fn objection(reason: &dyn std::fmt::Display, rule: Rule) -> Node {
    paragraph("error", nodes![reason.to_string(), " ", rule_link(rule)])
}

pub fn card(content: Node) -> Node {
    block("card", content)
}

pub fn section(title: &str, content: Node) -> Node {
    block("section", nodes![heading(title), content])
}

/// Side by side, sharing the width, and wrapping if they must.
pub fn row(content: Node) -> Node {
    block("row", content)
}

/// The first takes the room that the rest leave.
pub fn spread(content: Node) -> Node {
    block("spread", content)
}

pub fn list(items: Vec<Node>) -> Node {
    if items.is_empty() {
        return Node::default();
    }
    region("list", "list", "", each(items, |item| region("listitem", "item", "", item)))
}

/// A section with a list, or nothing if the list is empty.
pub fn list_section(title: &str, items: Vec<Node>) -> Node {
    if items.is_empty() { Node::default() } else { section(title, list(items)) }
}

/// A title above a quieter line.
pub fn two_lines(title: &str, detail: &str) -> Node {
    block("lines", nodes![span("strong", title), " ", span("hint", detail)])
}

/// A list item that leads somewhere.
pub fn entry(title: &str, detail: &str, href: String) -> Node {
    anchor("entry", href, nodes![two_lines(title, detail), icon(Icon::Forward)])
}

/// A table of texts, each row headed by its first.
pub fn chart(label: &str, head: &[&str], rows: Vec<Vec<String>>) -> Node {
    let cell = |(place, text): (usize, String)| {
        if place == 0 { header_cell("", text.into()) } else { data_cell("", text.into()) }
    };
    let rows = each(rows, |cells| table_row(each(cells.into_iter().enumerate(), cell)));
    scrolling(label, table("chart", label, each(head, |text| header_cell("", (*text).into())), rows))
}

/// Lets a table scroll sideways by itself when large text makes it wider than the screen.
pub fn scrolling(label: &str, table: Node) -> Node {
    scrolling_region("group", "scrolls", label, table)
}
