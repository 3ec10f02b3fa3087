//! Every roll takes the player's own dice or the app's.

use super::{Button, Icon, Keyboard, Node, each, nodes, region, row};
use crate::ui::{app::play::Tap, form::Form};
use adjutant::engine::{Bounded, Bounds, Percentile, Roll};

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

/// Adds a box for a percentile roll to `form`, with Enter roll and Roll beside it.
pub fn percentile_pad(form: &mut Form, key: &str, tap: &dyn Fn(Roll<Percentile>) -> Tap) {
    let by_app = form.submit(Button::primary("Roll"), Some(tap(Roll::App)));
    let start = form.mark();
    let roll = form.required::<Percentile>(key, "Your roll, 00–99", "", Keyboard::Digits);
    let entered = form.submit(Button::new("Enter roll"), roll.map(|roll| tap(Roll::Entered(roll))));
    let field = form.take_since(start);
    form.add(nodes![field, row(nodes![entered, by_app])]);
}
