//! Hands a panic to the crash screen of `web/loader.js`, which outlives the WebAssembly.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = adjutant, js_name = crashed)]
    fn show_crash_screen(message: &str);

    #[wasm_bindgen(js_namespace = adjutant, js_name = rescue)]
    fn add_to_export(id: &str, records: &str);
}

/// `unsaved` gives the id and records of each game that storage does not hold whole.
pub fn watch(unsaved: impl Fn() -> Vec<(String, Vec<String>)> + Send + Sync + 'static) {
    std::panic::set_hook(Box::new(move |panic| {
        // The screen comes first: gathering the games could itself fail.
        show_crash_screen(&panic.to_string());
        for (id, records) in unsaved() {
            add_to_export(&id, &records.join(",\n"));
        }
    }));
}
