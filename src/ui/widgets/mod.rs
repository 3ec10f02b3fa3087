//! The pieces that every screen is built from.

mod button;
mod choices;
mod dice;
mod html;
mod icon;
mod input;
mod layout;
mod pager;
pub mod svg;
mod working;

pub(crate) use super::view::nodes;
pub use super::view::{Node, each};
pub use button::Button;
pub use choices::Choices;
pub use dice::dice_pad;
pub use html::*;
pub use icon::{Icon, icon};
pub use input::{Keyboard, TextBox, field_error, file_picker, select};
pub use layout::*;
pub use pager::Pager;
pub use working::*;
