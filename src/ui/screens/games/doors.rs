//! The two ways into the heart of the app, each with its picture: to a game of one's own, or to its sample.

use crate::ui::{
    parts::page::Page,
    route::Screen,
    router::{href, use_router},
    widgets::{Button, Hint, HqCounter, Words},
};
use adjutant::engine::{
    cwb::{Charts, Setting},
    game::Sample,
};
use leptos::prelude::*;

#[component]
pub fn Doors() -> impl IntoView {
    view! {
        <Door
            of=Sample::Orders
            title="Keep the order log"
            detail="Flip the army HQ, write an order, and see its odds"
            href=href(Screen::KeepOrderLog)
        />
        <Door
            of=Sample::Commander
            title="Place the commander"
            detail="See his two squares, and who gets the +1"
            href=href(Screen::PlaceCommander)
        />
    }
}

#[component]
pub fn Samples() -> impl IntoView {
    let link = |sample: Sample| href(Screen::Sample(Some(sample)));
    view! {
        <Page title="Sample game">
            <Door
                of=Sample::Orders
                title="An order from a moving HQ"
                detail="Chickamauga, 9:30. Bragg has ridden off, and Forrest has no orders."
                href=link(Sample::Orders)
            />
            <Door
                of=Sample::Commander
                title="A commander and his friends"
                detail="Some stand in his squares, some outside, and one behind a wood."
                href=link(Sample::Commander)
            />
            <Hint text="The leaders' ratings are the published ones. The rest is illustrative." />
        </Page>
    }
}

#[component]
fn Door(of: Sample, title: &'static str, detail: &'static str, href: String) -> impl IntoView {
    let router = use_router();
    let (game, picture) = match of {
        Sample::Orders => {
            let penalty = Some(Charts::default().get(Setting::MovingHq).signed());
            ("Civil War Brigade Series", view! { <HqCounter penalty /> }.into_any())
        }
        Sample::Commander => ("Austerlitz", view! { <Squares /> }.into_any()),
    };
    view! {
        <div class="card door">
            {picture} <div class="lines">
                <Words class="game" text=game />
                <Button class="name" label=title on_press=move || router.go(&href) />
                <Words class="hint" text=detail />
            </div>
        </div>
    }
}

#[component]
fn Squares() -> impl IntoView {
    view! {
        <svg class="emblem" viewBox="0 0 72 72" aria-hidden="true">
            <path class="squares" d="M2 8h30v30H2zM40 8h30v30H40z" />
            <path class="token-bonus" d="M8 14h12v9H8zM52 24h12v9H52z" />
            <path class="star" d="M36 42l3.5 8.5 9 .5-7 6 2.3 9-7.8-5-7.8 5 2.3-9-7-6 9-.5z" />
        </svg>
    }
}
