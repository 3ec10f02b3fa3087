use crate::ui::{
    form::{Form, Keyboard, StartOver, TextBox},
    parts::page::{Foot, Page},
    state::use_games,
    widgets::{Button, FilePicker, Hint, Text},
};
use leptos::prelude::*;

#[component]
pub fn Import() -> impl IntoView {
    let (games, form) = (use_games(), Form::draft("import"));
    let pasted = form.free("text");
    view! {
        <Page title="Import">
            <Text text="Bring in a scenario, or a backup of one game or of many. Nothing here is overwritten: if a game is here already and differs, both are kept." />
            <FilePicker on_read=Callback::new(move |file| games.import(file, None)) />
            <TextBox input=pasted label="Or paste its text" keyboard=Keyboard::Prose />
            <Hint text="A roster of leaders or federations is imported inside a game, under Army." />
            <StartOver form />
            <Foot slot>
                <Button
                    class="primary"
                    label="Import pasted text"
                    on_press=move || games.import(pasted.text().into_bytes(), form.key())
                />
            </Foot>
        </Page>
    }
}
