//! Data that is published beside the app, and that the service worker holds.

use super::{settled, window};
use js_sys::{Array, Object};
use wasm_bindgen::JsCast;
use web_sys::Response;

/// Each built-in scenario's key and text. `scripts/lib/finish-build.js` gathers them.
pub async fn scenarios() -> Option<Vec<(String, String)>> {
    let texts = settled(fetch("scenarios.json").await?.json().ok()?).await.ok()?;
    let pair = |entry: Array| entry.get(0).as_string().zip(entry.get(1).as_string());
    Object::entries(texts.dyn_ref()?).iter().map(|entry| pair(entry.unchecked_into())).collect()
}

pub async fn army_tables() -> Option<String> {
    text_of("army-tables.csv").await
}

pub async fn rules() -> Option<String> {
    text_of("rules.md").await
}

async fn text_of(file: &str) -> Option<String> {
    settled(fetch(file).await?.text().ok()?).await.ok()?.as_string()
}

async fn fetch(file: &str) -> Option<Response> {
    Some(settled(window().fetch_with_str(file)).await.ok()?.unchecked_into()).filter(Response::ok)
}
