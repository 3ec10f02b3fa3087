//! Recurring arrangements of text and blocks.

use super::{
    Icon, Node, anchor, block, data_cell, each, header_cell, heading, icon, nodes, paragraph, region, scrolling_region,
    span, table, table_row,
};
use crate::ui::{app::navigation::link_to, route::Screen};
use adjutant::engine::{Keyword, Rule};

pub fn text(text: impl Into<Node>) -> Node {
    paragraph("", text.into())
}

pub fn strong(text: impl Into<Node>) -> Node {
    paragraph("strong", text.into())
}

pub fn hint(text: impl Into<Node>) -> Node {
    paragraph("hint", text.into())
}

pub fn link(label: impl Into<Node>, href: String) -> Node {
    anchor("link", href, label.into())
}

pub fn rule_link(rule: Rule) -> Node {
    let is_numbered = rule.label().contains(|letter: char| letter.is_ascii_digit());
    link(
        format_args!("{}{}", if is_numbered { "Rule\u{a0}" } else { "" }, rule.label()),
        link_to(Screen::Rule, rule.key()),
    )
}

/// A hint that leads to its rule.
pub fn explained(text: impl Into<Node>, rule: Rule) -> Node {
    paragraph("hint", nodes![text.into(), " ", rule_link(rule)])
}

/// Why something cannot be done now.
pub fn objection(reason: impl std::fmt::Display, rule: Rule) -> Node {
    paragraph("error", nodes![format_args!("{reason} "), rule_link(rule)])
}

pub fn card(content: Node) -> Node {
    block("card", content)
}

pub fn section(title: impl Into<Node>, content: Node) -> Node {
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

/// One item for each member of a group; nothing if it has none.
pub fn list(items: Node) -> Node {
    let items = items.into_members();
    if items.is_empty() {
        return Node::default();
    }
    region("list", "list", "", each(items, |item| region("listitem", "item", "", item)))
}

/// A section with a list, or nothing if the list is empty.
pub fn list_section(title: &str, items: Node) -> Node {
    let list = list(items);
    if list.is_nothing() { list } else { section(title, list) }
}

/// A title above a quieter line.
pub fn two_lines(title: impl Into<Node>, detail: impl Into<Node>) -> Node {
    block("lines", nodes![span("strong", title), " ", span("hint", detail)])
}

/// A list item that leads somewhere.
pub fn entry(title: impl Into<Node>, detail: impl Into<Node>, href: String) -> Node {
    anchor("entry", href, nodes![two_lines(title, detail), icon(Icon::Forward)])
}

/// A table of [`chart_row`]s.
pub fn chart(label: &str, head: &[&str], rows: Node) -> Node {
    scrolling(label, table("chart", label, each(head, |text| header_cell("", (*text).into())), rows))
}

/// One cell for each member of `cells`.
pub fn chart_row(name: impl Into<Node>, cells: Node) -> Node {
    table_row(nodes![header_cell("", name.into()), each(cells.into_members(), |cell| data_cell("", cell))])
}

/// Lets a table scroll sideways by itself when large text makes it wider than the screen.
pub fn scrolling(label: &str, table: Node) -> Node {
    scrolling_region("group", "scrolls", label, table)
}
