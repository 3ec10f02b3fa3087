//! What stands around every screen: header, warnings, undo, and the foot with its notices.

mod notice;
mod undo;
mod warnings;

pub use undo::UnplayedDice;

use crate::{
    platform::page::{self, HEADING},
    ui::{
        route::Screen,
        router::{HOME, use_router},
        state::{Session, use_games},
        widgets::{Glyph, SymbolButton, Words},
    },
};
use adjutant::engine::game::View;
use leptos::prelude::*;
use notice::NoticeBar;
use undo::UndoBar;
use warnings::Warnings;

/// Where a page stands. The shell puts it in the context.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chrome {
    Home,
    /// Has the bar of tabs under it.
    Tab,
    /// Has a back button.
    Sheet,
    /// The second pane of a wide screen.
    Aside,
}

/// Figures that stay in view above the main button.
#[slot]
pub struct Live {
    children: Children,
}

/// The main button, under the thumb.
#[slot]
pub struct Foot {
    children: Children,
}

#[component]
pub fn Page(
    #[prop(into)] title: TextProp,
    /// For the browser, in place of a title that changes in play: it files each one, which slows the tap.
    #[prop(optional)]
    name: Option<&'static str>,
    /// In place of the side and the game's name.
    #[prop(optional, into)]
    caption: Option<TextProp>,
    /// A sheet that stays open while its taps are played.
    #[prop(optional)]
    has_undo: bool,
    /// The body takes the room that is left, and does not scroll.
    #[prop(optional)]
    fills: bool,
    #[prop(optional)] live: Option<Live>,
    #[prop(optional)] foot: Option<Foot>,
    children: Children,
) -> impl IntoView {
    let chrome = expect_context::<Chrome>();
    let title = Memo::new(move |_| title.get().into_owned());
    let is_aside = chrome == Chrome::Aside;
    if !is_aside {
        name_the_window(chrome, move || name.map_or_else(|| title.get(), str::to_owned));
    }
    let top = (!is_aside).then(|| {
        view! {
            <header class="top">
                <Header chrome title caption />
                {(chrome == Chrome::Tab || has_undo).then(|| view! { <UndoBar /> })}
                <Warnings is_home=chrome == Chrome::Home is_sheet=chrome == Chrome::Sheet />
            </header>
        }
    });
    view! {
        {top}
        <div role=if is_aside { "complementary" } else { "main" } class=if fills { "pane fills" } else { "pane" }>
            <div role="region" class="body" aria-label=title tabindex=(!fills).then_some("0")>
                {(is_aside && !fills)
                    .then(|| {
                        view! {
                            <h2>
                                <Words text=title />
                            </h2>
                        }
                    })}
                {children()}
            </div>
            <div class="foot">
                {live.map(|live| view! { <div class="live">{(live.children)()}</div> })}
                {(!is_aside).then(|| view! { <NoticeBar /> })} {foot.map(|foot| (foot.children)())}
            </div>
        </div>
    }
}

fn name_the_window(chrome: Chrome, name: impl Fn() -> String + 'static) {
    let is_neutral = chrome == Chrome::Home || use_router().is_concealed();
    Effect::new(move || page::set_title(&if is_neutral { "Adjutant".to_owned() } else { name() + " · Adjutant" }));
}

#[component]
fn Header(chrome: Chrome, title: Memo<String>, caption: Option<TextProp>) -> impl IntoView {
    let (router, games) = (use_router(), use_games());
    let game = use_context::<Session>().filter(|_| chrome == Chrome::Tab);
    let lead = match chrome {
        Chrome::Sheet => {
            Some(view! { <SymbolButton glyph=Glyph::Back name="Back" on_press=move || router.close() /> }.into_any())
        }
        Chrome::Tab => {
            Some(view! { <SymbolButton glyph=Glyph::Home name="Home" on_press=move || router.go(HOME) /> }.into_any())
        }
        Chrome::Home | Chrome::Aside => None,
    };
    let tools = move |game: Session| {
        let has_curtain = game.view(|view| view.setup().has_curtain());
        view! {
            {has_curtain
                .then(|| {
                    view! {
                        <SymbolButton glyph=Glyph::Curtain name="Hand over" on_press=move || games.draw_curtain() />
                    }
                })}
            <SymbolButton glyph=Glyph::Menu name="Game menu" on_press=move || router.go(&router.href(Screen::Menu)) />
        }
    };
    view! {
        <div class="header">
            {lead} <div class="lines">
                <h1 id=HEADING tabindex="-1">
                    <Words text=title />
                </h1>
                {game
                    .map(|game| {
                        view! {
                            <span class="caption">
                                {Memo::new(move |_| {
                                    caption
                                        .as_ref()
                                        .map_or_else(|| game.view(subtitle), |caption| caption.get().into_owned())
                                })}
                            </span>
                        }
                    })}
            </div> {game.map(tools)}
        </div>
    }
}

fn subtitle(view: View) -> String {
    match view.cwb() {
        Some(_) if view.setup().illustrative => format!("{} (illustrative)", view.name()),
        Some(_) => format!("{} · {}", view.side(), view.name()),
        None => view.name().to_string(),
    }
}
