use crate::ui::{
    state::use_game,
    widgets::{Button, Glyph, SymbolButton},
};
use adjutant::engine::game::{Action, Line};
use leptos::prelude::*;

/// Dice that have been tapped in, but are not yet part of the game. A screen that has such puts this in the
/// context, and Undo takes them back first.
#[derive(Clone, Copy)]
pub struct UnplayedDice {
    pub are_any: Signal<bool>,
    pub take_back: Callback<()>,
}

#[component]
pub fn UndoBar() -> impl IntoView {
    let game = use_game();
    let dice = use_context::<UnplayedDice>();
    let unplayed = move || dice.filter(|dice| dice.are_any.get());
    let undo = Memo::new(move |_| match unplayed() {
        Some(_) => Some("The dice tapped so far".to_owned()),
        None => game.view(|view| gist(view.undo()?)),
    });
    let redo = Memo::new(move |_| game.view(|view| gist(view.redo()?)));
    let name = |verb: &str, what: Option<String>| what.map_or(verb.to_owned(), |what| format!("{verb}: {what}"));
    view! {
        <div class="undo">
            <Button
                class="quiet"
                glyph=Glyph::Undo
                label="Undo"
                name=move || name("Undo", undo.get())
                repeats="Undo"
                disabled=move || undo.read().is_none()
                on_press=move || unplayed().map_or_else(|| game.play(Action::Undo), |dice| dice.take_back.run(()))
            />
            <span class="last">{move || undo.get().unwrap_or("Nothing to take back".to_owned())}</span>
            <SymbolButton
                glyph=Glyph::Redo
                name=move || name("Redo", redo.get())
                repeats="Redo"
                disabled=move || redo.read().is_none()
                on_press=move || game.play(Action::Redo)
            />
        </div>
    }
}

fn gist(line: Line) -> Option<String> {
    let mut sentences = line.sentences();
    Some(match (sentences.next()?, sentences.count()) {
        (what, 0..3) => what,
        (what, more) => format!("{what}, and {more} more"),
    })
}
