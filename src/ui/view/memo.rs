use super::{Node, mounts_as, node::Shown};
use leptos::prelude::*;
use std::any::Any;

/// A part of the page that is built again only when what it is made from has changed.
pub struct Memo(Box<dyn Recipe>);

impl Memo {
    /// `build` must capture nothing: its type is all that tells two recipes apart.
    pub fn new<Input: PartialEq + 'static, Build: Fn(&Input) -> Node + 'static>(input: Input, build: Build) -> Self {
        const { assert!(size_of::<Build>() == 0) };
        Self(Box::new((input, build)))
    }
}

trait Recipe: Any {
    fn follow(&self) -> Node;
    fn is_same_as(&self, other: &dyn Any) -> bool;
}

impl<Input: PartialEq + 'static, Build: Fn(&Input) -> Node + 'static> Recipe for (Input, Build) {
    fn follow(&self) -> Node {
        self.1(&self.0)
    }

    fn is_same_as(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }
}

pub struct ShownMemo {
    recipe: Box<dyn Recipe>,
    content: Shown,
}

mounts_as!(ShownMemo, content);

impl Render for Memo {
    type State = ShownMemo;

    fn build(self) -> ShownMemo {
        ShownMemo { content: self.0.follow().build(), recipe: self.0 }
    }

    fn rebuild(self, shown: &mut ShownMemo) {
        if !self.0.is_same_as(&*shown.recipe) {
            self.0.follow().rebuild(&mut shown.content);
            shown.recipe = self.0;
        }
    }
}
