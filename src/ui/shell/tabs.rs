use crate::ui::{
    route::Screen,
    router::href,
    state::use_game,
    widgets::{Glyph, Icon, Words},
};
use leptos::prelude::*;

const TABS: [(Screen, &str, Glyph); 5] = [
    (Screen::Turn, "Turn", Glyph::Turn),
    (Screen::Orders, "Orders", Glyph::Orders),
    (Screen::Field, "Field", Glyph::Field),
    (Screen::Army, "Army", Glyph::Army),
    (Screen::Reference, "Reference", Glyph::Reference),
];

pub fn has(screen: Screen) -> bool {
    TABS.iter().any(|(tab, ..)| *tab == screen)
}

#[component]
pub fn Tabs(current: Memo<Screen>) -> impl IntoView {
    let game = use_game();
    let is_used = |(screen, ..): &(Screen, &str, Glyph)| match screen {
        Screen::Turn | Screen::Orders => game.has_cwb(),
        Screen::Field => game.has_battle(),
        _ => true,
    };
    let tab = |(screen, text, glyph)| {
        view! {
            <a class="tab" href=href(screen) aria-current=move || (current.get() == screen).then_some("page")>
                <Icon glyph />
                <Words text />
            </a>
        }
    };
    view! {
        <nav class="tabs" aria-label="Game">
            {TABS.into_iter().filter(is_used).map(tab).collect_view()}
        </nav>
    }
}
