//! What the order on the form would come to.

use super::fields::OrderFields;
use crate::ui::{
    route::Screen,
    router::href,
    state::{use_game, use_notices},
    widgets::{AcceptanceSum, Link, Objection, OddsBar, Reason, SumLine, Terms, house_mark},
};
use adjutant::engine::{
    Keyword, Rule,
    cwb::{self, HqState, Quote, Refusal},
};
use leptos::prelude::*;

#[component]
pub fn Quotation(order: OrderFields) -> impl IntoView {
    let (game, notices) = (use_game(), use_notices());
    let answer = Memo::new(move |_| game.cwb(|view| Some(view.quote(&order.outline()?))));
    let quote = Memo::new(move |_| answer.get()?.ok());
    let refusal = move || answer.get()?.err().filter(|it| !matches!(it, Refusal::Unrated(..))).map(Reason::from);
    let arrival = Memo::new(move |_| {
        game.cwb(|view| Some(arrival(view, quote.read().as_ref()?, order.ride().is_some()))).unwrap_or_default()
    });
    let cost =
        move || quote.read().as_ref().map(|quote| format!("Cost {} of {}", quote.cost.figure(), quote.points.left));
    let turns =
        Memo::new(move |_| Some(quote.get()?.turns).filter(|turns| turns.terms().len() > 1 && order.ride().is_some()));
    // Once he has tapped Send order, the notice says the same.
    let too_dear = move || quote.get()?.affordable().err().filter(|_| notices.current().is_none()).map(Reason::from);
    let acceptance = Memo::new(move |_| Some(quote.get()?.acceptance));
    let side = Memo::new(move |_| quote.read().as_ref().map(|quote| (quote.hq, quote.if_flipped.is_some())));
    let bars = move || {
        let (hq, has_two_sides) = side.get()?;
        let other = Memo::new(move |_| quote.get()?.if_flipped);
        let bar = move |state: HqState| match state == hq {
            true => view! { <OddsBar label=state.label() acceptance applies=true /> },
            false => view! { <OddsBar label=state.label() acceptance=other applies=false /> },
        };
        Some(match has_two_sides {
            true => [HqState::Moving, HqState::Stationary].map(bar).into_any(),
            false => view! { <OddsBar acceptance applies=true /> }.into_any(),
        })
    };
    view! {
        <Show when=move || refusal().is_some()>
            <Objection class="hint" reason=refusal />
            <Show when=move || answer.get() == Some(Err(Refusal::NoCommandPoints))>
                <Link label="Initiative" href=href(Screen::Initiative(None)) />
            </Show>
        </Show>
        <Show when=move || quote.read().is_some()>
            <AcceptanceSum acceptance />
            {bars}
            {move || turns.get().map(|sum| view! { <SumLine label="Turns" sum /> })}
            <div class="sum cost">
                <b>{cost}</b>
                <div class="sum bracketed">
                    <Terms sum=move || quote.get().map(|quote| quote.cost).unwrap_or_default() />
                </div>
                <a class="term" href=href(Rule::Delivery)>
                    <b>{arrival}</b>
                </a>
            </div>
            <Objection reason=too_dear />
        </Show>
    }
}

fn arrival(view: cwb::View, quote: &Quote, has_distance: bool) -> String {
    let arrival = match quote.arrives {
        _ if !has_distance => "MP not given".to_owned(),
        turn if turn == view.own_turn() => "Arrives this turn".to_owned(),
        turn => format!("Arrives {}", turn.seen_from(view.now())),
    };
    arrival + house_mark(quote.turns.figure().house)
}
