//! The controls under the picture.

use super::{
    hand::{Hand, Place, Tool},
    lens::Lens,
};
use crate::ui::{
    form::{DropDown, Shortcut},
    parts::{
        battle::{Assign, Prompt, commander_line},
        piece::{MoveLine, Piece, PieceActions},
    },
    route::Screen,
    router::{href, href_to},
    state::use_game,
    widgets::{Button, Each, EntryLink, Glyph, Hint, Link, LinkButton, Objection, Reason, SymbolButton, When, Words},
};
use adjutant::engine::{Keyword, austerlitz::Terrain, counted};
use leptos::prelude::*;

/// How many of the best places are listed here; the list has them all.
const BEST_SHOWN: usize = 2;

#[component]
pub fn Panel(hand: Hand, lens: Lens) -> impl IntoView {
    let moving = move || hand.picked.get().filter(|_| hand.tool.get() == Tool::Move);
    view! {
        <Each each=moving key=|piece| *piece let:piece>
            <InHand hand lens piece />
        </Each>
        <When when=move || moving().is_none()>
            <Tools hand />
        </When>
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
            <When when=move || holds(Tool::Move)>
                <Situation hand />
            </When>
            <When when=move || holds(Tool::Paint)>
                <Brushes hand />
            </When>
            <When when=move || holds(Tool::BestPlace)>
                <BestPlaces hand />
            </When>
            <div role="group" class="chips" aria-label="Tool">
                {chip(Tool::Move, "Troops", "Troops")}
                {chip(Tool::Paint, "Terrain", "Terrain")}
                {chip(Tool::BestPlace, "Best place", "Best place for the commander")}
                <LinkButton label="List" href=href(Screen::Federations) />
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
                    href=href_to(Screen::Federation, piece)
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

/// The chosen army at a glance, and what to do next.
#[component]
fn Situation(hand: Hand) -> impl IntoView {
    let (game, army) = (use_game(), hand.army);
    let to_place = Memo::new(move |_| game.battle(|battle| battle.next_to_place(army.get())));
    let next = Memo::new(move |_| match to_place.get() {
        Some(number) => format!("Tap a cell to place federation {number}."),
        None if game.battle(|battle| battle.army(army.get()).federations.is_empty()) => {
            "No federations yet.".to_owned()
        }
        None => "Tap a piece, then a cell.".to_owned(),
    });
    let names = Memo::new(move |_| {
        game.battle(|battle| [army.get(), army.get().other()].map(|side| battle.army(side).name.to_string()))
    });
    let line = Memo::new(move |_| game.battle(|battle| commander_line(battle, army.get())));
    let is_prompted = move || to_place.read().is_none() && game.battle(|battle| battle.next_step(army.get()).is_some());
    view! {
        <div class="spread">
            <Words class="strong" text=next />
            <Button
                class="quiet"
                glyph=Glyph::Down
                label=move || names.read()[0].clone()
                name=move || names.read().join(": switch to ")
                on_press=move || army.set(army.get().other())
            />
        </div>
        <When
            when=is_prompted
            fallback=move || {
                view! {
                    <a class="link caption" href=href(Screen::Commander)>
                        {line}
                    </a>
                }
            }
        >
            <Prompt side=move || army.get() />
        </When>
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

#[component]
fn BestPlaces(hand: Hand) -> impl IntoView {
    let game = use_game();
    let refusal = move || game.battle(|battle| battle.army(hand.side()).leader().err().map(Reason::from));
    let listed = move || {
        let ranking = hand.ranking.get();
        let previewed = ranking.iter().skip(BEST_SHOWN).find(|place| Some(place.piece) == hand.picked.get());
        ranking.iter().take(BEST_SHOWN - usize::from(previewed.is_some())).chain(previewed).copied().collect::<Vec<_>>()
    };
    let line = move |Place { piece, friends, .. }| {
        let label = format!("Federation {}: +1 for {}", piece.number, counted(friends, "friend"));
        view! {
            <div class="spread">
                <Button class="quiet" label on_press=move || hand.pick(piece) />
                <Assign side=piece.side number=piece.number />
            </div>
        }
    };
    let advice = move || {
        if hand.ranking.read().is_empty() { "Place some federations first." } else { "Tap one to preview his area." }
    };
    view! {
        <When
            when=move || refusal().is_none()
            fallback=move || {
                view! {
                    <Objection reason=refusal />
                    <Prompt side=move || hand.side() />
                }
            }
        >
            <div class="sum">
                <Hint text=advice />
                <Link label="All places" href=href(Screen::Federations) + "?order=best" />
            </div>
            <Each each=listed key=|place| *place children=line />
        </When>
    }
}
