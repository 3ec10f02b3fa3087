//! The ways into the heart of the app, each with its picture.

use crate::ui::{
    route::Screen,
    router::use_router,
    widgets::{Button, Words},
};
use leptos::prelude::*;

#[component]
pub fn Doors() -> impl IntoView {
    view! {
        <Door
            game="Austerlitz"
            title="Place the commander"
            detail="See his two squares, and who gets the +1"
            screen=Screen::PlaceCommander
        >
            <svg class="emblem" viewBox="0 0 72 72" aria-hidden="true">
                <path class="squares" d="M4 12h28v28H4zM40 12h28v28H40z" />
                <path class="star" d="M36 44l3.5 8.5 9 .5-7 6 2.3 9-7.8-5-7.8 5 2.3-9-7-6 9-.5z" />
            </svg>
        </Door>
    }
}

#[component]
fn Door(
    game: &'static str,
    title: &'static str,
    detail: &'static str,
    screen: Screen,
    children: Children,
) -> impl IntoView {
    let router = use_router();
    view! {
        <div class="card door">
            {children()} <div class="lines">
                <Words class="game" text=game />
                <Button class="name" label=title on_press=move || router.go(&router.href(screen)) />
                <Words class="hint" text=detail />
            </div>
        </div>
    }
}
