//! A long list is shown a page at a time, latest first, so that its length costs nothing.

use super::Button;
use crate::{platform::page, ui::router::use_router};
use leptos::prelude::*;

pub const PAGE_SIZE: usize = 25;

/// Counted from 0.
pub fn page_of_link() -> usize {
    use_router().inputs().read().get("page").and_then(|page| page.parse::<u16>().ok()).unwrap_or(0).into()
}

#[component]
pub fn Pager(#[prop(into)] page: Signal<usize>, #[prop(into)] has_earlier: Signal<bool>) -> impl IntoView {
    let router = use_router();
    let turn_to = move |page: usize| {
        router.set_inputs(&router.inputs().get().with("page", page));
        page::scroll_to(0);
    };
    view! {
        <div class="row screen-only">
            <Show when=move || page.get() != 0>
                <Button label="Later" on_press=move || turn_to(page.get().saturating_sub(1)) />
            </Show>
            <Show when=move || has_earlier.get()>
                <Button label="Earlier" on_press=move || turn_to(page.get() + 1) />
            </Show>
        </div>
    }
}
