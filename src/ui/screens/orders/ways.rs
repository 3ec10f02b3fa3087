//! Compare ways, for the order that is being written.

use super::fields::{DistanceInput, OrderFields, takes_orders};
use crate::{
    platform::page,
    ui::{
        parts::{
            comparison::Comparison,
            page::{Foot, Page},
            with_commands::WithCommands,
        },
        route::Screen,
        router::{href, use_router},
        state::{Intent, Then, use_game},
        widgets::{Button, Hint, LinkButton, Objection, Reason, Text},
    },
};
use adjutant::engine::{
    Keyword,
    cwb::{Action, CommandId, SeriesAct, Way},
};
use leptos::prelude::*;

#[component]
pub fn CompareWays(army: Option<CommandId>) -> impl IntoView {
    view! {
        <WithCommands title="Compare ways" test=takes_orders>
            <Ways order=OrderFields::new(army) />
        </WithCommands>
    }
}

#[component]
fn Ways(order: OrderFields) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let answer = Memo::new(move |_| {
        let mut draft = order.outline()?;
        draft.distance = order.distance.get()?;
        game.cwb(|view| Some(view.ways(&draft)))
    });
    let subject = move || {
        game.cwb(|view| Some(format!("{} order to {}", order.kind.get()?, view.called(view.command(order.to.get()?)?))))
    };
    let later = RwSignal::new(None);
    let take = move |way: Way| {
        order.method.input().set(way.method().key());
        later.set(Some(way).filter(|way| !way.is_now()));
        if way.is_now() { router.close() } else { page::keep_focus() }
    };
    view! {
        <Page title="Compare ways">
            <Text
                class="strong"
                text=move || subject().unwrap_or("Choose the receiver on the order form.".to_owned())
            />
            <DistanceInput input=order.distance />
            <Objection reason=move || answer.get()?.err().map(Reason::from) />
            <Show
                when=move || answer.read().is_some()
                fallback=|| view! { <Hint text="Give the distance to compare the ways. With 0 he is in your hex." /> }
            >
                <Comparison forecasts=Memo::new(move |_| answer.get()?.ok()) on_use=Callback::new(take) />
            </Show>
            <Foot slot>{move || later.get().map(|way| view! { <FirstStep order way /> })}</Foot>
        </Page>
    }
}

/// What to do this turn, for a way whose order is given in a later one.
#[component]
fn FirstStep(order: OrderFields, way: Way) -> impl IntoView {
    let game = use_game();
    let army = game.cwb(|view| order.hq_army(view).map(|army| army.id)).filter(|_| way.rides());
    let seated = game.cwb(|view| {
        let army = view.army_of(view.command(order.to.get()?)?);
        view.seat(army).filter(|seat| !seat.is_away).map(|_| army.id)
    });
    let first =
        if way.rides() { "Move your commander towards him in this Movement Phase." } else { "Keep the HQ in its hex." };
    let then = match (way.rides(), way.settles()) {
        (true, false) => "Send the order once they share a hex",
        (true, true) => "Send the order once the HQ has settled in his hex",
        (false, _) => "Send the order once it has settled",
    };
    let step = army.map(|army| ("Move HQ", Action::MoveHq { army, hex: None }));
    let next = match step.or(seated.map(|army| ("Ride out", Action::Series(army, SeriesAct::RideOut)))) {
        Some((label, action)) => {
            let ride = move || game.play(Intent::new(action.clone()).then(Then::Open(Screen::Turn)));
            view! { <Button class="primary" label on_press=ride /> }.into_any()
        }
        None => view! { <LinkButton class="primary" label="Back to the turn" href=href(Screen::Turn) /> }.into_any(),
    };
    view! {
        <div role="status">
            <Text text=format!("{first} {then}: its draft keeps.") />
        </div>
        {next}
    }
}
