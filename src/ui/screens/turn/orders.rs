//! What has just become of an order, on the Turn screen.

use crate::ui::{
    parts::orders::{SendAgain, order_entry},
    state::use_game,
    widgets::{Entry, EntryLink, Explained, Item, List, Section},
};
use adjutant::engine::{
    Rule,
    cwb::{Order, Status},
};
use leptos::prelude::*;

/// Orders, so that a long log costs this screen nothing.
const MOST_LOOKED_BACK: usize = 40;

#[component]
pub fn NewlyAccepted() -> impl IntoView {
    let game = use_game();
    view! {
        <Show when=move || game.cwb(|view| view.has_order_for_an_hq())>
            <Explained
                text="A corps acts on its order once its leader has entered his HQ's hex."
                rule=Rule::CarryingOut
            />
        </Show>
    }
}

/// The orders distorted this turn or the last, each with Send again, unless another has gone out.
#[component]
pub fn Distorted() -> impl IntoView {
    let game = use_game();
    let fresh = Memo::new(move |_| {
        game.cwb(|view| {
            let recent = || view.orders().rev().take(MOST_LOOKED_BACK);
            let is_last_word = |order: &Order| {
                recent().find(|later| later.receiver() == order.receiver()).map(Order::number) == Some(order.number())
            };
            let distorted =
                recent().filter(|order| order.status() == Status::Distorted && order.progress.due >= view.now());
            let fresh = distorted.filter(|order| {
                is_last_word(order) && view.command(order.receiver()).is_some_and(|it| !it.is_locked())
            });
            fresh.map(|order| (order.number(), order_entry(view, order))).collect::<Vec<_>>()
        })
    });
    let line = |(number, Entry { title, detail, href })| {
        view! {
            <Item class="spread">
                <EntryLink title detail href />
                <SendAgain number />
            </Item>
        }
    };
    view! {
        <Show when=move || !fresh.read().is_empty()>
            <Section title="Distorted">
                <List>
                    <For each=move || fresh.get() key=Clone::clone children=line />
                </List>
            </Section>
        </Show>
    }
}
