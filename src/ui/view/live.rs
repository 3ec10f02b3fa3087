use super::{Node, node::Shown};
use leptos::prelude::*;

/// As Leptos's own reactive closure, except that a new one patches the elements of the one before.
pub struct Live(pub Box<dyn FnMut() -> Node>);

impl Live {
    fn follow(mut self, shown: Option<Shown>) -> RenderEffect<Shown> {
        let render = move |shown: Option<Shown>| match (self.0(), shown) {
            (node, None) => node.build(),
            (node, Some(mut shown)) => {
                node.rebuild(&mut shown);
                shown
            }
        };
        RenderEffect::new_with_value(render, shown)
    }
}

impl Render for Live {
    type State = RenderEffect<Shown>;

    fn build(self) -> Self::State {
        self.follow(None)
    }

    fn rebuild(self, effect: &mut Self::State) {
        *effect = self.follow(effect.take_value());
    }
}
