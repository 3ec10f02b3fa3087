//! HTML elements. Text only ever becomes a text node.

use leptos::prelude::*;

/// Any piece of a page, or nothing. Boxed, since a pointer is far less code to pass around.
#[derive(Default)]
pub struct Node(Option<Box<AnyView>>);

impl Node {
    pub fn of(view: impl IntoAny) -> Self {
        Self::erased(view.into_any())
    }

    /// Not inlined, so that the allocation is compiled once for each length, not for each call.
    #[inline(never)]
    pub fn group<const COUNT: usize>(nodes: [Self; COUNT]) -> Self {
        Vec::from(nodes).into()
    }

    fn erased(view: AnyView) -> Self {
        Self(Some(Box::new(view)))
    }

    /// A part that follows the signals that it reads, without its surroundings.
    pub fn live(build: Box<dyn Fn() -> Self + Send + Sync>) -> Self {
        Self::of(move || build().view())
    }

    /// Nothing still takes a place, so that its neighbours keep their elements, and the focus.
    pub fn view(self) -> AnyView {
        self.0.map_or_else(|| ().into_any(), |view| *view)
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<String> for Node {
    fn from(text: String) -> Self {
        Self::of(text)
    }
}

impl From<Option<Self>> for Node {
    fn from(node: Option<Self>) -> Self {
        node.unwrap_or_default()
    }
}

impl From<Vec<Self>> for Node {
    fn from(nodes: Vec<Self>) -> Self {
        Self::of(nodes.into_iter().map(Self::view).collect::<Vec<_>>())
    }
}

/// Several things as one [`Node`]: nodes, texts, options and lists.
macro_rules! nodes {
    ($($part:expr),* $(,)?) => {
        $crate::ui::widgets::Node::group([$($crate::ui::widgets::Node::from($part)),*])
    };
}
pub(crate) use nodes;

/// One node for each item.
pub fn each<T>(items: impl IntoIterator<Item = T>, mut build: impl FnMut(T) -> Node) -> Node {
    let mut nodes = Vec::new();
    for item in items {
        nodes.push(build(item));
    }
    nodes.into()
}

pub fn block(class: &'static str, content: Node) -> Node {
    Node::of(view! { <div class=class>{content.view()}</div> })
}

/// A block with an ARIA role, named by `label` unless that is empty.
pub fn region(role: &'static str, class: &'static str, label: &str, content: Node) -> Node {
    let label = (!label.is_empty()).then(|| label.to_owned());
    // What scrolls must be within reach of the keyboard.
    let tab_stop = class.contains("scrolls").then_some("0");
    Node::of(view! { <div role=role class=class aria-label=label tabindex=tab_stop>{content.view()}</div> })
}

pub fn span(class: &'static str, text: &str) -> Node {
    Node::of(view! { <span class=class>{Node::from(text).view()}</span> })
}

pub fn paragraph(class: &'static str, content: Node) -> Node {
    Node::of(view! { <p class=class>{content.view()}</p> })
}

pub fn title(id: &'static str, text: &str) -> Node {
    Node::of(view! { <h1 id=id tabindex="-1">{Node::from(text).view()}</h1> })
}

pub fn heading(text: &str) -> Node {
    Node::of(view! { <h2>{Node::from(text).view()}</h2> })
}

pub fn anchor(class: &'static str, href: String, content: Node) -> Node {
    let current = class.contains("current").then_some("page");
    Node::of(view! { <a class=class href=href aria-current=current>{content.view()}</a> })
}

/// Holds just the figure: links to the calculators are a public interface, and so is this.
pub fn output(name: &'static str, label: &str, figure: &dyn std::fmt::Display) -> Node {
    let label = label.to_owned();
    Node::of(view! { <output name=name aria-label=label>{Node::from(figure.to_string()).view()}</output> })
}

pub fn table(class: &'static str, label: &str, head: Node, rows: Node) -> Node {
    let label = label.to_owned();
    Node::of(view! {
        <table class=class aria-label=label>
            <thead>{table_row(head).view()}</thead>
            <tbody>{rows.view()}</tbody>
        </table>
    })
}

pub fn table_row(cells: Node) -> Node {
    Node::of(view! { <tr>{cells.view()}</tr> })
}

pub fn header_cell(class: &'static str, content: Node) -> Node {
    Node::of(view! { <th class=class>{content.view()}</th> })
}

pub fn data_cell(class: &'static str, content: Node) -> Node {
    Node::of(view! { <td class=class>{content.view()}</td> })
}
