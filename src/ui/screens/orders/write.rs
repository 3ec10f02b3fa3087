//! The order form. Sum, column, odds, cost and arrival change with every tap.

use super::{
    clauses::Clauses,
    fields::{DistanceInput, OrderFields, takes_orders},
};
use crate::ui::{
    form::{Chips, Keyboard, StartOver, TextBox},
    parts::{
        commands::WithCommands,
        modifiers::OtherModifiers,
        orders::HqBadge,
        page::{Foot, Live, Page},
        rating::{OnceRated, unrated},
    },
    route::Screen,
    router::{href, href_to, href_with, use_router},
    state::{Intent, use_game, use_notices},
    widgets::{
        AcceptanceWorking, Button, Explained, Link, LinkButton, Objection, Reactive, Reason, SumLine, Terms, Text,
        When, house_mark,
    },
};
use adjutant::engine::{
    Keyword, Rule,
    cwb::{self, Action, CommandId, HqState, Quote, Refusal},
};
use leptos::prelude::*;

/// `army` is the one whose commander writes; with none, any command may be addressed.
#[component]
pub fn WriteOrder(army: Option<CommandId>) -> impl IntoView {
    view! {
        <WithCommands title="Write order" test=takes_orders>
            <OrderForm army />
        </WithCommands>
    }
}

#[component]
fn OrderForm(army: Option<CommandId>) -> impl IntoView {
    let (game, order) = (use_game(), OrderFields::new(army));
    let has_points = move || {
        game.cwb(|view| {
            order.to.get().and_then(|id| view.command(id)).is_none_or(|to| view.commander(view.army_of(to)).is_some())
        })
    };
    let unrated = move || game.cwb(|view| unrated(view.quote(&order.outline()?).err()));
    let send = move || order.form.submit(order.get().map(|draft| Intent::closing(Action::SendOrder(draft))));
    view! {
        <Page title="Write order">
            <When when=move || order.is_late()>
                <div class="banner">
                    <Text text="This turn's orders have gone out. What you write here keeps until your next turn." />
                </div>
            </When>
            <Chips input=order.to label="To" />
            <div class="labels-beside">
                <Chips input=order.method label="Method" />
                <Chips input=order.kind label="Type" />
            </div>
            <When when=move || order.is_in_person() fallback=move || view! { <DistanceInput input=order.distance /> }>
                <Explained text="Both leaders must be in one hex. It arrives this turn." rule=Rule::Delivery />
            </When>
            <When when=move || game.cwb(|view| view.orders().next().is_none())>
                <Explained
                    text="Complex means into ground that the enemy holds or covers. MP are movement points, counted on your map."
                    rule=Rule::Cost
                />
            </When>
            <TextBox input=order.text label="Text (optional)" example="A route, and a limit" keyboard=Keyboard::Prose />
            <HqLine order />
            <Clauses fields=order.clauses />
            <OtherModifiers fields=order.modifiers />
            <StartOver form=order.form />
            <Live slot>
                <Quotation order army />
            </Live>
            <Foot slot>
                <When when=has_points>
                    <OnceRated leader=unrated>
                        <Button class="primary" label="Send order" on_press=send />
                    </OnceRated>
                </When>
            </Foot>
        </Page>
    }
}

/// Shows the HQ's state, with one tap to put it right.
#[component]
fn HqLine(order: OrderFields) -> impl IntoView {
    let game = use_game();
    let state = Memo::new(move |_| game.cwb(|view| order.hq_army(view).map(|army| army.hq.state)));
    let other = move || if state.get() == Some(HqState::Moving) { HqState::Stationary } else { HqState::Moving };
    let correct = move || {
        let correction =
            |army: &cwb::Command| Action::CorrectHq { army: army.id, state: other(), hex: army.hq.hex.clone() };
        game.cwb(|view| order.hq_army(view).map(correction)).into_iter().for_each(|action| game.play(action));
    };
    let late = move || view! { <Chips input=order.hq label="If it was written earlier, the HQ then was" /> };
    view! {
        <When when=move || state.read().is_some()>
            <When when=move || !order.is_late() fallback=late>
                <div class="spread">
                    <div>
                        <HqBadge state=move || state.get().unwrap_or_default() />
                    </div>
                    <Button class="quiet" label=move || format!("Wrong? It is {}", other().key()) on_press=correct />
                </div>
            </When>
        </When>
    }
}

#[component]
fn Quotation(order: OrderFields, army: Option<CommandId>) -> impl IntoView {
    let (game, router, notices) = (use_game(), use_router(), use_notices());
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
    let ways = href_with(Screen::Ways, army.map(|id| id.to_string()).unwrap_or_default(), &router.inputs().get());
    view! {
        <When when=move || refusal().is_some()>
            <Objection class="hint" reason=refusal />
            <Link label="Initiative" href=href(Screen::Initiative) />
        </When>
        <When when=move || quote.read().is_some()>
            <AcceptanceWorking acceptance=Memo::new(move |_| Some(quote.get()?.acceptance)) />
            <Reactive>{turns.get().map(|sum| view! { <SumLine label="Turns" sum /> })}</Reactive>
            <div class="spread">
                <div class="sum">
                    <b>{cost}</b>
                    <div class="sum bracketed">
                        <Terms sum=move || quote.get().map(|quote| quote.cost).unwrap_or_default() />
                    </div>
                    <a class="term" href=href_to(Screen::Rule, Rule::Delivery.key())>
                        <b>{arrival}</b>
                    </a>
                </div>
                <LinkButton class="quiet narrow" label="Compare ways" href=ways.clone() />
            </div>
            <Objection reason=too_dear />
        </When>
    }
}

fn arrival(view: cwb::View, quote: &Quote, has_distance: bool) -> String {
    let arrival = match quote.arrives {
        _ if !has_distance => "Give the distance for its arrival".to_owned(),
        turn if turn == view.own_turn() => "Arrives this turn".to_owned(),
        turn => format!("Arrives {}", turn.seen_from(view.now())),
    };
    arrival + house_mark(quote.turns.figure().house)
}
