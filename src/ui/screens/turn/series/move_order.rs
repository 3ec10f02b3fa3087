//! The order that moves the HQ (10.6a).

use crate::ui::{
    form::{Chips, Form, StartOver, TextBox},
    parts::{
        page::{Foot, Live, Page},
        rating::{OnceRated, unrated},
    },
    state::{Intent, use_game},
    widgets::{AcceptanceWorking, Button, Explained, Objection, Reason, Text},
};
use adjutant::engine::{
    Keyword, Rule,
    cwb::{Action, CommandId, Draft, Hex, Kind, Refusal},
};
use leptos::prelude::*;

#[component]
pub fn MoveOrder(army: CommandId) -> impl IntoView {
    let (game, form) = (use_game(), Form::draft(&format!("move-order-{army}")));
    let hex = form.field::<Hex>("hex", "");
    let kind = form.keyword_of::<Kind>("type", Kind::SIMPLE_OR_COMPLEX, Kind::Simple.key());
    let answer = Memo::new(move |_| game.cwb(|view| Some(view.quote_hq_move(army, kind.get()?))));
    let cost = move || {
        let quote = answer.get().and_then(Result::ok);
        quote.map(|it| format!("Cost {} of {}. Rolled for in this turn.", it.cost.figure(), it.points.left))
    };
    let refusal = move || answer.get()?.err().filter(|it| !matches!(it, Refusal::Unrated(..))).map(Reason::from);
    let order = move || {
        let to = hex.get()?;
        let text = format!("Move to {to}").parse().ok()?;
        Some(Intent::closing(Action::SendOrder(Draft { text, ..Draft::hq_move(army, kind.get()?, to) })))
    };

    view! {
        <Page title="Move order">
            <Explained
                text="An oral aide order to the HQ. Once it is accepted the HQ moves, and issues nothing until it has passed a whole turn in its new hex."
                rule=Rule::HqTravel
            />
            <TextBox input=hex label="To hex" example="A29.17" />
            <div class="labels-beside">
                <Chips input=kind label="Type" />
            </div>
            <StartOver form />
            <Live slot>
                <Objection reason=refusal />
                <AcceptanceWorking acceptance=Memo::new(move |_| Some(answer.get()?.ok()?.acceptance)) />
                <Text class="strong" text=move || cost().unwrap_or_default() />
            </Live>
            <Foot slot>
                <OnceRated leader=move || unrated(answer.get()?.err())>
                    <Button class="primary" label="Send order" on_press=move || form.submit(order()) />
                </OnceRated>
            </Foot>
        </Page>
    }
}
