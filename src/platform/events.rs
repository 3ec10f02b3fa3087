//! Events of the page's elements.

use super::property;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, EventTarget, HtmlInputElement, KeyboardEvent, PointerEvent, WheelEvent};

pub type Handler = Box<dyn Fn(&Event)>;

/// Listens until it is dropped. Its handler can be changed without a word to the browser.
pub struct Listener {
    target: EventTarget,
    events: &'static [&'static str],
    /// Shared again within, so that a handler may be replaced while it runs.
    handler: Rc<RefCell<Rc<Handler>>>,
    callback: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new(target: &EventTarget, events: &'static [&'static str], handler: Handler) -> Self {
        let handler = Rc::new(RefCell::new(Rc::new(handler)));
        let current = Rc::clone(&handler);
        let callback = Closure::<dyn Fn(Event)>::new(move |event| {
            let handler = Rc::clone(&current.borrow());
            handler(&event);
        });
        for event in events {
            _ = target.add_event_listener_with_callback(event, callback.as_ref().unchecked_ref());
        }
        Self { target: target.clone(), events, handler, callback }
    }

    pub fn hand_to(&self, handler: Handler) {
        *self.handler.borrow_mut() = Rc::new(handler);
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        for event in self.events {
            _ = self.target.remove_event_listener_with_callback(event, self.callback.as_ref().unchecked_ref());
        }
    }
}

/// The text of the box or drop-down that has changed.
pub fn entered_text(event: &Event) -> String {
    event.target().map(|control| control.unchecked_ref::<HtmlInputElement>().value()).unwrap_or_default()
}

/// What a finger, a mouse or a key does to a surface. Points are in the viewport.
pub enum Touch {
    Press {
        pointer: i32,
        at: [f64; 2],
        is_first: bool,
    },
    Slide {
        pointer: i32,
        to: [f64; 2],
    },
    Lift {
        pointer: i32,
    },
    Cancel,
    /// `down` is in pixels.
    Wheel {
        at: [f64; 2],
        down: f64,
    },
    Key(String),
}

impl Touch {
    pub const EVENTS: &[&str] = &["pointerdown", "pointermove", "pointerup", "pointercancel", "wheel", "keydown"];

    /// `take` tells whether it has used a wheel or a key, which the browser then leaves alone.
    pub fn handler(take: impl Fn(Self) -> bool + 'static) -> Handler {
        Box::new(move |event| {
            if Self::of(event).is_some_and(&take) {
                event.prevent_default();
            }
        })
    }

    /// `None` for a mouse's other buttons, and for the browser's own shortcuts.
    fn of(event: &Event) -> Option<Self> {
        let (pointer, key) = (event.unchecked_ref::<PointerEvent>(), event.unchecked_ref::<KeyboardEvent>());
        // web-sys would cut off the fractions of a pixel.
        let at =
            ["clientX", "clientY"].map(|name| property(event, name).and_then(|value| value.as_f64()).unwrap_or(0.0));
        Some(match event.type_().as_str() {
            "pointerdown" if pointer.button() != 0 => return None,
            "pointerdown" => Self::Press { pointer: pointer.pointer_id(), at, is_first: pointer.is_primary() },
            "pointermove" => Self::Slide { pointer: pointer.pointer_id(), to: at },
            "pointerup" => Self::Lift { pointer: pointer.pointer_id() },
            "wheel" => Self::Wheel { at, down: event.unchecked_ref::<WheelEvent>().delta_y() },
            "keydown" if key.ctrl_key() || key.meta_key() || key.alt_key() => return None,
            "keydown" => Self::Key(key.key()),
            _ => Self::Cancel,
        })
    }
}
