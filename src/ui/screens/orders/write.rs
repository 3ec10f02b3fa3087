//! The order form. Sum, column, odds, cost and arrival change with every tap.

use super::{
    clauses::Clauses,
    fields::{DistanceInput, OrderFields, takes_orders},
    quotation::Quotation,
};
use crate::ui::{
    form::{Chips, Keyboard, StartOver, TextBox},
    parts::{
        modifiers::OtherModifiers,
        page::{Foot, Live, Page},
        rating::{OnceRated, unrated},
        with_commands::WithCommands,
    },
    route::Screen,
    router::{href_with, use_router},
    state::{Intent, order_drafts::KEPT, use_game, use_notices},
    widgets::{Button, Explained, LinkButton},
};
use adjutant::engine::{
    Rule,
    cwb::{Action, CommandId, HqState},
    game,
};
use leptos::prelude::*;

/// More receivers than fill three rows go into a drop-down.
const MOST_RECEIVER_CHIPS: usize = 9;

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
    let (game, order, router) = (use_game(), OrderFields::new(army), use_router());
    let has_points = move || {
        game.cwb(|view| {
            order.to.get().and_then(|id| view.command(id)).is_none_or(|to| view.commander(view.army_of(to)).is_some())
        })
    };
    let unrated = move || game.cwb(|view| unrated(view.quote(&order.outline()?).err()));
    let title = move || match order.is_for_next_turn() {
        true => game.cwb(|view| format!("Write order for {}", view.next_own_turn().seen_from(view.now()))),
        false => "Write order".to_owned(),
    };
    let ways = href_with(Screen::Ways(army), &router.inputs().get());
    let in_person =
        || view! { <Explained text="Both leaders must be in one hex. It arrives at once." rule=Rule::Delivery /> };
    let is_first = move || game.cwb(|view| view.orders().next().is_none() && view.commands().len() <= 4);
    view! {
        <Page title name="Write order">
            <div class="order-form labels-beside">
                <div class="receivers">
                    <Chips input=order.to label="To" most=MOST_RECEIVER_CHIPS />
                </div>
                <Chips input=order.method label="Method" />
                <Chips input=order.kind label="Type" />
                <Show when=move || !order.is_in_person() fallback=in_person>
                    <DistanceInput input=order.distance />
                </Show>
                <div class="unlabelled">
                    <TextBox
                        input=order.text
                        label="Text (optional)"
                        example="The order's words, if you like"
                        keyboard=Keyboard::Prose
                    />
                </div>
                <Show when=move || order.is_logged_late() && game.cwb(|view| order.hq_army(view).is_some())>
                    <Chips input=order.hq label="HQ then" />
                </Show>
                <div class="folds">
                    <Clauses fields=order.clauses />
                    <OtherModifiers fields=order.modifiers />
                    <LinkButton class="quiet" label="Compare ways" href=ways />
                    <StartOver form=order.form />
                </div>
                <Show when=is_first>
                    <Explained
                        text="Complex goes into ground that the enemy holds or covers, and so does Attack. Count MP on your map. A is accepted, D1 and D2 delayed, Dt distorted."
                        rule=Rule::Cost
                    />
                </Show>
            </div>
            <Live slot>
                <Quotation order />
            </Live>
            <Foot slot>
                <Show when=has_points>
                    <OnceRated leader=unrated>
                        <Sending order />
                    </OnceRated>
                </Show>
            </Foot>
        </Page>
    }
}

/// Once this turn's orders are out, the order is kept for the next, unless it was written before.
#[component]
fn Sending(order: OrderFields) -> impl IntoView {
    let (game, router, notices) = (use_game(), use_router(), use_notices());
    let send = move || {
        // He has said that it is out of sequence.
        let action = |draft| match game::Action::from(Action::SendOrder(draft)) {
            action if order.is_logged_late() => action.anyway(),
            action => action,
        };
        order.form.submit(order.get().map(|draft| Intent::closing(action(draft))));
    };
    let keep = move || {
        order.form.set(KEPT, "1");
        router.close();
        notices.tell("The order is kept. Turn offers it when your next turn begins.");
    };
    let earlier = move || {
        let (then, now) = (order.hq.get(), game.cwb(|view| order.hq_army(view).map(|army| army.hq.state)));
        let value = game.cwb(|view| {
            let mut draft = order.outline()?;
            draft.hq = then;
            Some(format!(": value\u{a0}{}", view.quote(&draft).ok()?.acceptance.value.figure()))
        });
        let has_moved_since = (then, now) == (Some(HqState::Stationary), Some(HqState::Moving));
        format!("Written {}{}", if has_moved_since { "before the move" } else { "earlier" }, value.unwrap_or_default())
    };
    view! {
        <div class="row sending">
            <Show when=move || order.is_late()>
                <Button
                    class="toggle"
                    label=earlier
                    pressed=move || order.is_logged_late()
                    on_press=move || order.was_earlier.flip()
                />
            </Show>
            <Show
                when=move || order.is_for_next_turn()
                fallback=move || view! { <Button class="primary" label="Send order" on_press=send /> }
            >
                <Button class="primary" label="Keep for next turn" on_press=keep />
            </Show>
        </div>
    }
}
