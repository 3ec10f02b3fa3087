use crate::{platform::files::Picked, ui::state::use_notices};
use adjutant::engine::save::{MAX_BYTES, SaveError};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// It takes any type of file, since iOS greys out those of a type that it does not know.
#[component]
pub fn FilePicker(on_read: Callback<Vec<u8>>) -> impl IntoView {
    let notices = use_notices();
    let read = move |event| {
        let Some(file) = Picked::from_event(&event) else { return };
        if file.size() > MAX_BYTES {
            return notices.warn(&SaveError::TooLarge.to_string());
        }
        spawn_local(async move {
            let Some(bytes) = file.bytes().await else { return notices.warn("The browser could not read that file.") };
            notices.dismiss();
            on_read.try_run(bytes);
        });
    };
    view! {
        <label class="picker">
            <span translate="yes">"Choose a file"</span>
            <input class="unseen" type="file" on:input=read />
        </label>
    }
}
