//! Every roll takes the player's own dice or the app's.

use super::{Button, Icon, Node, each, nodes, region};
use crate::ui::app::play::Tap;
use adjutant::engine::{Bounded, Bounds, Roll};

/// One button for each result, and Roll. `what` names the roll.
pub fn dice_pad<T: Bounded>(what: &str, tap: &dyn Fn(Roll<T>) -> Tap) -> Node {
    pad(what, T::BOUNDS, &|result| tap(result.map_or(Roll::App, |result| Roll::Entered(T::nearest(result)))))
}

fn pad(what: &str, results: &Bounds, tap: &dyn Fn(Option<i32>) -> Tap) -> Node {
    let faces =
        each(results.min..results.max + 1, |result| Button::new(format_args!("{result}")).taps(tap(Some(result))));
    let roll = Button::primary("Roll");
    let roll = if results.max == 6 { roll.class("primary whole-row").icon(Icon::Dice) } else { roll };
    region("group", "dice", what, nodes![faces, roll.taps(tap(None))])
}
