use js_sys::JsString;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// web-sys's takes only a text that is in Rust already.
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
}

/// As `String::from`, which copies a letter at a time and is slow for megabytes.
pub fn long_text(text: &JsString) -> String {
    String::from_utf8(TextEncoder::new().encode(text)).unwrap_or_default()
}
