//! What stands in for a game's screens: loading, a game that will not open, and the curtain.

use crate::ui::{
    library::OpenError,
    parts::page::{Chrome, Foot, Page},
    route::Screen,
    router::{HOME, href},
    state::use_games,
    widgets::{Button, Glyph, Hint, Icon, Link, LinkButton, Text},
};
use adjutant::engine::{
    Keyword, Side,
    game::{Game, GameId, Headline},
};
use leptos::{context::Provider, prelude::*};

#[derive(Clone, PartialEq)]
enum Standing {
    Opening,
    Deleted,
    Failed(OpenError),
    /// With only what lies open on the table.
    Curtained {
        name: String,
        turn: String,
        active: Option<Side>,
    },
}

impl Standing {
    fn key(&self) -> String {
        match self {
            Self::Opening => "opening".to_owned(),
            Self::Deleted => "deleted".to_owned(),
            Self::Failed(reason) => reason.to_string(),
            Self::Curtained { name, turn, .. } => format!("{turn} {name}"),
        }
    }
}

#[component]
pub fn Threshold(id: GameId) -> impl IntoView {
    let (games, id) = (use_games(), StoredValue::new(id));
    let standing = Memo::new(move |_| match games.library.shelf.read().is_deleted(&id.read_value()) {
        true => Standing::Deleted,
        false => games
            .library
            .follow(&id.read_value())
            .map(|game| game.with(curtained))
            .or(games.failure.get().map(Standing::Failed))
            .unwrap_or(Standing::Opening),
    });
    let screen = move |standing| match standing {
        Standing::Opening => view! {
            <Provider value=Chrome::Home>
                <Page title="Adjutant">
                    <Hint text="Opening your game…" />
                </Page>
            </Provider>
        }
        .into_any(),
        Standing::Deleted => view! {
            <DeadEnd title="Deleted game">
                <Text text="This game has been deleted." />
                <Button label="Restore" on_press=move || games.restore(id.get_value()) />
            </DeadEnd>
        }
        .into_any(),
        Standing::Failed(reason) => view! { <Unopened id=id.get_value() reason /> }.into_any(),
        Standing::Curtained { name, turn, active } => view! { <Curtain name turn active /> }.into_any(),
    };
    view! { <For each=move || [standing.get()] key=Standing::key children=screen /> }
}

#[component]
pub fn BrokenLink() -> impl IntoView {
    view! {
        <DeadEnd title="Broken link">
            <div role="alert">
                <Text text="This link leads nowhere. It may be mistyped, or name something that has been undone or removed. Quick reference lists the calculators." />
            </div>
        </DeadEnd>
    }
}

fn curtained(game: &Game) -> Standing {
    if !game.setup().has_curtain() {
        return Standing::Opening;
    }
    let Headline { name, turn: time, .. } = game.headline();
    let active = game.held().cwb().filter(|view| !view.is_over()).map(|view| view.active_side());
    let told = |time| active.map_or(format!("Ended at {time}"), |side| format!("{side} turn, {time}"));
    let turn = time.map(told).unwrap_or_default();
    Standing::Curtained { name: name.to_string(), turn, active }
}

#[component]
fn Curtain(name: String, turn: String, active: Option<Side>) -> impl IntoView {
    let games = use_games();
    let lift = move |&side: &Side| {
        let class = format!("side-{} {}", side.key(), if Some(side) == active { "primary" } else { "accent" });
        view! { <Button class label=format!("I am the {side} player") on_press=move || games.look_as(side) /> }
    };
    view! {
        <Provider value=Chrome::Home>
            <Page title="Pass the phone">
                <div class="curtain">
                    <Icon glyph=Glyph::Curtain />
                    <h2>{name}</h2>
                    <Text class="strong" text=turn />
                    <Hint text=active
                        .map_or("", |_| "Each side's orders stay hidden until its player takes the phone.") />
                    // Mid-screen, where no button that draws the curtain stands.
                    {Side::ALL.iter().map(lift).collect_view()}
                    <Link label="Home" href=HOME />
                </div>
            </Page>
        </Provider>
    }
}

#[component]
fn Unopened(id: GameId, reason: OpenError) -> impl IntoView {
    let (games, id) = (use_games(), StoredValue::new(id));
    let name = Memo::new(move |_| games.library.shelf.read().get(&id.read_value()).map(|game| game.name.clone()));
    let rescue = move |_| {
        view! {
            <Hint text="It is left just as it was, and your other games are not affected." />
            <div class="row">
                <LinkButton label="Export" href=href(Screen::Backup) />
                <Button class="quiet" label="Delete game" on_press=move || games.delete(id.get_value()) />
            </div>
        }
    };
    view! {
        <DeadEnd title="Cannot open">
            <div role="alert" class="stack">
                <Text
                    class="strong"
                    text=move || format!("{} does not open.", name.get().as_deref().unwrap_or("This game"))
                />
                <Text text=reason.to_string() />
            </div>
            {move || name.get().map(rescue)}
        </DeadEnd>
    }
}

#[component]
fn DeadEnd(title: &'static str, children: Children) -> impl IntoView {
    view! {
        <Provider value=Chrome::Sheet>
            <Page title>
                <div class="card">{children()}</div>
                <Foot slot>
                    <LinkButton class="primary" label="Home" href=HOME />
                </Foot>
            </Page>
        </Provider>
    }
}
