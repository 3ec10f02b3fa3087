//! The frame: picks the screen of the link, and the tabs and second pane that go with it.

mod routes;
mod tabs;

use crate::ui::{
    parts::page::Chrome,
    route::{Place, Screen},
    router::use_router,
    screens::{field::Vantage, games::Threshold},
    state::{Session, State, Surroundings, use_games, use_notices},
};
use adjutant::engine::Keyword;
use leptos::{context::Provider, prelude::*};
use tabs::{Tab, Tabs};

#[component]
pub fn App(state: State) -> impl IntoView {
    state.provide();
    provide_context(Vantage::default());
    let (router, games, notices) = (use_router(), use_games(), use_notices());
    let seat = Memo::new(move |_| {
        let id = router.place().get().game?;
        let game = games.library.follow(&id).filter(|_| !games.library.shelf.read().is_deleted(&id))?;
        Some((game, games.viewer_of(&id)?))
    });
    // Nothing made for one viewer outlives his seat, so nothing is left behind the curtain.
    let frame = move |seat| match seat {
        Some((game, side)) => view! { <InGame game=Session::new(games, game, side) /> }.into_any(),
        None => view! { <Outside /> }.into_any(),
    };
    view! {
        <For each=move || [seat.get()] key=Clone::clone children=frame />
        <div role="status" class="unseen">
            {move || notices.announcement()}
        </div>
    }
}

#[component]
fn Outside() -> impl IntoView {
    let place = use_router().place();
    let screen = |place| match place {
        Place { game: Some(id), screen } if screen != Screen::Backup => view! { <Threshold id /> }.into_any(),
        Place { screen, .. } => {
            let is_home = matches!(screen, Screen::Home | Screen::Sample(_) | Screen::PlaceCommander);
            view! { <Pane screen chrome=if is_home { Chrome::Home } else { Chrome::Sheet } /> }.into_any()
        }
    };
    view! {
        <div class="frame sheet">
            <For each=move || [place.get()] key=Place::clone children=screen />
        </div>
    }
}

#[component]
fn InGame(game: Session) -> impl IntoView {
    provide_context(game);
    let (place, is_wide) = (use_router().place(), expect_context::<Surroundings>().is_wide);
    let screen = Memo::new(move |_| match place.get() {
        Place { game: Some(id), screen } if id == game.id() => game.view(|view| routes::resolve(screen, view)),
        _ => Screen::Unknown,
    });
    let tab = Memo::new(move |_| game.view(|view| Tab::of(&screen.read(), view)));
    let beside = Memo::new(move |_| tab.get().filter(|_| is_wide.get()).map(|tab| game.view(|view| tab.beside(view))));
    view! {
        <div
            class=format!("frame side-{}", game.side().key())
            class:sheet=move || tab.read().is_none()
            class:two-panes=move || beside.read().is_some()
        >
            <For each=move || [screen.get()] key=Screen::clone let:screen>
                <Pane screen chrome=if tab.get_untracked().is_some() { Chrome::Tab } else { Chrome::Sheet } />
            </For>
            <For each=move || beside.get() key=Screen::clone let:screen>
                <Pane screen chrome=Chrome::Aside />
            </For>
            <Show when=move || tab.read().is_some()>
                <Tabs current=tab />
            </Show>
        </div>
    }
}

#[component]
fn Pane(screen: Screen, chrome: Chrome) -> impl IntoView {
    view! { <Provider value=chrome>{routes::mount(screen, use_context())}</Provider> }
}
