use super::doors::Doors;
use crate::{
    platform::{device, params::Params, store::Summary},
    ui::{
        parts::page::{Foot, Page},
        route::{Place, Screen},
        router::href,
        state::use_games,
        widgets::{Button, Entries, Entry, Hint, Item, LinkButton, List, Section, TwoLines},
    },
};
use adjutant::engine::game::GameId;
use leptos::prelude::*;

#[component]
pub fn HomeScreen() -> impl IntoView {
    let shelf = use_games().library.shelf;
    let games = move || {
        let shelf = shelf.read();
        let entry = |game: &Summary| {
            let detail = format!("{} · played {}", game.caption, device::date_and_time(game.played));
            Entry::new(shelf.title(game), detail, Place::of_game(&game.id).link(&Params::default()))
        };
        shelf.kept().map(entry).collect::<Vec<_>>()
    };
    view! {
        <Page title="Adjutant">
            <Entries title="Your games" entries=games />
            <Show when=move || shelf.read().is_known>
                <Doors />
            </Show>
            <DeletedGames />
            <Entries entries=vec![
                Entry::new("Settings and backup", "Theme, screen, storage", href(Screen::Settings)),
            ] />
            <Hint text="Adjutant is unofficial, and you need the games to play: the Civil War Brigade Series by Dean Essig (The Gamers), with Dave Powell's army HQ variant, and Austerlitz: The Rise of the Eagle (Supersonic Games)." />
            <Foot slot>
                <div class="pairs">
                    <LinkButton label="New game" href=href(Screen::NewGame) />
                    <LinkButton label="Import" href=href(Screen::Import) />
                    <LinkButton label="Sample game" href=href(Screen::Samples) />
                    <LinkButton label="Quick reference" href=href(Screen::Reference) />
                </div>
            </Foot>
        </Page>
    }
}

#[component]
fn DeletedGames() -> impl IntoView {
    let shelf = use_games().library.shelf;
    let deleted =
        move || shelf.with(|shelf| shelf.deleted().map(|game| (shelf.title(game), game.clone())).collect::<Vec<_>>());
    view! {
        <Show when=move || !deleted().is_empty()>
            <Section title="Deleted games">
                <List>
                    <For each=deleted key=|(title, game)| format!("{} {title}", game.id) let((title, game))>
                        <DeletedGame id=game.id title caption=game.caption />
                    </For>
                </List>
            </Section>
        </Show>
    }
}

#[component]
fn DeletedGame(id: GameId, title: String, caption: String) -> impl IntoView {
    let (games, is_asking) = (use_games(), RwSignal::new(false));
    let (id, title) = (StoredValue::new(id), StoredValue::new(title));
    let offer = move || {
        view! {
            <Button
                label="Restore"
                name=format!("Restore {}", title.get_value())
                on_press=move || games.restore(id.get_value())
            />
            <Button
                label="Erase for good"
                name=format!("Erase for good: {}", title.get_value())
                on_press=move || is_asking.set(true)
            />
        }
    };
    view! {
        <Item class="stack">
            <TwoLines title=title.get_value() detail=caption />
            <div class="pairs">
                <Show when=move || is_asking.get() fallback=offer>
                    <Button class="danger" label="Yes, erase it" on_press=move || games.erase(id.get_value()) />
                    <Button label="Keep it" on_press=move || is_asking.set(false) />
                </Show>
            </div>
        </Item>
    }
}
