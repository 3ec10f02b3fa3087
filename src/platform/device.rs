//! What the phone itself offers: time, randomness, a lit screen and lasting storage.

use super::{navigator_has, property, settled, window};
use js_sys::{Date, Promise};
use std::{cell::RefCell, time::Duration};
use wasm_bindgen::prelude::*;
use web_sys::AbortSignal;

#[wasm_bindgen]
extern "C" {
    /// web-sys keeps the wake lock behind a compiler flag.
    type WakeLock;
    type WakeLockSentinel;

    #[wasm_bindgen(method)]
    fn request(this: &WakeLock, kind: &str) -> Promise;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel) -> Promise;

    #[wasm_bindgen(method, getter)]
    fn released(this: &WakeLockSentinel) -> bool;
}

thread_local! {
    static WAKE_LOCK: RefCell<Option<WakeLockSentinel>> = const { RefCell::new(None) };
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

pub async fn sleep(time: Duration) {
    let signal = AbortSignal::timeout_with_u32(time.as_millis() as u32);
    _ = settled(Promise::new(&mut |wake, _| _ = signal.add_event_listener_with_callback("abort", &wake))).await;
}

/// A moment as the player's language writes it.
pub fn date_and_time(milliseconds: u64) -> String {
    let style = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    Date::new(&(milliseconds as f64).into()).to_locale_string("default", &style).into()
}

pub fn random_bits() -> u64 {
    getrandom::u64().expect("every browser that runs WebAssembly has crypto.getRandomValues")
}

pub fn can_stay_awake() -> bool {
    navigator_has("wakeLock")
}

pub fn is_kept_awake() -> bool {
    WAKE_LOCK.with_borrow(|lock| lock.as_ref().is_some_and(|lock| !lock.released()))
}

/// The browser ends the lock whenever the page is hidden, and Safari gives the first only for a tap.
pub async fn stay_awake(wanted: bool) {
    let lock = property(&window().navigator(), "wakeLock").filter(|_| wanted);
    let sentinel = match lock {
        Some(lock) => settled(lock.unchecked_ref::<WakeLock>().request("screen")).await.ok(),
        None => None,
    };
    if let Some(old) = WAKE_LOCK.replace(sentinel.map(JsCast::unchecked_into)) {
        _ = old.release();
    }
}

/// Whether the browser has promised not to evict the games, after asking for that if `ask`.
pub async fn storage_is_persistent(ask: bool) -> bool {
    let storage = window().navigator().storage();
    let promise = navigator_has("storage").then(|| if ask { storage.persist() } else { storage.persisted() });
    match promise {
        Some(Ok(promise)) => settled(promise).await.is_ok_and(|granted| granted.is_truthy()),
        _ => false,
    }
}

/// Over plain HTTP, browsers allow no service worker.
pub fn is_secure() -> bool {
    window().is_secure_context()
}

/// An iPhone or iPad on which the app is not yet on the Home Screen.
pub fn is_ios_tab() -> bool {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    // An iPad calls itself a Macintosh.
    let is_ios = agent.contains("iPhone")
        || agent.contains("iPad")
        || (agent.contains("Macintosh") && navigator.max_touch_points() > 1);
    is_ios && !is_ios_app()
}

/// As people sort names in their language, with 2 before 10.
pub fn collate(one: &str, other: &str) -> std::cmp::Ordering {
    let options = js_sys::Object::new();
    _ = js_sys::Reflect::set(&options, &"numeric".into(), &true.into());
    js_sys::JsString::from(one).locale_compare(other, &js_sys::Array::new(), &options).cmp(&0)
}

/// Started from the Home Screen of an iPhone or iPad. A Mac's Dock app is standalone too, but has no touch screen.
pub fn is_ios_app() -> bool {
    let navigator = window().navigator();
    navigator.max_touch_points() > 0
        && property(&navigator, "standalone").is_some_and(|installed| installed.is_truthy())
}
