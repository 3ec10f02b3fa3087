//! The one door for every kind of file and text.

use super::printout::Printouts;
use crate::ui::{
    form::{Form, Keyboard, StartOver, TextBox},
    parts::page::{Foot, Page},
    state::{Parcel, new_id, use_games},
    widgets::{Button, FilePicker, Glyph, Hint, Icon, Item, List, Text, TwoLines},
};
use adjutant::engine::{
    Keyword, Side,
    game::{Game, Rules, Seating, Setup},
};
use leptos::prelude::*;

#[component]
pub fn Import() -> impl IntoView {
    let inbox = use_games().inbox;
    on_cleanup(move || inbox.set(None));
    move || match inbox.get() {
        None => view! { <Door /> }.into_any(),
        Some(Parcel::Report { printouts, results, faults, tables }) => {
            view! { <Printouts printouts results faults tables /> }.into_any()
        }
        Some(Parcel::ForAGame { noun, rules, text }) => view! { <WhichGame noun rules text /> }.into_any(),
    }
}

#[component]
fn Door() -> impl IntoView {
    let (games, form) = (use_games(), Form::draft("import").pasting_into("text"));
    let pasted = form.free("text");
    let import = move || games.import(pasted.text().into_bytes(), Callback::new(move |()| form.clear()));
    view! {
        <Page title="Import">
            <Text text="An Austerlitz turn report or plan, a roster, a scenario or a backup. The app finds out which it is." />
            <FilePicker on_read=Callback::new(move |file| games.import(file, Callback::new(|()| ()))) />
            <TextBox input=pasted label="Or paste its text" keyboard=Keyboard::Prose />
            <Hint text="No game is overwritten: if a backup's game is here already and differs, both are kept. Of a report, only the battle is kept." />
            <StartOver form />
            <Foot slot>
                <Button class="primary" label="Import pasted text" on_press=import />
            </Foot>
        </Page>
    }
}

/// A roster or a plan is previewed in its game, before anything changes.
#[component]
fn WhichGame(noun: &'static str, rules: Rules, text: String) -> impl IntoView {
    let (games, text) = (use_games(), StoredValue::new(text));
    let fitting = move || {
        let shelf = games.library.shelf.read();
        shelf.playing(rules).map(|game| (game.id.clone(), shelf.title(game), game.caption.clone())).collect::<Vec<_>>()
    };
    let new_game = move |side: &Side| {
        let label = if rules.has_cwb() { format!("A new {side} game") } else { "A new battle".to_owned() };
        let setup = Setup { side: *side, ..Setup::new(rules, Seating::OneSide) };
        let start = move || games.start_with(Game::new(new_id(), setup.clone()).ok(), text.get_value());
        view! { <Button label on_press=start /> }
    };
    let sides = if rules.has_cwb() { Side::ALL } else { &[Side::A] };
    view! {
        <Page title="Import">
            <Text class="strong" text=format!("This is a {noun}. Which game is it for?") />
            <Hint text=if noun == "plan" {
                "Import the battle's printout first, for its ground and its groups."
            } else {
                ""
            } />
            <List>
                <For each=fitting key=|(id, ..)| id.to_string() let((id, title, detail))>
                    <Item>
                        <button class="entry" on:click=move |_| games.hand_to(&id, text.get_value())>
                            <TwoLines title detail />
                            <Icon glyph=Glyph::Forward />
                        </button>
                    </Item>
                </For>
            </List>
            <Foot slot>
                <div class="row">{sides.iter().map(new_game).collect_view()}</div>
            </Foot>
        </Page>
    }
}
