//! An order in a list.

use super::hq::HqAtWriting;
use crate::{
    platform::params::Params,
    ui::{
        route::Screen,
        router::{href, href_with, use_router},
        state::{Drafts, order_drafts::AGAIN, use_game},
        widgets::{Badge, Button, Entry, Tone},
    },
};
use adjutant::engine::{
    Keyword,
    cwb::{self, Order, OrderNumber, Status},
};
use leptos::prelude::*;

/// Whom an order is for: his successor, if he has been lost while it stands.
pub fn receiver(view: cwb::View, order: &Order) -> String {
    let written_to = &order.dispatch.receiver;
    let command = view.command(order.receiver());
    let present = command.filter(|command| order.status().is_open() || command.short_name() == written_to);
    present.map_or_else(|| written_to.to_string(), |command| view.addressee(command))
}

pub fn order_entry(view: cwb::View, order: &Order) -> Entry {
    let due = order.progress.due.seen_from(view.now());
    let state = match order.status() {
        Status::UnderWay => format!("Arrives {due}"),
        Status::Delay1 | Status::Delay2 => format!("{}, next roll {due}", order.status()),
        status => status.to_string(),
    };
    let hq = HqAtWriting::of(view, order).map(|side| format!(", {}", side.in_words())).unwrap_or_default();
    let text = &order.dispatch.draft.text;
    let text = if text.is_empty() { order.manner() } else { excerpt(text, 60) };
    let number = order.number();
    Entry::new(
        format!("#{number} {}", receiver(view, order)),
        format!("{state}{hq} · {text}"),
        href(Screen::Order(number)),
    )
}

#[component]
pub fn StatusBadge(status: Status) -> impl IntoView {
    let tone = match status {
        Status::Accepted => Tone::Good,
        Status::Distorted => Tone::Bad,
        _ if status.is_open() => Tone::Warning,
        _ => Tone::Plain,
    };
    view! { <Badge text=status.label() tone /> }
}

/// The first `most` characters.
pub fn excerpt(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", text[..end].trim_end()))
}

/// Opens the order form, filled in as a distorted order was.
#[component]
pub fn SendAgain(number: OrderNumber) -> impl IntoView {
    let (game, router, drafts) = (use_game(), use_router(), expect_context::<Drafts>());
    let reopen = move || {
        let found = game.cwb(|view| {
            let order = view.order(number)?;
            Some((view.army_of(view.command(order.receiver())?).id, order.clone()))
        });
        if let Some((army, order)) = found {
            if order.receiver() == army {
                return router.go(&href(Screen::MoveOrder(army)));
            }
            drafts.copy_order(&game.draft_key(AGAIN), &order);
            router.go(&href_with(Screen::Write(Some(army)), &Params::default().with(AGAIN, 1)));
        }
    };
    view! { <Button class="accent" label="Send again" on_press=reopen /> }
}
