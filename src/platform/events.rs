//! Events of the page's elements.

use super::property;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, EventTarget, HtmlInputElement, MouseEvent};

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

/// Where a pointer is in the viewport. web-sys would cut off the fractions of a pixel.
pub fn pointer_position(event: &MouseEvent) -> [f64; 2] {
    ["clientX", "clientY"].map(|name| property(event, name).and_then(|value| value.as_f64()).unwrap_or(0.0))
}
