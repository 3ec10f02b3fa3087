//! Files on their way out.

use crate::{platform::files, ui::state::use_notices};

use wasm_bindgen_futures::spawn_local;

pub fn save_csv(name: &'static str, csv: String) {
    let notices = use_notices();
    spawn_local(async move {
        if !files::save_csv(name, &csv).await {
            notices.warn("Nothing went out.");
        }
    });
}
