use super::{Element, live::Live, memo::Memo, mounts_as};
use adjutant::engine::Name;
use leptos::{either::EitherOf6, prelude::*};
use std::fmt;

type Shape = EitherOf6<(), String, Vec<Node>, Element, Live, Memo>;

/// Any piece of a page, or nothing. Boxed, since a pointer is far less code to pass around.
/// Text only ever becomes a text node.
#[derive(Default)]
pub struct Node(Option<Box<Shape>>);

impl Node {
    /// Not inlined, so that the allocation is compiled once for each length, not for each call.
    #[inline(never)]
    pub fn group<const COUNT: usize>(nodes: [Self; COUNT]) -> Self {
        Vec::from(nodes).into()
    }

    pub fn is_nothing(&self) -> bool {
        self.0.is_none()
    }

    /// A part that follows the signals that it reads, without its surroundings.
    pub fn live(build: Box<dyn FnMut() -> Self>) -> Self {
        Self::of(Shape::E(Live(build)))
    }

    /// `build(&input)`, which is left as it is while `input` stays the same.
    pub fn memo<Input: PartialEq + 'static>(input: Input, build: impl Fn(&Input) -> Self + 'static) -> Self {
        Self::of(Shape::F(Memo::new(input, build)))
    }

    /// The members of a group that are not nothing.
    pub fn into_members(self) -> Vec<Self> {
        let mut members = match self.0 {
            Some(shape) => match *shape {
                Shape::C(members) => members,
                shape => vec![Self::of(shape)],
            },
            None => Vec::new(),
        };
        members.retain(|member| !member.is_nothing());
        members
    }

    fn of(shape: Shape) -> Self {
        Self(Some(Box::new(shape)))
    }

    /// Nothing still takes a place, so that its neighbours keep their elements, and the focus.
    fn shape(self) -> Shape {
        self.0.map_or(Shape::A(()), |shape| *shape)
    }
}

/// What the page holds of a [`Node`].
pub struct Shown(Box<<Shape as Render>::State>);

mounts_as!(Shown, 0);

impl Render for Node {
    type State = Shown;

    fn build(self) -> Shown {
        Shown(Box::new(self.shape().build()))
    }

    fn rebuild(self, shown: &mut Shown) {
        self.shape().rebuild(&mut shown.0);
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&String> for Node {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<&Name> for Node {
    fn from(name: &Name) -> Self {
        (**name).into()
    }
}

impl From<fmt::Arguments<'_>> for Node {
    fn from(text: fmt::Arguments) -> Self {
        fmt::format(text).into()
    }
}

impl From<String> for Node {
    fn from(text: String) -> Self {
        Self::of(Shape::B(text))
    }
}

impl From<Vec<Self>> for Node {
    fn from(nodes: Vec<Self>) -> Self {
        Self::of(Shape::C(nodes))
    }
}

impl From<Element> for Node {
    fn from(element: Element) -> Self {
        Self::of(Shape::D(element))
    }
}

impl From<Option<Self>> for Node {
    fn from(node: Option<Self>) -> Self {
        node.unwrap_or_default()
    }
}

/// Several things as one [`Node`]: nodes, texts, options and lists.
macro_rules! nodes {
    ($($part:expr),* $(,)?) => {
        $crate::ui::view::Node::group([$($crate::ui::view::Node::from($part)),*])
    };
}
pub(crate) use nodes;

/// A plain loop: collecting into a `Vec` compiles to twice the code for each kind of iterator.
impl FromIterator<Self> for Node {
    fn from_iter<Members: IntoIterator<Item = Self>>(members: Members) -> Self {
        let mut nodes = Vec::new();
        for member in members {
            nodes.push(member);
        }
        nodes.into()
    }
}

/// One node for each item.
pub fn each<T>(items: impl IntoIterator<Item = T>, build: impl FnMut(T) -> Node) -> Node {
    items.into_iter().map(build).collect()
}
