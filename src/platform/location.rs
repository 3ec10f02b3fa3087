//! The address after `#`, and the browser's history.

use super::{closest, intercept, listen, window};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MouseEvent;

/// What the app notes on an entry of the history.
#[derive(Clone, Default)]
pub struct Note {
    /// The address from which the app came to it, so that closing a sheet can be a real step back.
    /// Empty for the first.
    pub origin: String,
    /// Stands for a link that the address does not show.
    pub token: Option<String>,
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The whole address of `hash`, for another phone.
pub fn absolute(hash: &str) -> String {
    let location = window().location();
    [location.origin(), location.pathname()].map(Result::unwrap_or_default).concat() + hash
}

/// `None` for an entry that the app has not seen before.
pub fn note() -> Option<Note> {
    let state = window().history().ok()?.state().ok()?;
    match state.dyn_into::<Array>() {
        Ok(note) => Some(Note { origin: note.get(0).as_string()?, token: note.get(1).as_string() }),
        // As the first release wrote it.
        Err(origin) => Some(Note { origin: origin.as_string()?, token: None }),
    }
}

pub fn push(hash: &str, note: Note) {
    _ = window().history().and_then(|history| history.push_state_with_url(&note.into(), "", Some(hash)));
}

pub fn replace(hash: &str, note: Note) {
    _ = window().history().and_then(|history| history.replace_state_with_url(&note.into(), "", Some(hash)));
}

pub fn back() {
    _ = window().history().and_then(|history| history.back());
}

/// For Back, Forward and an address that is typed; not for [`push`] and [`replace`].
pub fn on_change(handler: impl Fn() + 'static) {
    listen(&window(), "popstate", handler);
}

/// Hands the page's own links to `follow`, so that the browser does not file them first.
pub fn on_link(follow: impl Fn(&str) + 'static) {
    intercept("click", move |event| {
        let mouse = event.unchecked_ref::<MouseEvent>();
        let link = closest(&event, "a[href^='#/']").and_then(|anchor| anchor.get_attribute("href"));
        if let Some(link) = link.filter(|_| !(mouse.ctrl_key() || mouse.meta_key() || mouse.shift_key())) {
            event.prevent_default();
            follow(&link);
        }
    });
}

impl From<Note> for JsValue {
    fn from(note: Note) -> Self {
        Array::of2(&note.origin.into(), &note.token.into()).into()
    }
}
