//! The address after `#`, and the back button. Each history entry remembers the address from which
//! the app came to it, so that closing a sheet can be a real step back.

use super::{listen, window};
use wasm_bindgen::JsValue;

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn on_change(handler: fn()) {
    listen(&window(), "hashchange", handler);
}

/// Goes to `hash`, as a link would.
pub fn push(hash: &str) {
    _ = window().location().set_hash(hash);
}

/// Changes the address without a step in the history, and without calling the change handler.
pub fn replace(hash: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&history.state().unwrap_or(JsValue::NULL), "", Some(hash));
    }
}

/// Notes on a new history entry where the app was before it; empty for the first.
pub fn remember_origin(hash: &str) {
    if let (Ok(history), None) = (window().history(), stored_origin()) {
        _ = history.replace_state(&hash.into(), "");
    }
}

/// Where the back button leads, if that is within the app.
pub fn origin() -> Option<String> {
    stored_origin().filter(|hash| !hash.is_empty())
}

pub fn back() {
    _ = window().history().and_then(|history| history.back());
}

fn stored_origin() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}
