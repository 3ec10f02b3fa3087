//! Stands in for a form that has nobody to address yet.

use super::page::{Foot, Page};
use crate::ui::{
    route::Screen,
    router::href,
    state::use_game,
    widgets::{Hint, LinkButton, Text},
};
use adjutant::engine::{cwb, cwb::Command};
use leptos::prelude::*;

type CommandTest = for<'a> fn(cwb::View<'a>, &'a Command) -> bool;

/// Shows its children once the side has a command that passes `test`.
#[component]
pub fn WithCommands(title: &'static str, test: CommandTest, children: ChildrenFn) -> impl IntoView {
    let game = use_game();
    let none = move || {
        view! {
            <Page title>
                <div class="card">
                    <Text class="strong" text="There is no command for this yet." />
                    <Hint text="Add a corps or a division, or wait for one to arrive." />
                </div>
                <Foot slot>
                    <LinkButton class="primary" label="Add command" href=href(Screen::AddCommand(None)) />
                </Foot>
            </Page>
        }
    };
    view! {
        <Show when=move || game.cwb(|view| view.commands().into_iter().any(|it| test(view, it))) fallback=none>
            {children()}
        </Show>
    }
}
