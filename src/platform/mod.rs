//! The only home of browser APIs. Whatever a browser may lack or refuse is optional here.

pub mod browser_storage;
pub mod bundle;
pub mod crash;
pub mod device;
pub mod double_tap;
pub mod events;
pub mod files;
pub mod location;
pub mod page;
pub mod params;
pub mod prefs;
pub mod store;
pub mod tabs;
pub mod updates;

mod database;

use js_sys::{Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, EventTarget, Window};

fn window() -> Window {
    web_sys::window().expect("the app runs in a window")
}

/// `None` if the browser lacks it. web-sys would hand back `undefined` as if it were there.
fn property(of: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(of, &name.into()).ok().filter(|value| !value.is_null_or_undefined())
}

fn navigator_has(name: &str) -> bool {
    property(&window().navigator(), name).is_some()
}

fn settled(promise: Promise) -> JsFuture {
    promise.into()
}

/// Listens for as long as the target lives.
fn listen(target: &EventTarget, event: &str, handler: impl Fn() + 'static) {
    let handler = Closure::<dyn Fn()>::new(handler).into_js_value();
    _ = target.add_event_listener_with_callback(event, handler.unchecked_ref());
}

/// Sees an event of the page before any element does.
fn intercept(event: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    _ = window().add_event_listener_with_callback_and_bool(event, handler.unchecked_ref(), true);
}

/// The nearest element around an event's target that matches `selector`.
fn closest(event: &Event, selector: &str) -> Option<web_sys::Element> {
    event.target()?.dyn_into::<web_sys::Element>().ok()?.closest(selector).ok()?
}
