//! One gesture, one act: the second half of a double tap reaches no control, whatever has come to lie
//! under the finger. A control that may repeat says so with `data-repeats`, whose value names it.

use super::{closest, intercept, page};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent};

/// The longest pause within a double tap, in milliseconds.
const PAUSE: f64 = 400.0;
/// How far a finger strays between its two halves, in pixels. The middles of two controls are further apart.
const STRAY: f64 = 30.0;

thread_local! {
    static TAPS: RefCell<Taps> = RefCell::default();
}

#[derive(Clone, Copy)]
struct Touch {
    at: [f64; 2],
    time: f64,
}

impl Touch {
    fn of(event: &Event) -> Self {
        let mouse = event.unchecked_ref::<MouseEvent>();
        Self { at: [mouse.client_x().into(), mouse.client_y().into()], time: event.time_stamp() }
    }

    fn is_near(self, other: Self) -> bool {
        (self.at[0] - other.at[0]).hypot(self.at[1] - other.at[1]) <= STRAY
    }
}

#[derive(Default)]
struct Taps {
    pressed: Option<Touch>,
    /// The end of the last tap. A drag is none.
    lifted: Option<Touch>,
    was_finger: bool,
    /// The finger that is down, or has just been lifted, repeats the tap before it.
    is_echo: bool,
    /// The id of the element that the last tap that counted was on.
    target: String,
    /// What may go on repeating, if the last tap that counted was on such a control.
    repeats: Option<String>,
}

impl Taps {
    /// However long the app takes over a tap, the player is still looking at the screen that he tapped.
    fn press(&mut self, touch: Touch, is_finger: bool, is_busy: bool) {
        let echoes = |last: Touch| last.is_near(touch) && (is_busy || touch.time - last.time <= PAUSE);
        (self.pressed, self.is_echo) = (Some(touch), is_finger && self.lifted.is_some_and(echoes));
        self.was_finger = is_finger;
    }

    fn lift(&mut self, touch: Touch) {
        self.lifted = self.pressed.take().filter(|pressed| pressed.is_near(touch)).map(|_| touch);
    }

    /// Whether a click on a control that `repeats` counts.
    fn admit(&mut self, is_echo: bool, repeats: Option<String>) -> bool {
        self.is_echo = false;
        let counts = !is_echo || (repeats.is_some() && repeats == self.repeats);
        if counts {
            self.repeats = repeats;
        }
        counts
    }
}

pub fn guard() {
    intercept("pointerdown", |event| {
        let is_finger = event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse";
        TAPS.with_borrow_mut(|taps| taps.press(Touch::of(&event), is_finger, page::is_busy()));
    });
    intercept("pointerup", |event| TAPS.with_borrow_mut(|taps| taps.lift(Touch::of(&event))));
    intercept("pointercancel", |_| TAPS.set(Taps::default()));
    // This is what would give the focus to a box, and raise the keyboard. In the box that has it, it selects a word.
    intercept("mousedown", |event| {
        if repeats_a_tap(&event) && closest(&event, ":is(input, textarea, select):not(:focus)").is_some() {
            event.prevent_default();
        }
    });
    intercept("click", |event| {
        let (is_echo, repeats) = (repeats_a_tap(&event), repeating_control(&event));
        if TAPS.with_borrow_mut(|taps| taps.admit(is_echo, repeats)) {
            TAPS.with_borrow_mut(|taps| {
                taps.target = closest(&event, "*").map(|target| target.id()).unwrap_or_default()
            });
        } else {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
    // A key that is held down would press the button again.
    intercept("keydown", |event| {
        let is_held = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.repeat() && key.key() == "Enter");
        if is_held && closest(&event, "button, a, input").is_some() && repeating_control(&event).is_none() {
            event.prevent_default();
        }
    });
}

/// Whether the finger that is being lifted repeats the tap before it. For a surface that takes no clicks.
pub fn is_echo() -> bool {
    TAPS.with_borrow(|taps| taps.is_echo)
}

/// Whether the first tap of this run was on the element with this id.
pub fn began_on(id: &str) -> bool {
    TAPS.with_borrow(|taps| taps.target == id)
}

/// A mouse's double click is counted by the system, at the speed that its owner has set. A key counts 0.
fn repeats_a_tap(event: &Event) -> bool {
    let count = event.unchecked_ref::<MouseEvent>().detail();
    let was_finger = TAPS.with_borrow(|taps| taps.was_finger);
    if was_finger { count > 0 && is_echo() } else { count > 1 }
}

fn repeating_control(event: &Event) -> Option<String> {
    closest(event, "[data-repeats]")?.get_attribute("data-repeats")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tells whether the tap counts.
    fn tap(taps: &mut Taps, x: f64, time: f64, repeats: Option<&str>) -> bool {
        taps.press(Touch { at: [x, 0.0], time }, true, false);
        taps.lift(Touch { at: [x, 0.0], time: time + 50.0 });
        taps.admit(taps.is_echo, repeats.map(str::to_owned))
    }

    #[test]
    fn only_the_first_of_a_run_of_quick_taps_counts() {
        let mut taps = Taps::default();
        assert_eq!(
            [0.0, 350.0, 700.0, 1200.0].map(|time| tap(&mut taps, time / 100.0, time, None)),
            [true, false, false, true]
        );
    }

    #[test]
    fn a_quick_tap_somewhere_else_counts() {
        let mut taps = Taps::default();
        assert!(tap(&mut taps, 0.0, 0.0, None) && tap(&mut taps, 48.0, 60.0, None));
    }

    #[test]
    fn a_stepper_repeats_but_not_if_it_has_only_just_come_under_the_finger() {
        let mut taps = Taps::default();
        assert!(tap(&mut taps, 0.0, 0.0, Some("more")) && tap(&mut taps, 0.0, 100.0, Some("more")));
        assert!(!tap(&mut taps, 0.0, 200.0, Some("less")) && !tap(&mut taps, 0.0, 300.0, Some("less")));
    }

    #[test]
    fn a_second_tap_while_the_first_is_still_being_stored_does_not_count_however_late() {
        let mut taps = Taps::default();
        tap(&mut taps, 0.0, 0.0, None);
        taps.press(Touch { at: [0.0, 0.0], time: 1500.0 }, true, true);
        assert!(taps.is_echo);
    }
}
