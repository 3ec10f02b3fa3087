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
    /// Wider than an upright phone.
    pub is_broad: RwSignal<bool>,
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
        page::watch_media("(min-width: 34em)", move |is_broad| self.is_broad.set(is_broad));
    }

    pub(super) fn follow_browser(self) {
        page::watch_printing(move |is_printing| self.is_printing.set(is_printing));
        spawn_local(async move {
            if device::storage_is_persistent(false).await {
                self.is_persistent.set(true);
            }
            updates::start(move |offline| self.offline.set(offline)).await;
        });
    }
}
