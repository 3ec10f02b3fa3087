//! Every roll takes the player's own dice or the app's.

use super::{Button, Icon, Node, each, nodes, region};
use crate::ui::app::play::Intent;
use adjutant::engine::{Bounded, Roll};

/// One button for each result, and Roll. `what` names the roll.
pub fn dice_pad<T: Bounded>(what: &str, tap: impl Fn(Roll<T>) -> Intent) -> Node {
    let face = |result| Button::new(format_args!("{result}")).taps(tap(Roll::Entered(T::nearest(result))));
    let faces = each(T::BOUNDS.min..=T::BOUNDS.max, face);
    let roll = Button::primary("Roll");
    let roll = if T::BOUNDS.max == 6 { roll.class("primary whole-row").icon(Icon::Dice) } else { roll };
    region("group", "dice", what, nodes![faces, roll.taps(tap(Roll::App))])
}
