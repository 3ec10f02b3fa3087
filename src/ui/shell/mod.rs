//! The frame: picks the screen of the link, and the tabs and second pane that go with it.

mod routes;
mod tabs;

use crate::{
    platform::params::Params,
    ui::{
        parts::page::Chrome,
        route::{Place, Screen},
        router::use_router,
        screens::{field::Vantage, games::Threshold},
        state::{Session, State, Surroundings, use_game, use_games, use_notices},
        widgets::{Keyed, Reactive, When},
    },
};
use adjutant::engine::{Keyword, Side, game::GameId};
use leptos::{context::Provider, prelude::*};
use tabs::Tabs;

#[component]
pub fn App(state: State) -> impl IntoView {
    state.provide();
    provide_context(Vantage::default());
    let (router, games, notices) = (use_router(), use_games(), use_notices());
    let seat = Memo::new(move |_| {
        let id = router.place().get().game?;
        let is_open = games.library.with(&id, |_| ()).is_some() && !games.library.shelf.read().is_deleted(&id);
        games.viewer_of(&id).filter(|_| is_open).map(|side| (id, side))
    });
    // Nothing made for one viewer outlives his seat, so nothing is left behind the curtain.
    let frame = move || match seat.get() {
        Some((id, side)) => view! { <InGame id side /> }.into_any(),
        None => view! { <Outside /> }.into_any(),
    };
    view! {
        <Keyed key=move || format!("{:?}", seat.get())>{frame()}</Keyed>
        <div role="status" class="unseen">
            <Reactive>{notices.announcement()}</Reactive>
        </div>
    }
}

#[component]
fn Outside() -> impl IntoView {
    let place = use_router().place();
    let screen = move || match place.get() {
        Place { game: Some(id), screen, .. } if screen != Screen::Backup => view! { <Threshold id /> }.into_any(),
        Place { screen, item, .. } => {
            let chrome = if matches!(screen, Screen::Home | Screen::Sample | Screen::PlaceCommander) {
                Chrome::Home
            } else {
                Chrome::Sheet
            };
            view! { <Provider value=chrome>{routes::anywhere(screen, &item)}</Provider> }.into_any()
        }
    };
    view! {
        <div class="frame sheet">
            <Keyed key=move || place.read().link(&Params::default())>{screen()}</Keyed>
        </div>
    }
}

#[component]
fn InGame(id: GameId, side: Side) -> impl IntoView {
    let game = Session::new(use_games(), id.clone(), side);
    provide_context(game);
    let (place, is_wide) = (use_router().place(), expect_context::<Surroundings>().is_wide);
    let route = Memo::new(move |_| {
        let place = place.get();
        let screen = game.view(|view| routes::resolve(&place, view));
        if place.game.as_ref() == Some(&id) { (screen, place.item) } else { (Screen::Unknown, String::new()) }
    });
    let screen = Memo::new(move |_| route.read().0);
    let is_tab = move || tabs::has(game, screen.get());
    let beside =
        Memo::new(move |_| (is_wide.get() && is_tab()).then(|| game.view(|view| routes::beside(screen.get(), view))));
    let first = move || {
        let (screen, item) = route.get();
        view! { <Pane screen item chrome=if is_tab() { Chrome::Tab } else { Chrome::Sheet } /> }
    };
    let second = move || beside.get().map(|screen| view! { <Pane screen item=String::new() chrome=Chrome::Aside /> });
    view! {
        <div
            class=format!("frame side-{}", side.key())
            class:sheet=move || !is_tab()
            class:two-panes=move || beside.read().is_some()
        >
            <Keyed key=move || format!("{:?}", route.get())>{first()}</Keyed>
            <Keyed key=move || format!("{:?}", beside.get())>{second()}</Keyed>
            <When when=is_tab>
                <Tabs current=screen />
            </When>
        </div>
    }
}

#[component]
fn Pane(screen: Screen, item: String, chrome: Chrome) -> impl IntoView {
    let content = move || routes::in_game(screen, &item, use_game()).unwrap_or_else(|| routes::anywhere(screen, &item));
    view! { <Provider value=chrome>{content()}</Provider> }
}
