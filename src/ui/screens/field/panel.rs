//! The controls under the picture.

use super::{
    best_places::BestPlaces,
    hand::{Hand, Tool},
    lens::Lens,
    situation::Situation,
};
use crate::ui::{
    form::{DropDown, Shortcut},
    parts::piece::{MoveLine, PieceActions},
    route::{Piece, Screen},
    router::href,
    state::use_game,
    widgets::{Button, EntryLink, Glyph, Link, LinkButton, SymbolButton, Words},
};
use adjutant::engine::{Keyword, austerlitz::Terrain};
use leptos::prelude::*;

#[component]
pub fn Panel(hand: Hand, lens: Lens) -> impl IntoView {
    let moving = move || hand.picked.get().filter(|_| hand.tool.get() == Tool::Move);
    view! {
        <For each=moving key=|piece| *piece let:piece>
            <InHand hand lens piece />
        </For>
        // Only hidden, since they are back as soon as the piece is put down.
        <div class="contents" hidden=move || moving().is_some()>
            <Tools hand />
        </div>
    }
}

#[component]
fn Tools(hand: Hand) -> impl IntoView {
    let holds = move |tool| hand.tool.get() == tool;
    let chip = move |tool, label: &'static str, name: &'static str| {
        view! { <Button label name pressed=move || holds(tool) on_press=move || hand.take(tool) /> }
    };
    view! {
        <div class="panel">
            <Show when=move || holds(Tool::Move)>
                <Situation hand />
            </Show>
            <Show when=move || holds(Tool::Paint)>
                <Brushes hand />
            </Show>
            <Show when=move || holds(Tool::BestPlace)>
                <BestPlaces hand />
            </Show>
            <div role="group" class="chips tools" aria-label="Tool">
                {chip(Tool::Move, "Troops", "Troops")}
                {chip(Tool::Paint, "Terrain", "Terrain")}
                {chip(Tool::BestPlace, "Best place", "Best place for the commander")}
                <LinkButton label="List" href=href(Screen::Federations) />
                <LinkButton label="Plan" href=href(Screen::Plan) />
            </div>
        </div>
    }
}

#[component]
fn InHand(hand: Hand, lens: Lens, piece: Piece) -> impl IntoView {
    let game = use_game();
    view! {
        <div class="panel in-hand">
            <div class="spread">
                <EntryLink
                    title=move || game.battle(|battle| piece.title(battle))
                    detail=move || game.battle(|battle| piece.report(battle))
                    href=href(Screen::Federation(piece))
                />
                <SymbolButton glyph=Glyph::Close name="Put it down" on_press=move || hand.selection.clear() />
            </div>
            <div class="unlabelled">
                <MoveLine
                    form=hand.selection
                    piece
                    example="Tap a cell, or type x/y"
                    on_move=Callback::new(move |cell| lens.reveal(cell))
                />
            </div>
            <PieceActions piece />
        </div>
    }
}

#[component]
fn Brushes(hand: Hand) -> impl IntoView {
    let chip = |terrain: Terrain| view! { <Shortcut input=hand.brush() value=terrain.key().to_owned() label=terrain.to_string() /> };
    view! {
        <p class="hint">
            <Words text="Drag to paint; two fingers pan. Woods, villages and higher ground block sight. " />
            <Link label="Field settings" href=href(Screen::FieldSettings) />
        </p>
        <div class="brushes unlabelled">
            <div role="group" class="chips" aria-label="Usual brushes">
                {[Terrain::Wood, Terrain::Village, Terrain::Clear].map(chip)}
            </div>
            <DropDown input=hand.brush() label="Brush" />
        </div>
    }
}
