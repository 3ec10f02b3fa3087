//! What must stay in view until it is put right.

use crate::{
    platform::{
        device,
        store::StoreError,
        updates::{self, Offline},
    },
    ui::{
        route::Screen,
        router::href,
        state::{Drafts, Surroundings, use_games},
        widgets::{Button, LinkButton, Text},
    },
};
use leptos::prelude::*;

#[component]
pub fn Warnings(is_home: bool, is_sheet: bool) -> impl IntoView {
    let (games, drafts) = (use_games(), expect_context::<Drafts>());
    let (trouble, offline) = (games.library.trouble, expect_context::<Surroundings>().offline);
    let is_saving = move || trouble.read().is_none();
    view! {
        <Show when=move || !is_saving()>
            <div role="alert" class="banner bad">
                <Text text=move || trouble.get().map(not_saving).unwrap_or_default() />
                <LinkButton label="Export" href=href(Screen::Backup) />
            </div>
        </Show>
        <Show when=move || is_saving() && drafts.are_unkept()>
            <div role="alert" class="banner bad">
                <Text text="Half-filled forms are not being kept: storage is full or refused. Send yours before you close this page." />
            </div>
        </Show>
        <Show when=move || games.progress.read().is_some()>
            <div role="status" class="banner">
                <Text text=move || games.progress.get().unwrap_or_default() />
            </div>
        </Show>
        <Show when=move || is_home && !device::is_secure()>
            <div class="banner">
                <Text text="This address is plain HTTP. Games are saved, but the app will not work offline here." />
            </div>
        </Show>
        // An update reloads the page, which would lose whatever is only in memory.
        <Show when=move || offline.get() == Offline::UpdateWaiting && is_saving() && !is_sheet>
            <div class="banner">
                <Text text="A new version is ready." />
                <Button label="Update" on_press=updates::apply />
            </div>
        </Show>
    }
}

fn not_saving(trouble: StoreError) -> String {
    let cause = match trouble {
        StoreError::Full => "this device's storage is full",
        StoreError::Unavailable => "the browser refuses storage",
        StoreError::Silent => "the browser's storage does not answer",
        StoreError::Erased => "the game has been erased from storage",
        StoreError::Stale => "another tab has saved different play",
    };
    format!("Not saving: {cause}. Play goes on, but export before you close this page.")
}
