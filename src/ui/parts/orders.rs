//! An order in a list, and the state of the HQ that writes it.

use crate::{
    platform::params::Params,
    ui::{
        route::Screen,
        router::{href_to, href_with, use_router},
        state::{Drafts, use_game},
        widgets::{Button, Entry, Words},
    },
};
use adjutant::engine::{
    Keyword,
    cwb::{self, CommandId, Draft, HqState, Order, OrderNumber, Setting, Status},
};
use leptos::prelude::*;

/// A link with this input opens the draft of an order sent again, so that a half-written one keeps.
pub const AGAIN: &str = "again";

/// Whom an order is for: his successor, if he has been lost while it stands.
pub fn receiver(view: cwb::View, order: &Order) -> String {
    let written_to = &order.dispatch.receiver;
    let command = view.command(order.receiver());
    let present = command.filter(|command| order.status().is_open() || command.short_name() == written_to);
    present.map_or_else(|| written_to.to_string(), |command| view.called(command))
}

pub fn order_entry(view: cwb::View, order: &Order) -> Entry {
    let due = order.progress.due.seen_from(view.now());
    let state = match order.status() {
        Status::UnderWay => format!("Arrives {due}{}", fixed_penalty(view, order)),
        Status::Delay1 | Status::Delay2 => format!("{}, next roll {due}", order.status()),
        status => status.to_string(),
    };
    let text = &order.dispatch.draft.text;
    let text = if text.is_empty() { order.manner() } else { excerpt(text, 60) };
    let number = order.number();
    Entry::new(
        format!("#{number} {}", receiver(view, order)),
        format!("{state} · {text}"),
        href_to(Screen::Order, number),
    )
}

/// The first `most` characters.
pub fn excerpt(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// V5: the penalty stays with an order written on the move.
pub fn fixed_penalty(view: cwb::View, order: &Order) -> String {
    view.hq_penalty(order).map_or(String::new(), |penalty| format!(", {} fixed", penalty.signed()))
}

/// Opens the order form, filled in as a distorted order was.
#[component]
pub fn SendAgain(number: OrderNumber) -> impl IntoView {
    let (game, router, drafts) = (use_game(), use_router(), expect_context::<Drafts>());
    let reopen = move || {
        let found = game.cwb(|view| {
            let draft = &view.order(number)?.dispatch.draft;
            Some((view.army_of(view.command(draft.receiver)?).id, as_typed(draft)))
        });
        if let Some((army, values)) = found {
            drafts.set(&game.draft_key(AGAIN), &values);
            router.go(&href_with(Screen::Write, army, &Params::default().with(AGAIN, 1)));
        }
    };
    view! { <Button class="accent" label="Send again" on_press=reopen /> }
}

/// The keys of a division's goal on the order form: whether it has one, its type and its text.
pub fn goal_keys(division: CommandId) -> [String; 3] {
    ["", "-type", "-text"].map(|part| format!("goal-{division}{part}"))
}

fn as_typed(draft: &Draft) -> Params {
    let mut values = Params::default()
        .with("to", draft.receiver)
        .with("method", draft.method.key())
        .with("type", draft.kind.key())
        .with("text", &draft.text);
    for modifier in &draft.modifiers {
        values = values.with(modifier.target.key(), modifier.amount).with("note", &modifier.note);
    }
    for clause in &draft.clauses {
        let [has_goal, kind, text] = goal_keys(clause.division);
        values = values.with(&has_goal, 1).with(&kind, clause.kind.key()).with(&text, &clause.text);
    }
    values
}

#[component]
pub fn HqBadge(#[prop(into)] state: Signal<HqState>) -> impl IntoView {
    let game = use_game();
    let text = Memo::new(move |_| match state.get() {
        HqState::Stationary => "HQ stationary".to_owned(),
        HqState::Moving => game.cwb(|view| format!("HQ moving {}", view.charts().get(Setting::MovingHq).signed())),
    });
    view! {
        <span class="badge" class:warn=move || state.get() == HqState::Moving>
            <Words text />
        </span>
    }
}
