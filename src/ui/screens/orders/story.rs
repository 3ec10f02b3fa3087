//! One order's sheet.

use crate::ui::{
    parts::{
        hq::{HqAtWriting, HqMark},
        orders::{SendAgain, StatusBadge},
        page::{Foot, Page},
    },
    route::Screen,
    router::href,
    state::{Intent, use_game},
    widgets::{AcceptanceWorking, Button, Explained, Hint, Item, LinkButton, List, Section, Text},
};
use adjutant::engine::{
    Rule,
    cwb::{Action, Level, Order, OrderNumber, Status, Time},
};
use leptos::prelude::*;

#[component]
pub fn OrderSheet(number: OrderNumber) -> impl IntoView {
    let game = use_game();
    let order = Memo::new(move |_| game.cwb(|view| view.order(number).cloned()));
    let is = move |status| order.read().as_ref().is_some_and(|order| order.status() == status);
    let level = move || game.cwb(|view| Some(view.command(view.order(number)?.receiver())?.profile.level));
    let has_hq = move || level().is_some_and(|level| !level.holds_goals());
    // A move order is carried out as its HQ arrives.
    let stands = move || is(Status::Accepted) && level() != Some(Level::Army);
    let prospects = Memo::new(move |_| {
        game.cwb(|view| view.acceptance(view.order(number)?, &[]).ok()).filter(|_| is(Status::UnderWay))
    });
    let episode = |(time, text): (Time, String)| {
        view! {
            <Item class="event">
                <span class="hint">{time.to_string()}</span>
                <Text text />
            </Item>
        }
    };
    let title = format!("Order #{number}");
    view! {
        <Page title>
            {move || order.get().map(|order| view! { <Letter order /> })} <Show when=move || prospects.read().is_some()>
                <Section title="As its receiver stands now">
                    <AcceptanceWorking acceptance=prospects />
                </Section>
            </Show> <Show when=move || stands() && has_hq()>
                <Explained
                    text="The command acts on it once its leader has entered his HQ's hex."
                    rule=Rule::CarryingOut
                />
            </Show> <Section title="Story">
                <List>{move || order.get().map(|order| order.story().into_iter().map(episode).collect_view())}</List>
            </Section> <Foot slot>
                <div class="row">
                    <LinkButton label="Correct" href=href(Screen::CorrectOrder(number)) />
                    <Show when=move || is(Status::Accepted) && !has_hq()>
                        <Button label="Rejoin" on_press=move || game.play(Intent::closing(Action::Rejoin(number))) />
                    </Show>
                    <Show when=stands>
                        <Button
                            class="primary"
                            label="Carried out"
                            on_press=move || game.play(Intent::closing(Action::CarryOut(number)))
                        />
                    </Show>
                    <Show when=move || is(Status::Distorted) && level().is_some()>
                        <SendAgain number />
                    </Show>
                </div>
            </Foot>
        </Page>
    }
}

#[component]
fn Letter(order: Order) -> impl IntoView {
    let (dispatch, hq) = (&order.dispatch, use_game().cwb(|view| HqAtWriting::of(view, &order)));
    let written = hq.as_ref().map(|side| format!(" · {}", side.in_words())).unwrap_or_default();
    let words = [dispatch.draft.text.to_string()].into_iter().chain(order.goals());
    view! {
        <div class="card dispatch">
            <div class="spread">
                <b>
                    {format!("{} to {}", dispatch.sender, dispatch.receiver)} " "
                    {hq.map(|side| view! { <HqMark side /> })}
                </b>
                <StatusBadge status=order.status() />
            </div>
            <Hint text=format!(
                "{}{written} · sent {} · arrival {}",
                order.manner(),
                dispatch.sent,
                dispatch.arrives,
            ) />
            {words.map(|text| view! { <Text class="letter" text /> }).collect_view()}
            {dispatch
                .draft
                .modifiers
                .iter()
                .map(|modifier| view! { <Hint text=modifier.to_string() /> })
                .collect_view()}
        </div>
    }
}
