//! The army HQ in words: what it means now, how it next changes, and how it stood for an order.

use adjutant::engine::{
    Keyword,
    cwb::{self, Command, HqState, Order, Setting, Step},
};
use leptos::prelude::*;

/// What the counter's moving side says, while that side is up.
pub fn penalty(view: cwb::View, army: &Command) -> Option<String> {
    view.charts().hq_penalty(army.hq.state).map(|penalty| penalty.signed())
}

/// `HQ moving −2`, or `HQ stationary`.
pub fn name(view: cwb::View, army: &Command) -> String {
    penalty(view, army).map_or("HQ stationary".to_owned(), |penalty| format!("HQ moving {penalty}"))
}

pub fn meaning(view: cwb::View, army: &Command) -> String {
    let orders = if view.step() == Some(Step::Orders) { "Orders now" } else { "Next turn's orders" };
    match penalty(view, army) {
        Some(penalty) if view.step() > Some(Step::Orders) && view.may_settle(army).is_ok() => {
            format!("{orders}: {penalty} to acceptance, unless it settles")
        }
        Some(penalty) => format!("{orders}: {penalty} to acceptance"),
        None => format!("{orders}: no penalty"),
    }
}

pub fn next_change(view: cwb::View, army: &Command) -> String {
    let (roll, penalty) = (view.charts().get(Setting::Settle), view.charts().get(Setting::MovingHq).signed());
    match view.step().filter(|_| view.may_settle(army).is_ok()) {
        _ if army.hq.state == HqState::Stationary => format!("Once it moves, later orders take {penalty}."),
        Some(Step::Movement) => format!("It settles now on a die of 1–{roll}, before it moves."),
        Some(_) => format!("It settles on a die of 1–{roll} as Movement opens."),
        None => format!(
            "It may settle on a die of 1–{roll} in the Movement of {}.",
            view.next_own_turn().seen_from(view.now())
        ),
    }
}

/// The side that the counter showed when an order was written.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct HqAtWriting {
    state: HqState,
    penalty: Option<String>,
}

impl HqAtWriting {
    /// `None` for an order that no HQ wrote, and in a game that does not track it.
    pub fn of(view: cwb::View, order: &Order) -> Option<Self> {
        let penalty = view.hq_penalty(order).map(|penalty| penalty.signed());
        let state = order.dispatch.draft.hq.filter(|_| penalty.is_some() || view.options().hq_rule.tracks_hq())?;
        Some(Self { state, penalty: penalty.filter(|_| state == HqState::Moving) })
    }

    /// `written while moving, −2`
    pub fn in_words(&self) -> String {
        let penalty = self.penalty.as_ref().map(|penalty| format!(", {penalty}")).unwrap_or_default();
        format!("written while {}{penalty}", self.state.key())
    }
}

/// The counter in small.
#[component]
pub fn HqMark(side: HqAtWriting) -> impl IntoView {
    let (words, is_moving) = (side.in_words(), side.state == HqState::Moving);
    view! {
        <span role="img" class="hq-mark" class:moving=is_moving aria-label=words.clone() title=words>
            {side.penalty.unwrap_or("HQ".to_owned())}
        </span>
    }
}
