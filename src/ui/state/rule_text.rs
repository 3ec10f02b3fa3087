//! The text of `docs/rules.md`, which is published beside the WebAssembly and fetched after the first screen.

use crate::platform::bundle;
use std::sync::OnceLock;

static TEXT: OnceLock<String> = OnceLock::new();

pub fn get() -> Option<&'static str> {
    #[cfg(test)]
    TEXT.get_or_init(|| include_str!("../../../docs/rules.md").to_owned());
    TEXT.get().map(String::as_str)
}

pub async fn load() {
    if get().is_none()
        && let Some(text) = bundle::rules().await
    {
        _ = TEXT.set(text);
    }
}
