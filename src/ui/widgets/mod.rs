//! The pieces that every screen is built from.
//!
//! Each shape of `view!` is a type of its own, with its own compiled code. So the elements are
//! written once, here, and erased into a [`Node`]; screens put nodes together with plain functions.

mod button;
mod dice;
mod element;
mod icon;
mod input;
mod layout;
mod pager;
pub mod svg;
mod working;

pub use button::Button;
pub use dice::{dice_pad, percentile_pad};
pub use element::*;
pub use icon::{Icon, icon};
pub use input::{Keyboard, TextBox, file_picker, options, select};
pub use layout::*;
pub use pager::Pager;
pub use working::*;
