//! Files on their way out.

use crate::{platform::files, ui::state::Notices};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

pub fn save_csv(name: &'static str, csv: String) {
    let notices = expect_context::<Notices>();
    spawn_local(async move {
        if !files::save_csv(name, &csv).await {
            notices.warn("Nothing went out.");
        }
    });
}
