//! What the loss sheets call for in this turn. A side with no sheets sees none of it.

use crate::ui::{
    parts::leader_hit::LeaderHit,
    route::{CheckKind, Screen},
    router::href,
    state::use_game,
    widgets::{LinkButton, Text},
};
use adjutant::engine::counted;
use leptos::prelude::*;

#[component]
pub fn CallsOfTheSheets() -> impl IntoView {
    view! {
        <LeaderHit />
        <Call kind=CheckKind::Stragglers news="to check after the retreat" verb="Check" />
        <Call kind=CheckKind::Recovery news="may recover stragglers this hour" verb="Recover" />
    }
}

#[component]
fn Call(kind: CheckKind, news: &'static str, verb: &'static str) -> impl IntoView {
    let game = use_game();
    let brigades = Memo::new(move |_| game.cwb(|view| kind.called(view).len()));
    view! {
        <Show when=move || { brigades.get() > 0 }>
            <div class="spread announced screen-only">
                <Text class="call" text=move || format!("{} {news}", counted(brigades.get(), "brigade")) />
                <LinkButton class="accent" label=verb href=href(Screen::Check(kind)) />
            </div>
        </Show>
    }
}
