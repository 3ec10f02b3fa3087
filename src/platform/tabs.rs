//! Tells the app's other tabs that a stored game has changed.

use super::listen;
use wasm_bindgen::JsValue;
use web_sys::BroadcastChannel;

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("adjutant").ok();
}

pub fn announce_change() {
    CHANNEL.with(|channel| channel.as_ref().map(|channel| channel.post_message(&JsValue::NULL)));
}

pub fn on_change(handler: impl Fn() + 'static) {
    CHANNEL.with(|channel| channel.as_ref().map(|channel| listen(channel, "message", handler)));
}
