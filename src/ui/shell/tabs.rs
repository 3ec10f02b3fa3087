use crate::ui::{
    route::Screen,
    router::href,
    state::use_game,
    widgets::{Glyph, Icon, Words},
};
use adjutant::engine::game::View;
use leptos::prelude::*;
use strum::{Display, VariantArray};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Display, VariantArray)]
pub enum Tab {
    Turn,
    Orders,
    Fire,
    Losses,
    Field,
    Army,
    Reference,
}

impl Tab {
    /// The tab of this game that `screen` is, if any.
    pub fn of(screen: &Screen, view: View) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|tab| tab.screen() == *screen && tab.is_in(view))
    }

    pub fn screen(self) -> Screen {
        self.look().0
    }

    /// The second pane on a wide screen.
    pub fn beside(self, view: View) -> Screen {
        match self {
            Self::Turn if view.battle().is_some() => Screen::Field,
            Self::Turn => Screen::Orders,
            Self::Fire => Screen::Losses,
            Self::Losses => Screen::Fire,
            Self::Field if view.cwb().is_none() => Screen::Federations,
            Self::Army | Self::Reference if view.cwb().is_none() => Screen::Field,
            Self::Orders | Self::Field | Self::Army | Self::Reference => Screen::Turn,
        }
    }

    fn is_in(self, view: View) -> bool {
        match self {
            Self::Turn | Self::Orders => view.cwb().is_some(),
            Self::Fire => view.shows_fighting(),
            // Seven tabs do not fit a phone, so a game of both systems has it under Army.
            Self::Losses => view.shows_fighting() && view.battle().is_none(),
            Self::Field => view.battle().is_some(),
            Self::Army | Self::Reference => true,
        }
    }

    fn look(self) -> (Screen, Glyph) {
        match self {
            Self::Turn => (Screen::Turn, Glyph::Turn),
            Self::Orders => (Screen::Orders, Glyph::Orders),
            Self::Fire => (Screen::Fire, Glyph::Fire),
            Self::Losses => (Screen::Losses, Glyph::Losses),
            Self::Field => (Screen::Field, Glyph::Field),
            Self::Army => (Screen::Army, Glyph::Army),
            Self::Reference => (Screen::Reference, Glyph::Reference),
        }
    }
}

#[component]
pub fn Tabs(current: Memo<Option<Tab>>) -> impl IntoView {
    let game = use_game();
    let used = Memo::new(move |_| {
        game.view(|view| Vec::from_iter(Tab::VARIANTS.iter().copied().filter(|tab| tab.is_in(view))))
    });
    view! {
        <nav class="tabs" aria-label="Game">
            <For each=move || used.get() key=|tab| *tab let:tab>
                <a
                    class="tab"
                    href=href(tab.screen())
                    aria-current=move || (current.get() == Some(tab)).then_some("page")
                >
                    <Icon glyph=tab.look().1 />
                    <Words text=tab.to_string() />
                </a>
            </For>
        </nav>
    }
}
