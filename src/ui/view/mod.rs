//! The one view type that Leptos renders here.
//!
//! Each shape of `view!` is a type of its own, with its own code to build and patch it, which the
//! phone must download and compile. A [`Node`] holds its shape as data instead.

mod element;
mod live;
mod memo;
mod node;

pub use element::Element;
pub(crate) use node::nodes;
pub use node::{Node, each};

/// Implements Leptos's `Mountable` by way of one field.
macro_rules! mounts_as {
    ($state:ty, $field:tt) => {
        impl leptos::prelude::Mountable for $state {
            fn unmount(&mut self) {
                self.$field.unmount();
            }

            fn mount(&mut self, parent: &web_sys::Element, marker: Option<&web_sys::Node>) {
                self.$field.mount(parent, marker);
            }

            fn insert_before_this(&self, child: &mut dyn leptos::prelude::Mountable) -> bool {
                self.$field.insert_before_this(child)
            }

            fn elements(&self) -> Vec<web_sys::Element> {
                self.$field.elements()
            }
        }
    };
}
use mounts_as;
