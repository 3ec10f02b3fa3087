use crate::ui::{
    route::Screen,
    router::href,
    state::{Session, use_game},
    widgets::{Glyph, Icon, Words},
};
use leptos::prelude::*;

const TABS: [(Screen, &str, Glyph); 7] = [
    (Screen::Turn, "Turn", Glyph::Turn),
    (Screen::Orders, "Orders", Glyph::Orders),
    (Screen::Fire, "Fire", Glyph::Fire),
    (Screen::Losses, "Losses", Glyph::Losses),
    (Screen::Field, "Field", Glyph::Field),
    (Screen::Army, "Army", Glyph::Army),
    (Screen::Reference, "Reference", Glyph::Reference),
];

/// Whether `screen` is one of this game's tabs.
pub fn has(game: Session, screen: Screen) -> bool {
    match screen {
        Screen::Turn | Screen::Orders => game.has_cwb(),
        Screen::Fire => game.shows_fighting(),
        // Seven tabs do not fit a phone, so a game of both systems has it under Army.
        Screen::Losses => game.shows_fighting() && !game.has_battle(),
        Screen::Field => game.has_battle(),
        screen => matches!(screen, Screen::Army | Screen::Reference),
    }
}

#[component]
pub fn Tabs(current: Memo<Screen>) -> impl IntoView {
    let game = use_game();
    let used = Memo::new(move |_| TABS.map(|(screen, ..)| has(game, screen)));
    let tab = move |(screen, text, glyph)| {
        view! {
            <a class="tab" href=href(screen) aria-current=move || (current.get() == screen).then_some("page")>
                <Icon glyph />
                <Words text />
            </a>
        }
    };
    view! {
        <nav class="tabs" aria-label="Game">
            {move || {
                TABS.into_iter().zip(used.get()).filter(|(_, is_used)| *is_used).map(|(it, _)| tab(it)).collect_view()
            }}
        </nav>
    }
}
