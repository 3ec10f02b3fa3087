//! The best hosts for the commander, beside the one that he has.

use super::hand::Hand;
use crate::ui::{
    parts::{
        battle::{Assign, Prompt},
        host::{HOST_RISKS, Host},
    },
    route::Screen,
    router::href,
    state::{Surroundings, use_game},
    widgets::{Link, Objection, Reason, TwoLines, Words},
};
use adjutant::engine::austerlitz::Post;
use leptos::prelude::*;

#[component]
pub fn BestPlaces(hand: Hand) -> impl IntoView {
    let game = use_game();
    let refusal = move || game.battle(|battle| battle.army(hand.side()).leader().err().map(Reason::from));
    let is_short = expect_context::<Surroundings>().is_short;
    // The last line is for the one that is previewed, or else for his own.
    let listed = move || {
        let (ranking, post) = (hand.ranking.get(), game.battle(|battle| battle.army(hand.side()).post));
        let (best, rest) = ranking.split_at(ranking.len().min(if is_short.get() { 1 } else { 2 }));
        let previewed = rest.iter().find(|host| Some(host.piece) == hand.picked.get());
        let his = rest.iter().find(|host| post == Some(Post::With(host.piece.number)));
        best.iter().chain(previewed.or(his).or(rest.first())).copied().collect::<Vec<_>>()
    };
    let line = move |host: Host| {
        view! {
            <div class="host">
                <button
                    aria-pressed=move || if hand.picked.get() == Some(host.piece) { "true" } else { "false" }
                    on:click=move |_| hand.pick(host.piece)
                >
                    <TwoLines title=host.title() detail=host.risks() />
                </button>
                <Assign side=host.piece.side number=host.piece.number />
            </div>
        }
    };
    let advice = move || match game.battle(|battle| battle.army(hand.side()).plan.is_empty()) {
        _ if hand.ranking.read().is_empty() => "Place some federations first. ",
        true => HOST_RISKS,
        false => "As they stand now. Best place in the plan counts their marches too. ",
    };
    view! {
        <Show
            when=move || refusal().is_none()
            fallback=move || {
                view! {
                    <Objection reason=refusal />
                    <Prompt side=move || hand.side() />
                }
            }
        >
            <div>
                <For each=listed key=|host| *host children=line />
            </div>
            <p class="caption">
                <Words text=advice />
                <Link label="All places" href=href(Screen::Federations) + "?order=best" />
            </p>
        </Show>
    }
}
