//! What the browser and the screen are like.

use crate::platform::{
    device, page,
    updates::{self, Offline},
};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    /// There is room for two panes.
    pub is_wide: RwSignal<bool>,
    /// It changes when the phone is turned, and not for the keyboard.
    pub width: RwSignal<i32>,
    /// Lower than most upright phones.
    pub is_short: RwSignal<bool>,
    pub is_printing: RwSignal<bool>,
    pub is_persistent: RwSignal<bool>,
    pub offline: RwSignal<Offline>,
}

impl Surroundings {
    pub fn ask_for_persistence(self) {
        spawn_local(async move { self.is_persistent.set(device::storage_is_persistent(true).await) });
    }

    pub(super) fn follow_layout(self) {
        let two_panes = "(min-width: 56em) and (min-height: 32em), (min-width: 46em) and (min-height: 46em)";
        page::watch_media(two_panes, move |is_wide| self.is_wide.set(is_wide));
        page::watch_media("(max-height: 37.5em)", move |is_short| self.is_short.set(is_short));
        page::watch_width(move |width| self.width.set(width));
    }

    pub(super) fn follow_browser(self) {
        page::watch_printing(move |is_printing| self.is_printing.set(is_printing));
        spawn_local(async move {
            if device::storage_is_persistent(false).await {
                self.is_persistent.set(true);
            }
            self.look_for_updates().await;
        });
    }

    pub(super) async fn look_for_updates(self) {
        if updates::has_worker() {
            updates::check().await
        } else {
            updates::start(move |offline| self.offline.set(offline)).await
        }
    }
}
