use super::{Button, Node, block, nodes};
use crate::{platform::page, ui::app::inputs::Inputs};

/// Shows a long list a page at a time, latest first, so that its length costs nothing.
#[derive(Clone, Copy)]
pub struct Pager(usize);

impl Pager {
    pub const SIZE: usize = 25;

    pub fn of_link() -> Self {
        Self(Inputs::Link.read().get("page").and_then(|page| page.parse::<u16>().ok()).unwrap_or(0).into())
    }

    /// The last page, if this one lies beyond a list of `length` items.
    pub fn within(self, length: usize) -> Self {
        Self(self.0.min(length.saturating_sub(1) / Self::SIZE))
    }

    /// How many items come before this page.
    pub fn start(self) -> usize {
        self.0 * Self::SIZE
    }

    pub fn buttons(self, has_earlier: bool) -> Node {
        let to = |label, page: usize| {
            Button::new(label).does(move || {
                Inputs::Link.set("page", &page.to_string());
                page::scroll_to_top();
            })
        };
        block(
            "row screen-only",
            nodes![self.0.checked_sub(1).map(|page| to("Later", page)), has_earlier.then(|| to("Earlier", self.0 + 1))],
        )
    }
}
